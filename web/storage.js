// Keeps the engine's rows. A change stays in memory until the database has it, and reads see both,
// so where storage is blocked or full everything still works for the visit, export included.
import { commit, finished, openDatabase } from "./database.js";

/** @import { Change, Row, Store, Trouble } from "./bridge.js" */

// However full storage is, this many of the latest unfinished runs stay.
const SAVES_SPARED = 8;

/** @param {Change} change */
const keyOf = ({ store, id }) => `${store}/${id}`;

/** @param {unknown} error */
const isFull = (error) => /** @type {Error | null} */ (error)?.name === "QuotaExceededError";

export class Storage {
  /** @type {IDBDatabase | undefined} */
  #database;
  #opened;
  /** @type {Map<string, Change>} */
  #unkept = new Map();
  /** @type {Map<string, Change>} replays that were removed to make room */
  #evicted = new Map();
  /** @type {Promise<unknown>} */
  #recovery = Promise.resolve();
  #failing = false;
  #onTrouble;

  /** @param {(kind: Trouble) => void} onTrouble */
  constructor(onTrouble) {
    this.#onTrouble = onTrouble;
    this.#opened = this.#open();
  }

  async #open() {
    this.#database = await openDatabase().catch(() => undefined);
  }

  /** Whether the database could be opened. */
  async available() {
    await this.#opened;
    return this.#database !== undefined;
  }

  /**
   * @param {Store} store
   * @param {{id?: string, stubs?: boolean}} [options] one row alone; or ids without their contents
   * @returns {Promise<Row[]>}
   */
  async read(store, { id, stubs } = {}) {
    await this.#opened;
    /** @type {Row[]} */
    let stored = [];
    try {
      const source = /** @type {IDBDatabase} */ (this.#database)
        .transaction(store)
        .objectStore(store);
      stored = stubs
        ? (await finished(source.getAllKeys())).map((key) => ({ id: String(key), version: 1 }))
        : await finished(source.getAll(id));
    } catch {
      if (this.#database) this.#onTrouble("blocked");
    }
    const rows = new Map(stored.map((row) => [row.id, row]));
    for (const change of [...this.#evicted.values(), ...this.#unkept.values()]) {
      if (change.store !== store || (id && change.id !== id)) continue;
      if (change.row) rows.set(change.id, stubs ? { id: change.id, version: 1 } : change.row);
      else if (change.date === undefined || rows.get(change.id)?.date === change.date)
        rows.delete(change.id);
    }
    return [...rows.values()];
  }

  /**
   * @param {Change[]} changes
   * @returns {Promise<unknown>} settles once they are stored, or have failed to be
   */
  write(changes) {
    for (const change of changes) {
      this.#unkept.set(keyOf(change), change);
      if (!change.row) {
        const replay = keyOf({ store: "replays", id: change.id });
        this.#evicted.delete(replay);
        if (change.store === "records") this.#unkept.delete(replay);
      }
    }
    // After a failure, changes go one batch at a time, each with all that is still waiting.
    if (this.#failing || !this.#database) return this.#recover();
    return this.#commit(changes).catch(() => this.#recover());
  }

  /** @param {Change[]} changes */
  async #commit(changes) {
    await commit(/** @type {IDBDatabase} */ (this.#database), changes);
    for (const change of changes) {
      if (this.#unkept.get(keyOf(change)) === change) this.#unkept.delete(keyOf(change));
    }
  }

  #recover() {
    this.#failing = true;
    this.#recovery = this.#recovery.then(() => this.#retry());
    return this.#recovery;
  }

  async #retry() {
    await this.#opened;
    if (!this.#database) return this.#onTrouble("blocked");
    /** @type {(changes: Change[]) => Promise<unknown>} resolves to the error, if any */
    const attempt = (changes) =>
      this.#commit(changes).then(
        () => undefined,
        (error) => error ?? true,
      );
    const waiting = () => [...this.#unkept.values()];
    let error = await attempt(waiting());
    if (error && !isFull(error)) {
      // Safari closes the connection of a page that has been in the background.
      this.#database = await openDatabase().catch(() => this.#database);
      error = await attempt(waiting());
    }
    for (let count = 1; isFull(error) && (await this.#evict(count)); count *= 2) {
      error = await attempt(waiting());
    }
    if (!error) {
      this.#failing = this.#unkept.size > 0;
      return;
    }
    if (!isFull(error)) return this.#onTrouble("blocked");
    // A run's old rows may go only once its new replay is stored.
    const essential = waiting().filter(({ store, row }) => row && store !== "replays");
    if (essential.length > 0) this.#onTrouble((await attempt(essential)) ? "full" : "replays");
  }

  /**
   * Removes the oldest stored replays of finished runs, or failing those, of unfinished ones.
   * @param {number} count
   * @returns {Promise<boolean>} whether any went
   */
  async #evict(count) {
    const records = new Map((await this.read("records")).map((row) => [row.id, row]));
    const spare = (await this.read("replays", { stubs: true }))
      .map(({ id }) => ({ store: /** @type {Store} */ ("replays"), id }))
      .filter((it) => records.get(it.id)?.version === 1)
      .filter((it) => !this.#evicted.has(keyOf(it)) && !this.#unkept.has(keyOf(it)));
    const ended = spare.filter(({ id }) => records.get(id)?.status !== "playing");
    const chosen = (ended.length > 0 ? ended : spare.slice(0, -SAVES_SPARED)).slice(0, count);
    const rows = await Promise.all(chosen.map(({ id }) => this.read("replays", { id })));
    try {
      await commit(/** @type {IDBDatabase} */ (this.#database), chosen);
    } catch {
      return false;
    }
    chosen.forEach((it, i) => void this.#evicted.set(keyOf(it), { ...it, row: rows[i][0] }));
    if (chosen.length > 0) this.#onTrouble("evicted");
    return chosen.length > 0;
  }
}
