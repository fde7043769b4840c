// Keeps the tracer's work in this browser, for this site alone. Where the browser keeps nothing, the tracer still works.

const KEY = `chronicle tracer ${location.pathname}`;
const PHOTOS = "photos";

/**
 * The figures are written at once, so that a reload straight after a tap loses nothing.
 * @param {object | null} work
 */
export function keepWork(work) {
  try {
    if (work) localStorage.setItem(KEY, JSON.stringify(work));
    else localStorage.removeItem(KEY);
  } catch (error) {
    console.warn(error);
  }
}

/** @returns {any} */
export function keptWork() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Blob | null} photo
 * @param {string} [name]  of a drawing that was cut from the photo
 */
export async function keepPhoto(photo, name = "") {
  const bytes = await photo?.arrayBuffer(); // a private window of Safari stores no Blob
  await withPhotos((photos) => (bytes ? photos.put(bytes, KEY + name) : photos.delete(KEY + name)));
}

export async function keptPhoto(name = "") {
  const bytes = await withPhotos((photos) => photos.get(KEY + name));
  return bytes instanceof ArrayBuffer ? new Blob([bytes], { type: "image/jpeg" }) : null;
}

/**
 * Makes one request of the browser's database, and gives its result once that is stored.
 * @param {(photos: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<unknown>}
 */
function withPhotos(ask) {
  const result = new Promise((resolve, reject) => {
    const opening = indexedDB.open("chronicle tracer");
    opening.onupgradeneeded = () => opening.result.createObjectStore(PHOTOS);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(PHOTOS, "readwrite");
      const request = ask(transaction.objectStore(PHOTOS));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
  return result.catch(console.warn);
}
