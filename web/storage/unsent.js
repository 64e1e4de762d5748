// The runs that wait to be sent to the leaderboards. All tabs share them, and any tab may send one.

/** @import { PostRun } from "../bridge/leaderboards.js" */
/** @import { Row } from "./rows.js" */
/** @import { Storage } from "./storage.js" */

/** @typedef {Row & Omit<PostRun, "type">} UnsentRun */

// Beyond this many, a run that another waiting run beats is not kept, since no list would show it.
const MOST_KEPT_WHOLE = 100;

/**
 * @param {Storage} storage
 * @returns {Promise<UnsentRun[]>} newest first, since the player may be looking at that one
 */
export async function readUnsent(storage) {
  const [rows] = await storage.readAll(["unsent"]);
  const runs = /** @type {UnsentRun[]} */ ([...rows.values()].filter((row) => row.version === 1));
  return runs.sort((a, b) => b.date - a.date);
}

/**
 * @param {Storage} storage
 * @param {Omit<PostRun, "type">} run
 */
export const addUnsent = (storage, run) => {
  const id = `${run.key} ${run.group}`;
  return storage.write([{ store: "unsent", id, row: { ...run, id, version: 1 } }]);
};

/**
 * @param {Storage} storage
 * @param {UnsentRun[]} runs
 */
export const removeUnsent = (storage, runs) =>
  storage.write(runs.map(({ id }) => ({ store: "unsent", id })));

/**
 * Keeps the queue from growing without end while the server is away.
 * @param {UnsentRun[]} runs
 * @returns {UnsentRun[]} those to give up
 */
export function surplusOf(runs) {
  /** @type {(a: UnsentRun, b: UnsentRun) => boolean} */
  const beats = (a, b) =>
    a.contest === b.contest && a.group === b.group && (a.merit - b.merit || b.date - a.date) > 0;
  return runs.slice(MOST_KEPT_WHOLE).filter((run) => runs.some((other) => beats(other, run)));
}
