// Keeps rows in IndexedDB. The engine holds everything in memory as well, so where storage is
// blocked or full, play goes on and only a notice differs.

/** @import { Row } from "./bridge.js" */

const STORES = ["settings", "records", "replays"];

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function finished(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
async function open() {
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

export class Storage {
  #database = open();
  #onFailure;

  /** @param {() => void} onFailure called whenever something cannot be read or kept */
  constructor(onFailure) {
    this.#onFailure = onFailure;
  }

  /** @returns {Promise<{settings: Row[], records: Row[]}>} */
  async load() {
    try {
      const transaction = (await this.#database).transaction(["settings", "records"]);
      const [settings, records] = await Promise.all([
        finished(transaction.objectStore("settings").getAll()),
        finished(transaction.objectStore("records").getAll()),
      ]);
      return { settings, records };
    } catch {
      this.#onFailure();
      return { settings: [], records: [] };
    }
  }

  /**
   * @param {string} name
   * @param {Row} row
   * @returns {Promise<void>}
   */
  async put(name, row) {
    try {
      const transaction = (await this.#database).transaction(name, "readwrite");
      transaction.onabort = this.#onFailure;
      const store = transaction.objectStore(name);
      const old = await finished(store.get(row.id));
      if (!(old?.version > row.version)) store.put(row);
    } catch {
      this.#onFailure();
    }
  }
}
