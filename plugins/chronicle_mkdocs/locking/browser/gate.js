// The page that asks for a passphrase. It hands that to the service worker, and loads the same address again.

const RESUMED = "chronicle-resumed";

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const opener = /** @type {HTMLButtonElement} */ (document.querySelector(".open"));
const account = /** @type {HTMLInputElement} */ (document.getElementById("account"));
const passphrase = /** @type {HTMLInputElement} */ (document.getElementById("passphrase"));
const stay = /** @type {HTMLInputElement} */ (document.getElementById("stay"));
const show = /** @type {HTMLButtonElement} */ (document.getElementById("show"));
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));

/**
 * Shows one of the messages that the page carries, in the site's language.
 * @param {string} name
 */
function say(name) {
  notice.textContent = notice.dataset[name] ?? "";
  notice.className = name;
  passphrase.ariaInvalid = String(name === "wrong");
}

/** A host serves this page at any depth, so the site's root is the nearest folder that has a lock. */
async function findRoot() {
  let folder = new URL("./", location.href);
  while (true) {
    const response = await fetch(new URL("chronicle-lock.json", folder), { cache: "no-store" });
    const lock = await response.json().catch(() => null);
    if (lock?.slots) return folder;
    if (folder.pathname === "/") throw new Error("The site has no lock");
    folder = new URL("../", folder);
  }
}

/** @returns {Promise<ServiceWorker>} */
async function startWorker() {
  const root = await findRoot();
  account.value = root.host + root.pathname; // under which a browser remembers this site's passphrase
  const registration = await navigator.serviceWorker.register(new URL("chronicle-worker.js", root));
  const newest = registration.installing ?? registration.waiting ?? registration.active;
  while (newest?.state !== "activated") {
    if (!newest || newest.state === "redundant") throw new Error("The service worker did not start");
    await new Promise((resolve) => newest.addEventListener("statechange", resolve, { once: true }));
  }
  return newest;
}

/** @type {Promise<ServiceWorker> | null} */
let started = null;

/**
 * The worker's answer: "open", "wrong" or "failed".
 * @param {object} message
 * @returns {Promise<string>}
 */
async function ask(message) {
  try {
    started ??= startWorker();
    const channel = new MessageChannel();
    (await started).postMessage(message, [channel.port2]);
    return await new Promise((resolve) => {
      channel.port1.onmessage = (event) => resolve(event.data);
    });
  } catch {
    started = null;
    return "failed";
  }
}

/** Goes to this address as if from another, since a reload would stay at the top and not go to the link's anchor. */
function enter() {
  const wanted = location.href;
  history.replaceState(null, "", `${location.search || "?"}&opening`);
  location.replace(wanted);
}

/** @param {boolean} isShown */
function showPassphrase(isShown) {
  passphrase.type = isShown ? "text" : "password";
  show.ariaPressed = String(isShown);
}

/**
 * A browser offers to remember only a password field that is in use when its page goes.
 * @param {SubmitEvent} event
 */
async function submit(event) {
  event.preventDefault();
  opener.disabled = true;
  say("opening");
  const outcome = await ask({ action: "sign in", passphrase: passphrase.value, stay: stay.checked });
  if (outcome === "open") {
    showPassphrase(false);
    return enter();
  }
  opener.disabled = false;
  say(outcome);
  passphrase.focus();
}

/** A forced reload goes past the worker, and brings a reader who is signed in here. One plain reload mends that. */
async function resume() {
  const outcome = await ask({ action: "resume" });
  if (outcome === "open" && Date.now() - Number(sessionStorage.getItem(RESUMED)) > 5000) {
    sessionStorage.setItem(RESUMED, String(Date.now()));
    enter();
  }
}

function obstacle() {
  if (location.protocol === "file:") return "disk";
  if (!isSecureContext) return "insecure";
  return navigator.serviceWorker && "DecompressionStream" in window ? null : "unable";
}

const cause = obstacle();
if (cause) {
  say(cause);
} else {
  form.hidden = false;
  form.addEventListener("submit", submit);
  show.addEventListener("click", () => showPassphrase(passphrase.type === "password"));
  passphrase.focus();
  resume();
}

export {};
