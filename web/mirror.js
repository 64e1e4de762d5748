// Keeps the engine's copy of the stored rows in step with storage, which other tabs change too.
import { STORES } from "./database.js";
import { Storage } from "./storage.js";

/** @import { Change, Row, Send, Store, Trouble } from "./bridge.js" */

const ROWS_A_MESSAGE = 500;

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

export class Mirror {
  /** @type {Record<string, Map<string, unknown>>} the date of each row that the engine has */
  #known = Object.fromEntries(STORES.map((store) => [store, new Map()]));
  /** @type {Set<Trouble>} */
  #told = new Set();
  #askedToPersist = false;
  #refreshed = false;
  #engine;
  storage = new Storage((kind) => this.#tell(kind));

  /** @param {Promise<Send>} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /** @param {Trouble} kind */
  async #tell(kind) {
    if (this.#told.has(kind)) return;
    this.#told.add(kind);
    (await this.#engine)({ type: "unkept", kind });
  }

  /** Sends the engine whatever it does not have yet. */
  async refresh() {
    const send = await this.#engine;
    // The first failed write says it again, for a player who began without looking.
    if (!(await this.storage.available()) && !this.#refreshed)
      send({ type: "unkept", kind: "blocked" });
    this.#refreshed = true;
    for (const store of STORES) {
      // The rows are compared as they arrive, before the engine can write again.
      this.#send(send, store, await this.storage.read(store, { stubs: store === "replays" }));
    }
    send({ type: "loaded" });
  }

  /**
   * @param {Send} send
   * @param {Store} store
   * @param {Row[]} rows
   */
  #send(send, store, rows) {
    const known = this.#known[store];
    const next = new Map(rows.map(({ id, date }) => [id, String(date)]));
    const fresh = rows.filter(({ id }) => known.get(id) !== next.get(id));
    const gone = [...known.keys()].filter((id) => !next.has(id));
    this.#known[store] = next;
    // The engine notes a replay on its record, so a new record needs its replay told again.
    for (const { id } of store === "records" ? fresh : []) this.#known.replays.set(id, "again");
    if (gone.length > 0) send({ type: "stored", store, rows: [], gone });
    for (let at = 0; at < fresh.length; at += ROWS_A_MESSAGE) {
      send({
        type: "stored",
        store,
        rows: fresh.slice(at, at + ROWS_A_MESSAGE).map(textOf),
        gone: [],
      });
    }
  }

  /** @param {Change[]} changes that the engine has made */
  keep(changes) {
    for (const { store, id, row } of changes) {
      if (row) this.#known[store].set(id, String(row.date));
      else this.#known[store].delete(id);
    }
    this.storage.write(changes);
    // Firefox asks the player, so this waits for something worth keeping and a break in play.
    if (
      changes.some(({ store, row }) => store === "levels" || /won|lost/.test(String(row?.status)))
    ) {
      this.persist();
    }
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
    const [[record], [row]] = await Promise.all([
      this.storage.read("records", { id }),
      this.storage.read("replays", { id }),
    ]);
    const replay = row?.version === 1 ? row.replay : undefined;
    (await this.#engine)({ type: "fetched", id, record: textOf(record ?? null), replay });
  }
}
