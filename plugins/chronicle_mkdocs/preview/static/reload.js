// Reloads the page when the campaign has changed, and brings the reader back to where they were.

const { version = "", standIn } = /** @type {HTMLElement} */ (document.querySelector("[data-version]")).dataset;
const PLACE = `chronicle-place ${location.pathname}`;
const folds = () => [...document.querySelectorAll("article details")];

function leaveToBrowser() {
  history.scrollRestoration = "auto";
}

/** A page that stands in for a missing one keeps the place for that page's return. */
function savePlace() {
  removeEventListener("beforeunload", leaveToBrowser);
  history.scrollRestoration = "manual"; // or the browser would bring back the place on a stand-in
  if (standIn) return;
  const open = folds().map((fold) => fold.hasAttribute("open"));
  sessionStorage.setItem(PLACE, JSON.stringify({ top: scrollY, open }));
}

function restorePlace() {
  const saved = sessionStorage.getItem(PLACE);
  if (standIn || !saved) return;
  sessionStorage.removeItem(PLACE);
  /** @type {{ top: number, open: boolean[] }} */
  const { top, open } = JSON.parse(saved);
  if (open.length === folds().length) {
    for (const [index, fold] of folds().entries()) fold.toggleAttribute("open", open[index]);
  }
  const scroll = () => scrollTo({ top, behavior: "instant" });
  scroll();
  addEventListener("load", () => document.fonts.ready.then(scroll));
}

/**
 * The server answers as soon as it has another version.
 * @param {AbortSignal} signal
 */
async function watch(signal) {
  while (!signal.aborted) {
    const answer = fetch(`/.preview/version?${version}`, { signal });
    const latest = await answer.then((response) => (response.ok ? response.text() : "")).catch(() => "");
    if (!latest) {
      await new Promise((resolve) => setTimeout(resolve, 1000)); // the server is stopped, and may be started again
    } else if (latest !== version) {
      savePlace();
      location.reload();
      return;
    }
  }
}

let watching = new AbortController();

/** A browser keeps only a few connections to one server, so a hidden tab gives its own up. */
function watchWhileVisible() {
  watching.abort();
  watching = new AbortController();
  if (!document.hidden) watch(watching.signal);
}

restorePlace();
addEventListener("beforeunload", leaveToBrowser);
watchWhileVisible();
document.addEventListener("visibilitychange", watchWhileVisible);

export {};
