// Keeps the engine's copy of the stored rows in step with storage, which other tabs change too.
import { archiveRuns, dropArchived } from "./archive.js";
import { textOf } from "./database.js";
import { STORES, stampOf } from "./schema.js";
import { Storage } from "./storage.js";

/** @import { ArchivableRun, Store, Trouble } from "../bridge/messages.js" */
/** @import { Send } from "../bridge/engine.js" */
/** @import { Change, Row } from "./rows.js" */
/** @import { Archived } from "./archive.js" */

/** @type {Store[]} */
const MIRRORED = [...STORES, "tallies"];
/** So many rows keep the engine and the database busy for about a frame. */
export const BATCH = 500;
// More new records than this have not been archived yet, as after the first release. The game then
// starts with those that have replays, which are the listed and saved runs, and the rest follow.
const MOST_AT_ONCE = 3000;

export class Mirror {
  /** @type {Record<string, Map<string, unknown>>} the stamp of each row that the engine has */
  #known = Object.fromEntries(MIRRORED.map((store) => [store, new Map()]));
  /** @type {Set<Trouble>} */
  #told = new Set();
  #askedToPersist = false;
  #refreshed = false;
  /** @type {Promise<unknown>} refreshes and imports take turns */
  #queue = Promise.resolve();
  #engine;
  /** It is called whenever another tab or an import may have changed what is stored. */
  onRefresh = () => {};

  /**
   * @param {Promise<string>} name of the database
   * @param {Promise<Send>} engine
   */
  constructor(name, engine) {
    this.#engine = engine;
    this.storage = new Storage(name, (kind) => this.#report(kind));
  }

  /** @param {Trouble} kind */
  async #report(kind) {
    if (this.#told.has(kind)) return;
    if (kind === "none") {
      this.#told.delete("waiting");
      this.refresh();
    } else {
      this.#told.add(kind);
    }
    (await this.#engine)({ type: "trouble", kind });
  }

  /**
   * @template T
   * @param {() => Promise<T>} job
   * @returns {Promise<T>}
   */
  inTurn(job) {
    const result = this.#queue.then(job);
    this.#queue = result.catch(() => {});
    return result;
  }

  /**
   * Sends the engine whatever has changed. If storage cannot be read, the engine keeps what it has.
   * @returns {Promise<unknown>} settles once the engine has enough to play with
   */
  refresh() {
    this.onRefresh();
    const backlog = this.inTurn(() => this.#catchUp());
    this.inTurn(async () => this.#workOff(await backlog)).catch(() => {});
    return backlog.catch(() => this.#report("blocked"));
  }

  /** @returns {Promise<Map<string, unknown>>} the stamps of the records that were left for later */
  async #catchUp() {
    // The first failed write says it again, for a player who began without looking.
    if ((await this.storage.reach()) === "blocked" && !this.#refreshed) {
      (await this.#engine)({ type: "trouble", kind: "blocked" });
    }
    this.#refreshed = true;
    const lists = await this.storage.stamps(MIRRORED);
    // These are compared at once, before the engine can write again.
    const news = Object.fromEntries(
      MIRRORED.map((store, i) => [store, this.#compare(store, lists[i])]),
    );
    const replays = lists[MIRRORED.indexOf("replays")];
    const backlog = new Map(
      news.records.size > MOST_AT_ONCE ? [...news.records].filter(([id]) => !replays.has(id)) : [],
    );
    for (const id of backlog.keys()) news.records.delete(id);
    await Promise.all(
      MIRRORED.map(
        (store, i) => store === "replays" || this.#pass(store, news[store], lists[i].size),
      ),
    );
    // The engine notes a replay on its record, so a new record needs its replay told again.
    const noted = [...replays.keys()].filter((id) => news.replays.has(id) || news.records.has(id));
    await this.#tell(
      "replays",
      noted.map((id) => ({ id, version: 1 })),
    );
    (await this.#engine)({ type: "loaded" });
    return backlog;
  }

  /**
   * Has the engine forget the rows that are gone.
   * @param {Store} store
   * @param {Map<string, unknown>} stamps of all that is stored
   * @returns {Map<string, unknown>} those of the rows that are new or have changed
   */
  #compare(store, stamps) {
    const known = this.#known[store];
    this.#tell(
      store,
      [],
      [...known.keys()].filter((id) => !stamps.has(id)),
    );
    return new Map([...stamps].filter(([id, stamp]) => !known.has(id) || known.get(id) !== stamp));
  }

  /**
   * Reads rows and sends them to the engine.
   * @param {Store} store
   * @param {Map<string, unknown>} stamps of the rows that are wanted
   * @param {number} total how many rows the store has
   */
  async #pass(store, stamps, total) {
    if (stamps.size === 0) return;
    // One request for everything is much quicker than one for each row.
    const rows =
      stamps.size === total
        ? [...(await this.storage.readAll([store]))[0].values()].filter(({ id }) => stamps.has(id))
        : await this.storage.read(store, [...stamps.keys()]);
    await this.#tell(store, rows);
    // A damaged row's stamp in the index may differ from what its fields suggest.
    for (const { id } of rows) this.#known[store].set(id, stamps.get(id));
  }

  /**
   * @param {Store} store
   * @param {Row[]} rows
   * @param {string[]} [gone]
   */
  async #tell(store, rows, gone = []) {
    if (rows.length + gone.length === 0) return;
    const send = await this.#engine;
    for (const id of gone) this.#known[store].delete(id);
    for (const row of rows) this.#known[store].set(row.id, stampOf(store, row));
    // The engine learns only that a replay is there, and asks for its text when it needs it.
    const texts = rows.map((row) => textOf(store === "replays" ? { id: row.id, version: 1 } : row));
    for (let at = 0; at === 0 || at < texts.length; at += BATCH) {
      send({
        type: "stored",
        store,
        rows: texts.slice(at, at + BATCH),
        gone: at === 0 ? gone : [],
      });
    }
  }

  /** @param {Map<string, unknown>} backlog */
  async #workOff(backlog) {
    // With the newest first, few rows are kept only to be displaced by the next batch.
    const waiting = [...backlog].reverse();
    do {
      await this.#pass("records", new Map(waiting.splice(0, BATCH)), Infinity);
      await this.#archiveUnlisted(new Map());
    } while (waiting.length > 0);
  }

  /**
   * @param {Map<string, Row>} imported records that are not stored yet
   * @returns {Promise<string[]>} the ids of the runs that were archived
   */
  async #archiveUnlisted(imported) {
    const runs = (await this.#engine)({ type: "archivable" });
    return runs.length > 0 ? this.#changeArchive((it) => archiveRuns(it, runs, imported)) : [];
  }

  /**
   * Where storage is blocked or full this does nothing, and the runs stay among the records.
   * @param {(database: IDBDatabase) => Promise<Archived>} change
   * @returns {Promise<string[]>}
   */
  async #changeArchive(change) {
    const { ids = [], tallies = [] } =
      (await this.storage.use(change).catch(() => undefined)) ?? {};
    await Promise.all([this.#tell("records", [], ids), this.#tell("tallies", tallies)]);
    return ids;
  }

  /**
   * Stores a batch of an import and shows it to the engine. Call it within `inTurn`.
   * @param {Change[]} changes
   */
  async add(changes) {
    const dropped = changes.filter(({ store }) => store === "archive").map(({ id }) => id);
    if (dropped.length > 0) await this.#changeArchive((it) => dropArchived(it, dropped));
    // Most runs of a large file belong in the archive, so new ones without a replay wait until the
    // engine has said which. That saves writing them twice.
    const replays = new Set(changes.filter(({ store }) => store === "replays").map(({ id }) => id));
    const undecided = new Set(
      changes.filter(
        ({ store, id, row }) =>
          store === "records" && row && !replays.has(id) && !this.#known.records.has(id),
      ),
    );
    await this.storage.write(changes.filter((it) => it.store !== "archive" && !undecided.has(it)));
    for (const store of STORES) {
      const own = changes.filter((change) => change.store === store);
      await this.#tell(
        store,
        own.flatMap(({ row }) => row ?? []),
        own.filter(({ row }) => !row).map(({ id }) => id),
      );
    }
    const rows = new Map([...undecided].map(({ id, row }) => [id, /** @type {Row} */ (row)]));
    const archived = new Set(await this.#archiveUnlisted(rows));
    await this.storage.write([...undecided].filter(({ id }) => !archived.has(id)));
  }

  /** @param {Change[]} changes that the engine has made */
  keep(changes) {
    for (const { store, id, row } of changes) {
      if (row) this.#known[store].set(id, stampOf(store, row));
      else this.#known[store].delete(id);
    }
    this.storage.write(changes);
    for (const { id, row } of changes) if (row?.tail) this.#checkReplay(id);
    // Firefox asks the player, so this waits for something worth keeping and a break in play.
    if (
      changes.some(({ store, row }) => store === "levels" || /won|lost/.test(String(row?.status)))
    ) {
      this.persist();
    }
  }

  /**
   * A record's tail builds on its replay, which another tab removes when it continues the run.
   * Told so, the engine writes the replay again.
   * @param {string} id
   */
  async #checkReplay(id) {
    if (!(await this.storage.has("replays", id).catch(() => true))) this.#tell("replays", [], [id]);
  }

  async persist() {
    if (this.#askedToPersist) return;
    this.#askedToPersist = true;
    try {
      await navigator.storage.persist();
    } catch {
      // Without it the browser keeps the rows on its usual terms.
    }
  }

  /**
   * Answers the engine's `fetch`.
   * @param {string} id
   */
  async fetch(id) {
    const send = await this.#engine;
    const reads = [this.storage.read("records", [id]), this.storage.read("replays", [id])];
    const found = await Promise.all(reads).catch(() => undefined);
    if (!found) return send({ type: "fetched", id, unreadable: true });
    const [[record], [row]] = found;
    const text = (/** @type {string} */ field) =>
      row?.version === 1 && typeof row[field] === "string" ? row[field] : undefined;
    const [replay, ghost] = [text("replay"), text("ghost")];
    send({ type: "fetched", id, record: textOf(record ?? null), replay, ghost });
  }
}
