// Tells the desk, when the page is in its frame, where the reader is and what they tap. It holds no key and no source.
// Outside the frame it only shows the way to the desk, and only in a browser that has been there.

const { desk = "", words = "{}" } = /** @type {HTMLElement} */ (document.querySelector("[data-desk]")).dataset;
/** @type {Record<string, string>} */
const WORDS = JSON.parse(words);
const BEEN_THERE = "chronicle desk";
const PARAGRAPHS = "article :is(p, li, dd, tr, h1, h2, h3, h4, h5, h6, pre)";
const CONTROLS = "a, button, input, label, select, summary, textarea, .map";

/** @type {Element | null} */
let tapped = null;
let state = { editable: false, editing: false };

/** @param {object} message */
const tell = (message) => parent.postMessage(message, desk);

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function button(label, onclick) {
  const made = Object.assign(document.createElement("button"), { type: "button", textContent: label, onclick });
  made.className = "button";
  made.style.background = "var(--raised)";
  return made;
}

/** @param {boolean} edit */
function tellTap(edit) {
  if (!tapped) return;
  const all = [...document.querySelectorAll(PARAGRAPHS)];
  const repeat = all.slice(0, all.indexOf(tapped)).filter((other) => other.textContent === tapped?.textContent).length;
  const copy = /** @type {Element} */ (tapped.cloneNode(true));
  for (const remark of copy.querySelectorAll(".problem, .gloss")) remark.remove();
  for (const end of copy.querySelectorAll("br, td, th, li")) end.after(" ");
  tell({ tapped: { text: copy.textContent, repeat }, edit });
}

const pencil = button(WORDS.edit, () => tellTap(true));
Object.assign(pencil.style, { position: "absolute", zIndex: 4, padding: "0.1rem 0.7rem", translate: "-100% -70%" });

/** @param {MouseEvent} event */
function onTap({ target }) {
  if (!state.editable || !(target instanceof Element) || target.closest(CONTROLS)) return;
  tapped = getSelection()?.isCollapsed ? target.closest(PARAGRAPHS) : null;
  pencil.remove();
  if (!tapped) return;
  tellTap(false);
  if (state.editing) return;
  const [box, page] = [tapped.getBoundingClientRect(), document.body.getBoundingClientRect()];
  Object.assign(pencil.style, { left: `${box.right - page.left}px`, top: `${Math.max(box.top, 40) - page.top}px` });
  document.body.append(pencil);
  tapped.animate({ background: ["#e2c07a33", "#e2c07a00"] }, 2000);
}

/** A tool that makes lines for a log marks a place for this button, and fills in the offer when it is asked. */
function equipTools() {
  for (const place of document.querySelectorAll("[data-offers]:empty")) {
    const offer = async () => {
      /** @type {{offer?: Promise<object | null>}} */
      const detail = {};
      place.dispatchEvent(new CustomEvent("offer", { detail, bubbles: true }));
      tell({ offer: await detail.offer });
    };
    place.append(button(WORDS[place.getAttribute("data-offers") ?? ""], offer));
  }
}

/** @param {MessageEvent} event */
function onMessage({ source, origin, data }) {
  if (source !== parent || origin !== desk) return;
  if (data.editing && !state.editing) setTimeout(() => tapped?.scrollIntoView({ block: "center" }), 100);
  state = data;
  pencil.remove();
  equipTools();
  localStorage.setItem(BEEN_THERE, desk);
}

if (parent !== window) {
  const tellScheme = () => tell({ scheme: document.body.dataset.mdColorScheme });
  addEventListener("message", onMessage);
  addEventListener("pageshow", ({ persisted }) => persisted && tell({ path: location.pathname }));
  document.addEventListener("click", onTap);
  new MutationObserver(tellScheme).observe(document.body, { attributeFilter: ["data-md-color-scheme"] });
  for (const link of document.querySelectorAll("a[href]")) {
    // Most other sites refuse to be shown in a frame.
    if (link instanceof HTMLAnchorElement && link.origin !== location.origin) link.target = "_blank";
  }
  tellScheme();
  tell({ path: location.pathname });
} else if (localStorage.getItem(BEEN_THERE) === desk) {
  const way = button(WORDS.desk, () => location.assign(`${desk}/#${new URLSearchParams({ path: location.pathname })}`));
  Object.assign(way.style, { position: "fixed", zIndex: 4, right: "0.8rem", bottom: "0.8rem" });
  document.body.append(way);
}

export {};
