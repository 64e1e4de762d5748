// IndexedDB as a few promises. Every change in one call happens, or none does.

/** @import { Change, Row, Store } from "./bridge.js" */

/** @type {Store[]} records come before the replays that belong to them */
export const STORES = ["settings", "records", "replays", "levels"];

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function finished(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
export async function openDatabase() {
  // Named for the folder, so that two copies on one host keep their own records.
  const name = `cellcade:${location.pathname.replace(/[^/]*$/, "")}`;
  // No version is asked for, so a database that a newer release has upgraded still opens.
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => {
    for (const store of STORES) request.result.createObjectStore(store, { keyPath: "id" });
  };
  const database = await finished(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * Only a setting's id is shared with other tabs and releases, so only it can meet another's row.
 * @param {IDBObjectStore} store
 * @param {Row} row
 */
function putSetting(store, row) {
  const request = store.get(row.id);
  request.onsuccess = () => {
    const old = request.result;
    if (old?.version > row.version) return;
    try {
      const damaged = old && (old.version !== row.version || typeof old.value !== "string");
      if (damaged) store.put({ ...old, id: `${old.id} damaged ${Date.now()}` });
      store.put(row);
    } catch {
      store.transaction.abort();
    }
  };
}

/**
 * @param {IDBTransaction} transaction
 * @param {Change} change
 */
function apply(transaction, { store: name, id, row, date }) {
  const store = transaction.objectStore(name);
  const remove = () => {
    store.delete(id);
    if (name === "records") transaction.objectStore("replays").delete(id);
  };
  if (row) {
    if (name === "settings") putSetting(store, row);
    else store.put(row);
  } else if (date === undefined) {
    remove();
  } else {
    const request = store.get(id);
    request.onsuccess = () => request.result?.date === date && remove();
  }
}

/**
 * The transaction is made before this returns, so it outlives a page that is closing.
 * @param {IDBDatabase} database
 * @param {Change[]} changes
 * @returns {Promise<void>}
 */
export function commit(database, changes) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORES, "readwrite");
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    try {
      for (const change of changes) apply(transaction, change);
      // A closing page may never get round to this by itself.
      const readsFirst = changes.some(
        ({ store, date }) => store === "settings" || date !== undefined,
      );
      if (!readsFirst) transaction.commit();
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}
