// IndexedDB, with promises. It has two shelves of files by their paths: the player's settings and
// saves, and the games that the player has brought.

/** @typedef {"home" | "games"} Shelf */
/** @typedef {{ bytes: Uint8Array, modified: number }} StoredFile */

const VERSION = 1;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("torchlit", VERSION);
    request.onupgradeneeded = () => {
      for (const shelf of ["home", "games"]) request.result.createObjectStore(shelf);
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/**
 * Does all of `work` or none, and is done when that is on the disk.
 * @template T
 * @param {Shelf} shelf
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
export async function transact(shelf, mode, work) {
  try {
    const database = await (connection ??= connect());
    const transaction = database.transaction(shelf, mode, { durability: "strict" });
    const result = work(transaction.objectStore(shelf));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return result;
  } catch (error) {
    // Phones close the connection of a tab that has been hidden for long.
    connection = undefined;
    throw error;
  }
}

/**
 * @param {Shelf} shelf
 * @returns {Promise<Map<string, StoredFile>>}
 */
export async function readShelf(shelf) {
  const [paths, files] = await transact(shelf, "readonly", (store) => [
    store.getAllKeys(),
    store.getAll(),
  ]).then((requests) => requests.map((request) => request.result));
  return new Map(paths?.map((path, index) => [String(path), files?.[index]]));
}
