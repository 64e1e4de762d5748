// IndexedDB as a few promises. Every change in one call happens, or none does.
import { STORES } from "./schema.js";

/** @import { Change, Row } from "./rows.js" */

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

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<void>}
 */
export function completed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * Lists a store without reading any row.
 * @param {IDBObjectStore} store
 * @returns {Promise<Map<string, unknown>>} each row's id and its stamp, as `stampOf` gives it
 */
export async function stampsIn(store) {
  const stamps = new Map(
    (await finished(store.getAllKeys())).map((id) => [
      /** @type {string} */ (id),
      /** @type {unknown} */ (undefined),
    ]),
  );
  if (!store.indexNames.contains("stamp")) return stamps;
  const unfinished =
    store.name === "records" ? IDBKeyRange.bound(["playing"], ["playing", []]) : null;
  const request = store.index("stamp").openKeyCursor(unfinished);
  for (let cursor = await finished(request); cursor; cursor = await finished(request)) {
    stamps.set(
      /** @type {string} */ (cursor.primaryKey),
      Array.isArray(cursor.key) ? cursor.key[1] : cursor.key,
    );
    cursor.continue();
  }
  return stamps;
}

/**
 * @param {unknown} row as it came from storage, where it may hold what JSON cannot
 * @returns {string}
 */
export function textOf(row) {
  try {
    return JSON.stringify(row);
  } catch {
    return "null";
  }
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
export async function commit(database, changes) {
  const transaction = database.transaction([...STORES, "unsent"], "readwrite");
  try {
    for (const change of changes) apply(transaction, change);
    // A closing page may never get round to this by itself.
    const readsFirst = changes.some(
      ({ store, date }) => store === "settings" || date !== undefined,
    );
    if (!readsFirst) transaction.commit();
  } catch (error) {
    transaction.abort();
    throw error;
  }
  await completed(transaction);
}
