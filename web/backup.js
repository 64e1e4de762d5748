// Export and import: every stored row as a line of one text file. docs/formats.md specifies it.
import { STORES } from "./database.js";
import { textOf } from "./mirror.js";

/** @import { Change, Row, Send, Store } from "./bridge.js" */
/** @import { Storage } from "./storage.js" */

const HEADER = "cellcade-export";
const LAST_LINE = "end";
const LONGEST_LINE = 8 * 1024 * 1024;
const SLICE_MS = 30;

/** @param {string} text or its beginning */
export const isExport = (text) => text.trimStart().slice(0, HEADER.length).toLowerCase() === HEADER;

/**
 * @param {Storage} storage
 * @returns {Promise<string>}
 */
export async function exportAll(storage) {
  const lines = [`${HEADER} 1`];
  const stores = await Promise.all(STORES.map((store) => storage.read(store)));
  stores.forEach((rows, i) => {
    for (const row of rows) lines.push(`${STORES[i]} ${textOf(row)}`);
  });
  return `${lines.join("\n")}\n${LAST_LINE}\n`;
}

/**
 * @param {unknown} value
 * @returns {unknown} with the keys of its objects in lower case
 */
function lowerKeys(value) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value).map(([key, it]) => [
    key.trim().toLowerCase(),
    lowerKeys(it),
  ]);
  return Object.fromEntries(entries);
}

/**
 * @param {string} line
 * @param {Send} send
 * @returns {(Change & {row: Row}) | string} the row, or why it cannot be taken
 */
function readLine(line, send) {
  if (line.length > LONGEST_LINE) return "it is longer than 8 MB";
  const brace = Math.max(0, line.indexOf("{"));
  const store = /** @type {Store} */ (line.slice(0, brace).trim().toLowerCase());
  if (!STORES.includes(store)) return `it must start with one of ${STORES.join(", ")}`;
  const text = line.slice(brace);
  const fault = /** @type {string} */ (send({ type: "check", store, row: text }));
  // A newer release's row is stored as it is, for that release to read.
  if (fault && !fault.startsWith("version: needs a newer")) return fault;
  try {
    const row = /** @type {Row} */ (fault ? JSON.parse(text) : lowerKeys(JSON.parse(text)));
    if (!fault) row.id = row.id.trim().toLowerCase();
    if (!fault && store === "records") row.status = String(row.status).trim().toLowerCase();
    if (typeof row.id !== "string") return fault;
    return { store, id: row.id, row };
  } catch {
    return "it is not valid JSON";
  }
}

/**
 * Of the rows from a file, those that add to what is here. Nothing here is made older.
 * @param {(Change & {row: Row})[]} incoming
 * @param {Storage} storage
 * @returns {Promise<Change[]>}
 */
async function newsIn(incoming, storage) {
  /** @type {Record<string, Map<string, Row>>} */
  const here = {};
  for (const store of STORES) {
    const rows = await storage.read(store, { stubs: store === "replays" });
    here[store] = new Map(rows.map((row) => [row.id, row]));
  }
  const levels = new Set([...here.levels.values()].map((row) => row.level));
  /** @type {Map<string, number>} how much later the file's copy of a run is */
  const lead = new Map();
  for (const { store, id, row } of incoming) {
    const old = store === "records" && here.records.get(id);
    if (old) lead.set(id, old.version === row.version ? Number(row.date) - Number(old.date) : -1);
  }
  return incoming.flatMap((change) => {
    const { store, row } = change;
    const present = here[store].has(change.id);
    if (store === "settings") return present ? [] : [change];
    if (store !== "levels") {
      const later = lead.get(change.id) ?? 0;
      return later > 0 || (later === 0 && !present) ? [change] : [];
    }
    // Two states of one level are both kept.
    const id = present ? `${change.id}-${row.date}` : change.id;
    return levels.has(row.level) ? [] : [{ store, id, row: { ...row, id } }];
  });
}

/**
 * Merges an export with what is stored.
 * @param {string} text
 * @param {Storage} storage
 * @param {Send} send
 * @returns {Promise<string>} a report for the player
 */
export async function importAll(text, storage, send) {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line: line.trim(), number: index + 1 }))
    .filter(({ line }) => line);
  const version = lines[0].line.slice(HEADER.length).trim();
  if (version !== "1") {
    const cause =
      Number(version) > 1 ? "its version needs a newer Cellcade" : `it must be "${HEADER} 1"`;
    return `This export cannot be opened: line ${lines[0].number}: ${cause}.`;
  }
  const whole = lines[lines.length - 1].line.toLowerCase() === LAST_LINE;
  const incoming = [];
  const faults = [];
  let rested = Date.now();
  for (const { line, number } of lines.slice(1, whole ? -1 : undefined)) {
    const result = readLine(line, send);
    if (typeof result === "string") faults.push(`line ${number}: ${result}`);
    else incoming.push(result);
    if (Date.now() - rested < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    rested = Date.now();
  }
  const news = await newsIn(incoming, storage);
  await storage.write(news);
  /** @type {(store: Store, noun: string) => string} */
  const tally = (store, noun) => {
    const count = news.filter((change) => change.store === store).length;
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
  };
  return [
    `Imported ${tally("records", "run")}, ${tally("levels", "level")} and ${tally("settings", "setting")}.`,
    whole ? "" : "The file is incomplete; its end has been cut off.",
    faults.length > 0
      ? `Skipped ${faults.length === 1 ? "" : `${faults.length} lines, first `}${faults[0]}.`
      : "",
  ]
    .filter(Boolean)
    .join("\n");
}
