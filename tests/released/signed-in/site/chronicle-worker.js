// The service worker of a locked site. It answers each request with the decrypted file, so no other script knows of
// the lock. sealing.py describes the format. It is a classic script, since not every browser runs a module here.

/** @typedef {{format: number, iterations: number, salt: string, slots: string[]}} SiteLock */
/** @typedef {[name: string, key: string, type?: string]} Sealed */
/** @typedef {{passphrase: CryptoKey, stay: boolean, salt?: string, key?: CryptoKey}} Reader */
/** @typedef {{salt: string, name: string, footer: string, files: Map<string, Sealed>}} Edition */
/** @typedef {{url: string, postMessage: (message: unknown) => void}} Tab */

const FORMAT = 1;
const ROOT = new URL("./", location.href);
const SEPARATORS = /[ \t\r\n\u2010-\u2015-]+/g;

/** TypeScript checks these scripts as a page's, and so knows nothing of a worker's globals. @type {any} */
const worker = self;

/** The open edition. A browser stops an idle worker at any time, and it is then opened again. @type {Edition | null} */
let edition = null;

/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/**
 * Runs a change of who is signed in after the changes before it.
 * @template Result
 * @param {() => Promise<Result>} change
 */
function inTurn(change) {
  const result = lastTurn.then(change);
  lastTurn = result.catch(() => {});
  return result;
}

// What this device keeps. The passphrase is kept as a key that no script can read out.

/**
 * @template Result
 * @param {(store: IDBObjectStore) => IDBRequest<Result>} use
 * @returns {Promise<Result>}
 */
function withStore(use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("chronicle-lock");
    opening.onupgradeneeded = () => opening.result.createObjectStore("readers");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("readers", "readwrite");
        const request = use(transaction.objectStore("readers"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      } catch (error) {
        reject(error);
      } finally {
        opening.result.close();
      }
    };
  });
}

async function forgetReader() {
  edition = null;
  await withStore((store) => store.delete(ROOT.href));
}

// Decrypting

/** @param {string} text */
function fromBase64(text) {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

/**
 * @param {CryptoKey} key
 * @param {Uint8Array<ArrayBuffer>} sealed
 */
async function decrypt(key, sealed) {
  const packed = await crypto.subtle.decrypt({ name: "AES-GCM", iv: sealed.subarray(0, 12) }, key, sealed.subarray(12));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** @param {Sealed} file */
async function openFile([name, key]) {
  const response = await fetch(new URL(`locked/${name}.bin`, ROOT), { cache: "force-cache" }); // a name is never reused
  const imported = await crypto.subtle.importKey("raw", fromBase64(key), "AES-GCM", false, ["decrypt"]);
  try {
    return await decrypt(imported, new Uint8Array(await response.arrayBuffer()));
  } catch {
    const again = await fetch(response.url, { cache: "reload" }); // the cache may hold a page of error in its place
    return decrypt(imported, new Uint8Array(await again.arrayBuffer()));
  }
}

/**
 * The site's lock, or null if it is no longer locked in a way that this worker knows.
 * @returns {Promise<SiteLock | null>}
 */
async function fetchLock() {
  const response = await fetch(new URL("chronicle-lock.json", ROOT), { cache: "no-store" });
  if (!response.ok && response.status !== 404) throw new Error(`The host answered ${response.status}`);
  const lock = await response.json().catch(() => null);
  return lock?.format === FORMAT ? lock : null;
}

/**
 * Opens the edition that a reader's passphrase fits, and keeps the reader. Each build has a new salt.
 * @param {SiteLock} lock
 * @param {Reader} reader
 * @returns {Promise<Edition | null>}
 */
async function unlock(lock, reader) {
  const derivation = { name: "PBKDF2", hash: "SHA-256", salt: fromBase64(lock.salt), iterations: lock.iterations };
  const key =
    (reader.salt === lock.salt && reader.key) ||
    (await crypto.subtle.deriveKey(derivation, reader.passphrase, { name: "AES-GCM", length: 256 }, false, [
      "decrypt",
    ]));
  const slot = await Promise.any(lock.slots.map((sealed) => decrypt(key, fromBase64(sealed)))).catch(() => null);
  if (!slot) return null;
  const { index, footer } = JSON.parse(await slot.text());
  const files = new Map(Object.entries(JSON.parse(await (await openFile(index)).text())));
  await withStore((store) => store.put({ ...reader, salt: lock.salt, key }, ROOT.href));
  return { salt: lock.salt, name: index[0], footer, files };
}

// Who is signed in

/** @returns {Promise<Tab[]>} */
async function openTabs() {
  /** @type {Tab[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter((tab) => tab.url.startsWith(ROOT.href));
}

/** The edition of the latest build for whoever is signed in. A passphrase that no longer fits is forgotten. */
async function refresh() {
  /** @type {[SiteLock | null, Reader | undefined, Tab[]]} */
  const [lock, reader, tabs] = await Promise.all([fetchLock(), withStore((store) => store.get(ROOT.href)), openTabs()]);
  if (!lock) await worker.registration.unregister();
  if (!lock || !reader) {
    edition = null;
  } else if (!reader.stay && !tabs.length) {
    await forgetReader();
  } else if (edition?.salt !== lock.salt) {
    edition = await unlock(lock, reader);
    if (!edition) await forgetReader();
  }
  return edition;
}

/**
 * @param {string} typed
 * @param {boolean} stay
 */
async function signIn(typed, stay) {
  const text = typed.normalize("NFKC").toLowerCase().replace(SEPARATORS, " ").replace(/^ | $/g, "");
  const lock = await fetchLock();
  if (!lock) throw new Error("The site has no lock");
  if (!text) return null;
  const bytes = new TextEncoder().encode(text);
  const passphrase = await crypto.subtle.importKey("raw", bytes, "PBKDF2", false, ["deriveKey"]);
  edition = await unlock(lock, { passphrase, stay });
  return edition;
}

async function signOut() {
  await forgetReader();
  for (const tab of await openTabs()) tab.postMessage("signed out");
  return null;
}

// Answering

/**
 * A file, or the part of it that a player of sound or film asks for.
 * @param {Edition} open
 * @param {Sealed} file
 * @param {Request} request
 * @param {number} [status]
 */
async function respondWith(open, file, request, status = 200) {
  const type = file[2] ?? "";
  const headers = new Headers({ "Content-Type": type, "Cache-Control": "no-store", "Chronicle-Edition": open.name });
  const content = await openFile(file);
  if (type.startsWith("text/html") && request.mode === "navigate") {
    const page = (await content.text()).replace(/<\/body>\s*<\/html>\s*$/, (end) => open.footer + end);
    return new Response(page, { status, headers });
  }
  const range = /^bytes=(\d+)-(\d*)$/.exec(request.headers.get("Range") ?? "");
  if (!range || Number(range[1]) >= content.size) return new Response(content, { status, headers });
  const first = Number(range[1]);
  const last = Math.min(Number(range[2] || Infinity), content.size - 1);
  headers.set("Content-Range", `bytes ${first}-${last}/${content.size}`);
  return new Response(content.slice(first, last + 1), { status: 206, headers });
}

/** @param {URL} url */
function addressOf(url) {
  const address = url.pathname.slice(ROOT.pathname.length).replace(/(^|\/)$/, "$1index.html");
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/**
 * What an edition lacks is asked of the host, where another site may lie under this one's address.
 * @param {Request} request
 * @param {Edition | null} open
 */
async function answerFrom(request, open) {
  const url = new URL(request.url);
  const address = addressOf(url);
  const file = open?.files.get(address);
  if (open && file) return respondWith(open, file, request);
  if (open?.files.has(`${address}/index.html`)) return Response.redirect(`${url.origin}${url.pathname}/${url.search}`);
  const response = await fetch(request);
  if (response.status !== 404 || request.mode !== "navigate") return response;
  const notFound = open?.files.get("404.html");
  if (open && notFound) return respondWith(open, notFound, request, 404);
  return response;
}

/** @param {Request} request */
async function answer(request) {
  const open = request.mode === "navigate" || !edition ? await inTurn(refresh) : edition;
  try {
    return await answerFrom(request, open);
  } catch {
    return answerFrom(request, await inTurn(refresh)); // a new build has taken the files of this one away
  }
}

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (/** @type {{request: Request, respondWith: Function}} */ event) => {
  const { url, method } = event.request;
  if (url.startsWith(ROOT.href) && ["GET", "HEAD"].includes(method)) event.respondWith(answer(event.request));
});

worker.addEventListener("message", (/** @type {MessageEvent & {waitUntil: Function}} */ event) => {
  const { action, passphrase, stay } = event.data;
  const done = inTurn(() => {
    if (action === "sign in") return signIn(passphrase, stay);
    return action === "sign out" ? signOut() : refresh();
  });
  const outcome = done.then((open) => (open ? "open" : "wrong")).catch(() => "failed");
  event.waitUntil(outcome.then((word) => event.ports[0]?.postMessage(word)));
});
