// Works out what an import adds to storage. Nothing that is here is hidden, lost or made older.
import { finished } from "./database.js";
import { orderOf } from "./schema.js";

/** @import { Store } from "../bridge/messages.js" */
/** @import { Change, Row } from "./rows.js" */
/** @import { Storage } from "./storage.js" */

/** @typedef {Record<string, Map<string, Row>>} Rows the rows of each store, by id */

/**
 * @typedef {object} Copy what a merge needs to know of a stored run
 * @property {Store} store
 * @property {number} date
 * @property {number} version
 * @property {unknown} [import]
 */

const ARCHIVE_PAGE = 2000;

/** The runs that are here, and the rows that they have grown out of. */
class Runs {
  /** @type {Map<string, Copy>} */
  copies = new Map();
  /** @type {Map<string, number>} the date at which each earlier row was continued */
  #continued = new Map();
  lastImport = 0;

  /** @param {Storage} storage */
  static async in(storage) {
    const runs = new Runs();
    const [records] = await storage.readAll(["records"]);
    // The archive is read a page at a time, so that the screen keeps moving.
    for (let after, more = true; more; ) {
      /** @type {IDBKeyRange | null} */
      const range = after === undefined ? null : IDBKeyRange.lowerBound(after, true);
      /** @type {Row[]} */
      const page =
        (await storage.use((it) =>
          finished(it.transaction("archive").objectStore("archive").getAll(range, ARCHIVE_PAGE)),
        )) ?? [];
      for (const row of page) runs.#add("archive", row);
      after = page[page.length - 1]?.id;
      more = page.length === ARCHIVE_PAGE;
    }
    for (const row of records.values()) runs.#add("records", row);
    return runs;
  }

  /**
   * @param {Store} store
   * @param {Row} row
   */
  #add(store, row) {
    this.copies.set(row.id, {
      store,
      date: Number(row.date),
      version: row.version,
      import: row.import,
    });
    this.lastImport = Math.max(this.lastImport, Number(row.import) || 0);
    this.noteEarlierRows(row);
  }

  /** @param {Row} row */
  noteEarlierRows(row) {
    for (const { id, date } of earlierRowsOf(row)) {
      this.#continued.set(id, Math.max(date, this.#continued.get(id) ?? 0));
    }
  }

  /**
   * A row with a later date has been played on in another tab, and is a run of its own.
   * @param {string} id
   * @param {number} date
   * @returns {boolean}
   */
  wasContinued(id, date) {
    return date <= (this.#continued.get(id) ?? -1);
  }
}

/**
 * @param {Row} row
 * @returns {{id: string, date: number}[]}
 */
const earlierRowsOf = ({ version, earlier }) =>
  version === 1 && Array.isArray(earlier) ? earlier.filter(Boolean) : [];

/**
 * @param {Row} row of a run in the file
 * @param {Row | undefined} replay of that run in the file
 * @param {Runs} runs
 * @param {Map<string, unknown>} replays that are here
 * @returns {Change[]} which must be stored together
 */
function mergeRun(row, replay, runs, replays) {
  const { id, version } = row;
  const date = Number(row.date);
  const here = runs.copies.get(id);
  if (runs.wasContinued(id, date)) return [];
  /** @type {Change[]} */
  const changes = replay ? [{ store: "replays", id, row: replay }] : [];
  if (here && !(here.version === version && date > here.date)) {
    return here.store === "records" && here.date === date && !replays.has(id) ? changes : [];
  }
  // A later copy takes the place of the earlier one, also as the run that Continue offers.
  let source = /** @type {unknown} */ (runs.lastImport + 1);
  for (const olderId of [...earlierRowsOf(row).map((it) => it.id), id]) {
    const older = runs.copies.get(olderId);
    if (!older || (olderId !== id && !runs.wasContinued(olderId, older.date))) continue;
    source = older.import;
    if (olderId !== id || older.store === "archive")
      changes.push({ store: older.store, id: olderId, date: older.date });
  }
  return [
    ...changes,
    { store: "records", id, row: version === 1 ? { ...row, import: source } : row },
  ];
}

/**
 * Two states of one level are both kept.
 * @param {Map<string, Row>} incoming
 * @param {Map<string, Row>} here
 * @returns {Change[]}
 */
function mergeLevels(incoming, here) {
  const texts = new Set([...here.values()].map((row) => row.level));
  return [...incoming.values()]
    .filter((row) => !texts.has(row.level))
    .map((row) => (here.has(row.id) ? { ...row, id: `${row.id}-${row.date}` } : row))
    .map((row) => ({ store: "levels", id: row.id, row }));
}

/**
 * @param {Rows} incoming
 * @param {Storage} storage
 * @returns {Promise<Change[][]>} in groups that must each be stored together
 */
export async function changesFor(incoming, storage) {
  const runs = await Runs.in(storage);
  const [settings, levels] = await storage.readAll(["settings", "levels"]);
  const [replays] = await storage.stamps(["replays"]);
  // With the newest first, few runs are listed only to be displaced by the next batch.
  const records = [...incoming.records.values()].sort((a, b) => orderOf(b) - orderOf(a));
  for (const row of records) runs.noteEarlierRows(row);
  /** @type {(store: Store, isHere: (id: string) => boolean) => Change[]} */
  const missing = (store, isHere) =>
    [...incoming[store]].filter(([id]) => !isHere(id)).map(([id, row]) => ({ store, id, row }));
  const singles = [
    ...missing("settings", (id) => settings.has(id)),
    ...mergeLevels(incoming.levels, levels),
    // A replay whose record was damaged in the file is still worth keeping.
    ...missing("replays", (id) => replays.has(id) || incoming.records.has(id)),
  ];
  const ofRuns = records.map((row) => mergeRun(row, incoming.replays.get(row.id), runs, replays));
  return [...singles.map((change) => [change]), ...ofRuns.filter((group) => group.length > 0)];
}
