// Import: reads an export, merges it with what is stored, and reports on it.
import { HEADER, LAST_LINE } from "./export.js";
import { changesFor } from "./merge.js";
import { BATCH } from "./mirror.js";
import { PLAYER_ROW, playerIn, readPlayer } from "./player.js";
import { STORES } from "./schema.js";

/** @import { Imported, Problem, SkippedLine, Store } from "../bridge/messages.js" */
/** @import { Send } from "../bridge/engine.js" */
/** @import { Change, Row } from "./rows.js" */
/** @import { Rows } from "./merge.js" */
/** @import { Mirror } from "./mirror.js" */

const LONGEST_LINE = 8 * 1024 * 1024;
// How much of the progress bar reading the file takes. Storing it takes the rest.
const READING_PERCENT = 30;

/** @param {string} text or its beginning */
export const isExport = (text) => text.trimStart().slice(0, HEADER.length).toLowerCase() === HEADER;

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
 * @returns {(Change & {row: Row}) | Omit<SkippedLine, "number">} the row, or why it cannot be taken
 */
function readLine(line, send) {
  if (line.length > LONGEST_LINE) return { fault: "tooLong" };
  const brace = Math.max(0, line.indexOf("{"));
  const store = /** @type {Store} */ (line.slice(0, brace).trim().toLowerCase());
  if (!STORES.includes(store)) return { fault: "unknownStore" };
  const text = line.slice(brace);
  const fault = send({ type: "check", store, row: text });
  // A newer release's row is stored as it is, for that release to read.
  if (fault && fault.code !== "tooNew") return { fault: "badRow", detail: fault.message };
  try {
    const row = /** @type {Row} */ (fault ? JSON.parse(text) : lowerKeys(JSON.parse(text)));
    if (!fault) row.id = row.id.trim().toLowerCase();
    if (!fault && store === "records") row.status = String(row.status).trim().toLowerCase();
    if (typeof row.id !== "string") return { fault: "badRow", detail: fault?.message };
    return { store, id: row.id, row };
  } catch {
    return { fault: "notJson" };
  }
}

/**
 * Lets the page draw and take input. Unlike a timer, a message is not slowed in a background tab.
 * @returns {Promise<unknown>}
 */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

/**
 * @param {{line: string, number: number}[]} lines after the header
 * @param {Send} send
 * @param {(share: number) => Promise<unknown>} progress
 * @returns {Promise<{rows: Rows, faults: SkippedLine[], ended: boolean}>}
 */
async function readRows(lines, send, progress) {
  /** @type {Rows} */
  const rows = Object.fromEntries(STORES.map((store) => [store, new Map()]));
  const faults = [];
  let ended = false;
  for (const [index, { line, number }] of lines.entries()) {
    if (index % BATCH === 0) await progress(index / lines.length);
    // What follows the end, such as a mail's signature, is not ours, unless another export begins.
    if (ended || isExport(line) || line.toLowerCase() === LAST_LINE) {
      ended = !isExport(line);
      continue;
    }
    const result = readLine(line, send);
    if ("fault" in result) faults.push({ number, ...result });
    else rows[result.store].set(result.id, result.row);
  }
  return { rows, faults, ended };
}

/**
 * @param {Rows} rows
 * @param {Mirror} mirror
 * @param {(share: number) => Promise<unknown>} progress
 * @returns {Promise<Change[]>} what was stored
 */
async function storeRows(rows, mirror, progress) {
  const groups = await changesFor(rows, mirror.storage);
  for (let at = 0; at < groups.length; at += BATCH) {
    await progress(at / groups.length);
    await mirror.add(groups.slice(at, at + BATCH).flat());
  }
  return groups.flat().filter(({ row }) => row);
}

/**
 * @param {Change[]} stored
 * @param {SkippedLine[]} faults
 * @param {boolean} ended whether the file had its last line
 * @returns {Omit<Imported, "otherPlayer">}
 */
function reportOn(stored, faults, ended) {
  // Medals, stars and awards are rows among the settings, but no player would call them that.
  const count = (/** @type {Store} */ name) =>
    stored.filter(({ store, id }) => store === name && !id.startsWith("earned.")).length;
  return {
    type: "imported",
    runs: count("records"),
    levels: count("levels"),
    settings: count("settings"),
    cutOff: !ended,
    skipped: faults.length,
    firstSkipped: faults[0],
  };
}

/**
 * Merges an export with what is stored.
 * @param {string} text
 * @param {Mirror} mirror
 * @param {Send} send
 * @returns {Promise<Imported | Problem>} a report for the engine to show
 */
export async function importAll(text, mirror, send) {
  const [header, ...lines] = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line: line.trim(), number: index + 1 }))
    .filter(({ line }) => line);
  const version = header.line.slice(HEADER.length).trim();
  if (version !== "1") {
    const code = Number(version) > 1 ? "exportTooNew" : "exportBadHeader";
    return { type: "problem", code, number: header.number };
  }
  /** @type {(from: number, to: number) => (share: number) => Promise<unknown>} */
  const progress = (from, to) => (share) => {
    // A small file is done before a dialog could be read.
    if (lines.length > BATCH)
      send({ type: "importing", percent: Math.floor(from + share * (to - from)) });
    return breathe();
  };
  try {
    const { rows, faults, ended } = await readRows(lines, send, progress(0, READING_PERCENT));
    const stored = await mirror.inTurn(() =>
      storeRows(rows, mirror, progress(READING_PERCENT, 100)),
    );
    await mirror.refresh();
    const theirs = playerIn(rows.settings.get(PLAYER_ROW))?.secret;
    const otherPlayer = !!theirs && theirs !== (await readPlayer(mirror.storage))?.secret;
    return { ...reportOn(stored, faults, ended), otherPlayer };
  } catch {
    return { type: "problem", code: "importFailed" };
  } finally {
    send({ type: "importing" });
  }
}
