// The database's stores and indexes. docs/formats.md describes what the rows hold.

/** @import { Store } from "../bridge/messages.js" */
/** @import { Row } from "./rows.js" */

/**
 * Step N takes a database from version N to version N + 1. To add a store or an index, append a
 * step. A released step never changes, because players' databases have been through it.
 * @type {((database: IDBDatabase, transaction: IDBTransaction) => void)[]}
 */
export const UPGRADES = [
  (database) => {
    for (const name of ["settings", "records", "replays", "levels"]) {
      database.createObjectStore(name, { keyPath: "id" });
    }
  },
  (database, transaction) => {
    database.createObjectStore("archive", { keyPath: "id" });
    database.createObjectStore("tallies", { keyPath: "id" }).createIndex("stamp", "revision");
    transaction.objectStore("records").createIndex("stamp", ["status", "date"]);
    transaction.objectStore("levels").createIndex("stamp", "date");
  },
  (database) => {
    database.createObjectStore("unsent", { keyPath: "id" });
  },
];

/** @type {Store[]} the stores that the engine writes, and that an export names */
export const STORES = ["settings", "records", "replays", "levels"];

/**
 * A row's stamp changes whenever the row does, and the index "stamp" yields it without the row
 * being read. Finished runs never change, and the engine needs no news of a setting or a replay
 * that it knows, so those have none.
 * @param {Store} store
 * @param {Row} row
 * @returns {unknown}
 */
export function stampOf(store, row) {
  if (store === "records") return row.status === "playing" ? row.date : undefined;
  if (store === "levels") return row.date;
  return store === "tallies" ? row.revision : undefined;
}

/**
 * @param {Row} record
 * @returns {number} which is higher for a run that was played later
 */
export const orderOf = (record) => Number(record.order ?? record.date);
