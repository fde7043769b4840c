// The service worker of a locked site. It answers each request with the decrypted file, so no other script knows of
// the lock. sealing.py describes the format. It is a classic script, since not every browser runs a module here.

/** @typedef {{format: number, iterations: number, salt: string, slots: string[]}} SiteLock */
/** @typedef {{size: number, step: number, parts: Sealed[]}} Cut */
/** @typedef {[name: string, key: string, type?: string, cut?: Cut]} Sealed */
/** @typedef {{passphrase: CryptoKey, stay: boolean, salt?: string, key?: CryptoKey, lock?: SiteLock}} Reader */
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
 * The bytes from `first` up to `end` of a file that is cut into parts. A part is fetched only when it is read.
 * @param {Cut} cut
 * @param {number} first
 * @param {number} end
 */
async function openParts({ step, parts }, first, end) {
  let next = first;
  async function nextBytes() {
    const number = Math.floor(next / step);
    const part = await openFile(/** @type {Sealed} */ (parts[number]));
    const wanted = part.slice(next - number * step, end - number * step);
    next += wanted.size;
    return new Uint8Array(await wanted.arrayBuffer());
  }
  const opening = await nextBytes(); // before the answer, so that a file of an earlier build is noticed
  return new ReadableStream({
    start: (stream) => stream.enqueue(opening),
    pull: async (stream) => (next < end ? stream.enqueue(await nextBytes()) : stream.close()),
  });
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
  await withStore((store) => store.put({ ...reader, salt: lock.salt, key, lock }, ROOT.href));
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
  /** @type {[Reader | undefined, Tab[]]} */
  const [reader, tabs] = await Promise.all([withStore((store) => store.get(ROOT.href)), openTabs()]);
  const lock = await fetchLock().catch(() => reader?.lock ?? fetchLock()); // on a poor connection, the last one serves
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
  if (type.startsWith("text/html") && request.mode === "navigate") {
    const page = (await (await openFile(file)).text()).replace(/<\/body>\s*<\/html>\s*$/, (end) => open.footer + end);
    return new Response(page, { status, headers });
  }
  const content = file[3] ?? (await openFile(file));
  const range = rangeOf(request, content.size);
  const [first, end] = range ?? [0, content.size];
  if (range) headers.set("Content-Range", `bytes ${first}-${end - 1}/${content.size}`);
  headers.set("Content-Length", String(end - first));
  const body = content instanceof Blob ? content.slice(first, end) : await openParts(content, first, end);
  return new Response(body, { status: range ? 206 : status, headers });
}

/**
 * The first byte that a request asks for and the one after its last, or null if it gets the whole file.
 * @param {Request} request
 * @param {number} size
 * @returns {[number, number] | null}
 */
function rangeOf(request, size) {
  const range = /^bytes=(\d+)-(\d*)$/.exec(request.headers.get("Range") ?? "");
  if (!range) return null;
  const [first, end] = [Number(range[1]), Math.min(Number(range[2] || Infinity) + 1, size)];
  return first < end ? [first, end] : null;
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
  try {
    const open = request.mode === "navigate" || !edition ? await inTurn(refresh) : edition;
    return await answerFrom(request, open);
  } catch {
    // A new build has taken the files of this one away, or the lock cannot be had: then the host's page says so.
    return answerFrom(request, await inTurn(refresh).catch(() => null));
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
