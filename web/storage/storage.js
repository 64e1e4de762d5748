// Keeps the engine's rows. A change stays in memory until the database has it, and reads see both,
// so where storage is blocked or full everything still works for the visit, export included.
import { Connection } from "./connection.js";
import { commit, finished, stampsIn } from "./database.js";
import { orderOf, stampOf } from "./schema.js";

/** @import { Store, Trouble } from "../bridge/messages.js" */
/** @import { Change, Row } from "./rows.js" */

// However full storage is, this many of the latest unfinished runs stay.
const SAVES_SPARED = 8;

/** @param {Change} change */
const keyOf = ({ store, id }) => `${store}/${id}`;

/** @param {unknown} error */
const isFull = (error) => /** @type {Error | null} */ (error)?.name === "QuotaExceededError";

/**
 * @param {(Row | undefined)[]} rows
 * @returns {Map<string, Row>}
 */
const byId = (rows) => new Map(rows.flatMap((row) => (row ? [[row.id, row]] : [])));

export class Storage {
  #connection;
  /** @type {Map<string, Change>} */
  #unkept = new Map();
  /** @type {Map<string, Change>} replays that were removed to make room */
  #evicted = new Map();
  /** @type {Promise<unknown>} */
  #recovery = Promise.resolve();
  #failing = false;
  #onTrouble;

  /**
   * @param {Promise<string>} name of the database
   * @param {(kind: Trouble) => void} onTrouble
   */
  constructor(name, onTrouble) {
    this.#onTrouble = onTrouble;
    this.#connection = new Connection(name, (waiting) => {
      onTrouble(waiting ? "waiting" : "none");
      if (!waiting) this.#recover();
    });
  }

  get #database() {
    return /** @type {IDBDatabase} */ (this.#connection.database);
  }

  /**
   * Whether reads show all that is stored; only this visit, as the browser allows no storage; or
   * only this visit, though there may be more.
   * @returns {Promise<"all" | "blocked" | "unknown">}
   */
  async reach() {
    await this.#connection.ready;
    const { database, snapshot, waiting } = this.#connection;
    if (database || snapshot) return "all";
    return waiting ? "unknown" : "blocked";
  }

  /**
   * Runs the work on the database, and if it fails, once more on a new connection: Safari closes
   * that of a page in the background. A second failure is the caller's.
   * @template T
   * @param {(database: IDBDatabase) => Promise<T>} work
   * @returns {Promise<T | undefined>} nothing if the database has never been open
   */
  async use(work) {
    await this.#connection.ready;
    if (!this.#database) return;
    try {
      return await work(this.#database);
    } catch {
      await this.#connection.reopen();
      return work(this.#database);
    }
  }

  /**
   * Reads each store as a map by id, all at one moment, and lays what is in memory over it.
   * @template T
   * @param {Store[]} stores
   * @param {(source: IDBObjectStore) => Promise<Map<string, T>>} list
   * @param {(store: Store, row: Row) => T} entryOf a row, in the form that `list` gives
   * @returns {Promise<Map<string, T>[]>}
   */
  async #view(stores, list, entryOf) {
    const stored = await this.use((database) => {
      const transaction = database.transaction(stores);
      return Promise.all(stores.map((store) => list(transaction.objectStore(store))));
    });
    const views = stored ?? stores.map(() => new Map());
    const snapshot = (!stored && this.#connection.snapshot) || [];
    for (const { store, id, row, date } of [
      ...snapshot,
      ...this.#evicted.values(),
      ...this.#unkept.values(),
    ]) {
      const view = views[stores.indexOf(store)];
      const entry = view?.get(id);
      if (row) view?.set(id, entryOf(store, row));
      // The entry is a row, or a stamp, which is the date of any row that is removed by its date.
      else if (date === undefined || (entry?.date ?? entry) === date) view?.delete(id);
    }
    return views;
  }

  /**
   * Rejects if storage cannot be read, as do the methods below. It never passes that off as empty.
   * @param {Store[]} stores
   * @returns {Promise<Map<string, Row>[]>} every row of each
   */
  readAll(stores) {
    const list = async (/** @type {IDBObjectStore} */ source) =>
      byId(await finished(source.getAll()));
    return this.#view(stores, list, (_, row) => row);
  }

  /**
   * @param {Store} store
   * @param {string[]} ids
   * @returns {Promise<Row[]>} those of them that exist
   */
  async read(store, ids) {
    const list = async (/** @type {IDBObjectStore} */ source) =>
      byId(await Promise.all(ids.map((id) => finished(source.get(id)))));
    const [rows] = await this.#view([store], list, (_, row) => row);
    return ids.flatMap((id) => rows.get(id) ?? []);
  }

  /**
   * @param {Store[]} stores
   * @returns {Promise<Map<string, unknown>[]>} the ids and stamps in each
   */
  stamps(stores) {
    return this.#view(stores, stampsIn, stampOf);
  }

  /**
   * @param {Store} store
   * @param {string} id
   * @returns {Promise<boolean>}
   */
  async has(store, id) {
    const list = async (/** @type {IDBObjectStore} */ source) => {
      const request = source.count(id);
      // This is asked during play. Left open, the transaction would wait for this page to take its
      // answer, and the last write of a closing page would wait behind it and be lost.
      source.transaction.commit();
      return new Map((await finished(request)) > 0 ? [[id, true]] : []);
    };
    return (await this.#view([store], list, () => true))[0].has(id);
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
    await commit(this.#database, changes);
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
    await this.#connection.ready;
    if (this.#connection.waiting) return;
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
      await this.#connection.reopen();
      if (this.#connection.waiting) return;
      error = await attempt(waiting());
    }
    for (
      let count = 1;
      isFull(error) && (await this.#evict(count).catch(() => false));
      count *= 2
    ) {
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
    const [[records], [replays]] = await Promise.all([
      this.readAll(["records"]),
      this.stamps(["replays"]),
    ]);
    const spare = [...records.values()]
      .filter(({ id, version }) => version === 1 && replays.has(id))
      .filter(({ id }) => ![this.#evicted, this.#unkept].some((it) => it.has(`replays/${id}`)))
      .sort((a, b) => orderOf(a) - orderOf(b));
    const ended = spare.filter(({ status, over }) => status !== "playing" || over);
    const chosen = (ended.length > 0 ? ended : spare.slice(0, -SAVES_SPARED)).slice(0, count);
    const rows = await this.read(
      "replays",
      chosen.map(({ id }) => id),
    );
    await commit(
      this.#database,
      rows.map(({ id }) => ({ store: "replays", id })),
    );
    for (const row of rows)
      this.#evicted.set(`replays/${row.id}`, { store: "replays", id: row.id, row });
    if (chosen.length > 0) this.#onTrouble("evicted");
    return chosen.length > 0;
  }
}
