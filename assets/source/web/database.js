// @ts-check
// Pack files, in IndexedDB: local storage takes only a few megabytes of text.

const STORE = "files";

/**
 * Settles once the transaction has, since a full disk shows only then.
 * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function transact(mode, ask) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open("double-axel");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "path" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
    database.close();
  });
}

/** @param {string} path @param {Uint8Array} bytes */
export const put = (path, bytes) => transact("readwrite", (store) => store.put({ path, bytes }));

/** @returns {Promise<{path: string, bytes: Uint8Array}[]>} */
export const all = () => transact("readonly", (store) => store.getAll());
