// Moves runs that no screen shows from `records` to `archive`, and adds them to their table's tally
// in the same transaction. However many tabs try, a run is therefore counted exactly once. Only
// export and import read the archive, so its size does not slow the game down.
import { completed, finished } from "./database.js";
import { orderOf } from "./schema.js";

/** @import { ArchivableRun } from "../bridge/messages.js" */
/** @import { Row, Tally } from "./rows.js" */

/**
 * @typedef {object} Archived
 * @property {string[]} ids of the runs that were moved
 * @property {Tally[]} tallies that have changed
 */

// The same as kTrendLength in src/app/store/tally.h.
const TREND_LENGTH = 40;

/**
 * @param {Tally} tally
 * @param {Row} row
 * @param {1 | -1} sign
 */
function count(tally, row, sign) {
  tally.runs += sign;
  tally.wins += row.status === "won" ? sign : 0;
  tally.time += sign * Number(row.time);
  if (sign < 0) tally.trend = tally.trend.filter(({ order }) => order !== orderOf(row));
}

/** The tallies that one transaction changes. */
class Tallies {
  /** @type {Set<Tally>} */
  #changed = new Set();
  #store;
  #rows;

  /** @param {IDBTransaction} transaction */
  static async in(transaction) {
    const store = transaction.objectStore("tallies");
    return new Tallies(store, await finished(store.getAll()));
  }

  /**
   * @param {IDBObjectStore} store
   * @param {Tally[]} rows
   */
  constructor(store, rows) {
    this.#store = store;
    this.#rows = new Map(rows.map((row) => [row.id, row]));
  }

  /**
   * @param {string} id the table's name
   * @returns {Tally | undefined} nothing if it is damaged or a newer release's, and must be left alone
   */
  edit(id) {
    const blank = { id, version: 1, revision: 0, runs: 0, wins: 0, time: 0, trend: [], days: [] };
    const tally = this.#rows.get(id) ?? blank;
    if (tally.version !== 1 || !Array.isArray(tally.trend) || !Array.isArray(tally.days)) return;
    this.#rows.set(id, tally);
    this.#changed.add(tally);
    return tally;
  }

  /** @returns {Tally[]} */
  save() {
    for (const tally of this.#changed) {
      tally.revision++;
      tally.trend = tally.trend.sort((a, b) => a.order - b.order).slice(-TREND_LENGTH);
      tally.days = [...new Set(tally.days)];
      this.#store.put(tally);
    }
    return [...this.#changed];
  }
}

/**
 * @template T
 * @param {IDBDatabase} database
 * @param {(transaction: IDBTransaction) => Promise<T>} work
 * @returns {Promise<T>} once all of the work is stored; if it throws, none of it is
 */
async function atomically(database, work) {
  const transaction = database.transaction(["records", "archive", "tallies"], "readwrite");
  const abort = (/** @type {unknown} */ error) => {
    transaction.abort();
    throw error;
  };
  const [result] = await Promise.all([work(transaction).catch(abort), completed(transaction)]);
  return result;
}

/**
 * @param {IDBDatabase} database
 * @param {ArchivableRun[]} runs
 * @param {Map<string, Row>} imported rows that are not stored yet, and go straight to the archive
 * @returns {Promise<Archived>}
 */
export function archiveRuns(database, runs, imported) {
  return atomically(database, async (transaction) => {
    const [records, archive] = ["records", "archive"].map((it) => transaction.objectStore(it));
    const [tallies, rows, olderCopies] = await Promise.all([
      Tallies.in(transaction),
      Promise.all(runs.map(({ id }) => imported.get(id) ?? finished(records.get(id)))),
      Promise.all(runs.map(({ id }) => finished(archive.get(id)))),
    ]);
    /** @type {string[]} */
    const ids = [];
    runs.forEach(({ id, date, table, result, day }, i) => {
      // Another tab may have moved the row, or played on with it.
      const tally = Number(rows[i]?.date) === date ? tallies.edit(table) : undefined;
      if (!tally) return;
      if (olderCopies[i]) count(tally, olderCopies[i], -1);
      count(tally, rows[i], 1);
      if (result !== undefined) tally.trend.push({ order: orderOf(rows[i]), result });
      if (day !== undefined) tally.days.push(day);
      if (!imported.has(id)) records.delete(id);
      archive.put(rows[i]);
      ids.push(id);
    });
    return { ids, tallies: tallies.save() };
  });
}

/**
 * Takes unfinished runs out of the archive, when an import brings later copies of them.
 * @param {IDBDatabase} database
 * @param {string[]} ids
 * @returns {Promise<Archived>}
 */
export function dropArchived(database, ids) {
  return atomically(database, async (transaction) => {
    const archive = transaction.objectStore("archive");
    const tallies = await Tallies.in(transaction);
    for (const row of await Promise.all(ids.map((id) => finished(archive.get(id))))) {
      const tally = row && tallies.edit(row.table.trim().toLowerCase());
      if (!tally) continue;
      count(tally, row, -1);
      archive.delete(row.id);
    }
    return { ids: [], tallies: tallies.save() };
  });
}
