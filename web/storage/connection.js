// Opens the database, upgrades it, and opens it again when the browser has closed it.
import { completed, finished } from "./database.js";
import { UPGRADES } from "./schema.js";

/** @import { Store } from "../bridge/messages.js" */
/** @import { Change } from "./rows.js" */

// A request to open has no answer while it stands behind another tab's blocked upgrade.
const PATIENCE_MS = 3000;
// A tab that is letting go of the database may need a moment to finish its writing.
const GRACE_MS = 500;

/**
 * @param {IDBOpenDBRequest} request
 * @returns {Promise<IDBDatabase>}
 */
async function opened(request) {
  request.onupgradeneeded = ({ oldVersion, newVersion }) => {
    const transaction = /** @type {IDBTransaction} */ (request.transaction);
    for (const step of UPGRADES.slice(oldVersion, Number(newVersion)))
      step(request.result, transaction);
  };
  const database = await finished(request);
  // This lets a newer release upgrade it. The next read or write here opens it again.
  database.onversionchange = () => database.close();
  return database;
}

/**
 * @param {IDBDatabase} database
 * @returns {Promise<Change[]>} every row
 */
async function copyOf(database) {
  const stores = /** @type {Store[]} */ ([...database.objectStoreNames]);
  const transaction = database.transaction(stores);
  const reads = Promise.all(stores.map((it) => finished(transaction.objectStore(it).getAll())));
  // Until it has ended, this transaction would itself hold up the upgrade.
  const [rows] = await Promise.all([reads, completed(transaction)]);
  return stores.flatMap((store, i) => rows[i].map((row) => ({ store, id: row.id, row })));
}

export class Connection {
  /** @type {IDBDatabase | undefined} stays, perhaps closed, once it has been open */
  database;
  /** @type {Change[] | undefined} what the database held before an upgrade that has yet to succeed */
  snapshot;
  /** Whether opening is held up, most likely by a tab that an older release is running in. */
  waiting = false;
  /** Settles when the database is open, cannot be opened, or is being waited for. */
  ready = Promise.resolve();
  #opening = false;
  #name;
  #onWaiting;

  /**
   * @param {Promise<string>} name
   * @param {(waiting: boolean) => void} onWaiting is told when a wait begins and when it ends
   */
  constructor(name, onWaiting) {
    this.#name = name;
    this.#onWaiting = onWaiting;
    this.reopen();
  }

  /** @returns {Promise<void>} */
  reopen() {
    if (this.#opening) return this.ready;
    this.#opening = true;
    this.ready = new Promise((resolve) => {
      const wait = () => {
        this.#setWaiting(true);
        resolve();
      };
      const end = () => {
        this.#opening = false;
        this.#setWaiting(false);
        resolve();
      };
      this.#open(wait).then(end, end);
    });
    return this.ready;
  }

  /** @param {boolean} waiting */
  #setWaiting(waiting) {
    if (this.waiting === waiting) return;
    this.waiting = waiting;
    this.#onWaiting(waiting);
  }

  /** @param {() => void} wait */
  async #open(wait) {
    const name = await this.#name;
    // No version is asked for at first, so a database that a newer release has upgraded opens too.
    const request = indexedDB.open(name);
    let timer = setTimeout(wait, PATIENCE_MS);
    let database = await opened(request).finally(() => clearTimeout(timer));
    if (database.version < UPGRADES.length) {
      // A frozen tab cannot let go of the old version, and nothing can be read until it has. So
      // the rows are copied first, and the visit can go on with the copy.
      this.snapshot = await copyOf(database);
      database.close();
      const upgrade = indexedDB.open(name, UPGRADES.length);
      upgrade.onblocked = () => {
        timer = setTimeout(wait, GRACE_MS);
      };
      // The wait ends when the upgrade begins, however long that then takes.
      upgrade.addEventListener("upgradeneeded", () => clearTimeout(timer));
      database = await opened(upgrade).finally(() => clearTimeout(timer));
    }
    this.database?.close();
    this.database = database;
    this.snapshot = undefined;
  }
}
