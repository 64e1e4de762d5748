// Years of play, made up, for the benchmark and the tests.

/** @import { Row } from "../../../web/storage/rows.js" */

const TABLES = [
  "tag/cga",
  "snake/garden",
  "blocks/marathon",
  "bricks/campaign",
  "snake/wrap/size=3",
];
const HOUR_MS = 3_600_000;

/**
 * Finished runs of a minute each, one an hour, in five tables by turns. The best of each table is
 * one of the first five, and scores 90000.
 * @param {number} count
 * @param {number} endDate when the last was played
 * @returns {Row[]}
 */
export function madeUpRuns(count, endDate) {
  return Array.from({ length: count }, (_, i) => {
    const date = endDate - (count - 1 - i) * HOUR_MS;
    const score = i < TABLES.length ? 90_000 : (i * 7919) % 10_007;
    const flags = { ranked: true, pinned: false, daily: false };
    const figures = [
      ["Score", score, 0, 0],
      ["Time", 60_000, 1, 0],
    ];
    const table = TABLES[i % TABLES.length];
    return {
      id: `${date}-${i}`,
      version: 1,
      table,
      date,
      score,
      time: 60_000,
      status: "lost",
      seed: i,
      board: 0,
      ...flags,
      splits: [],
      figures,
    };
  });
}

/**
 * @param {Row[]} runs
 * @returns {string} an export that holds them
 */
export const exportOf = (runs) =>
  `cellcade-export 1\n${runs.map((row) => `records ${JSON.stringify(row)}\n`).join("")}end\n`;

/** @typedef {{keyPath: string, indexes?: Record<string, string | string[]>, rows: Row[]}} Store */
/** @typedef {{version: number, stores: Record<string, Store>}} Database */

/**
 * @param {Row[]} runs
 * @returns {Database} as version 1 of browser storage held them
 */
export function firstDatabaseOf(runs) {
  /** @param {Row[]} rows */
  const store = (rows) => ({ keyPath: "id", rows });
  return {
    version: 1,
    stores: { settings: store([]), records: store(runs), replays: store([]), levels: store([]) },
  };
}

/**
 * Runs in the page.
 * @param {Database & {name: string}} database
 * @returns {Promise<void>}
 */
export function createDatabase({ name, version, stores }) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const [store, { keyPath, indexes = {}, rows }] of Object.entries(stores)) {
      const made = request.result.createObjectStore(store, { keyPath });
      for (const [index, path] of Object.entries(indexes)) made.createIndex(index, path);
      for (const row of rows) made.put(row);
    }
  };
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = () => reject(request.error);
  });
}
