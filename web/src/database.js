// The connection to IndexedDB, which a browser may close at any time.

/** @typedef {{ bytes: Uint8Array, modified: number }} Stored */
/** @typedef {Map<string, Stored | null>} Changes By "shelf/name"; null removes a file. */

const FILES = "files";

/** @type {IDBDatabase | undefined} */
let connection;

export function isConnected() {
  return connection !== undefined;
}

export function disconnect() {
  connection?.close();
  connection = undefined;
}

/** @returns {Promise<Map<string, Stored>>} Every file in the database. */
export async function connect() {
  const opening = indexedDB.open("sandtable", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
  const opened = await answer(opening);
  const files = opened.transaction(FILES).objectStore(FILES);
  const [keys, values] = await Promise.all([answer(files.getAllKeys()), answer(files.getAll())]);
  opened.onclose = disconnect;
  opened.onversionchange = disconnect;
  connection = opened;
  return new Map(keys.map((key, index) => [String(key), values[index]]));
}

/**
 * Makes all of the changes or none.
 * @param {Changes} changes
 * @returns {Promise<void>}
 */
export function transact(changes) {
  return new Promise((resolve, reject) => {
    if (!connection) throw new Error("the browser closed it");
    const transaction = connection.transaction(FILES, "readwrite");
    const files = transaction.objectStore(FILES);
    for (const [key, file] of changes) {
      if (file) files.put(file, key);
      else files.delete(key);
    }
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error("the browser refused"));
    transaction.commit();
  });
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
