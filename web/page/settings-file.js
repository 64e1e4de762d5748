// Reads settings.txt, which a site's owner edits by hand. docs/hosting.md describes it.
import { readText } from "./text.js";

/** @import { MistakeCode, SettingsMistake } from "../bridge/messages.js" */

/**
 * What the file sets, by the settings' names, and what is wrong with it. A line with a mistake sets
 * nothing, and the other lines still count.
 * @typedef {{values: Record<string, string>, mistakes: SettingsMistake[]}} SettingsFile
 */

const HEADER = "cellcade-settings 1";
const LARGEST_FILE_KB = 16;
const LONGEST_TITLE = 60;
const PATIENCE_MS = 10_000;

/**
 * @param {string} value
 * @param {RegExp} start
 * @returns {[MistakeCode, string] | undefined}
 */
function checkAddress(value, start) {
  const link = Object.assign(document.createElement("a"), { href: value });
  // A link has no host if the browser cannot make sense of its address.
  return start.test(value) && link.host && !/\s/.test(value) ? undefined : ["notAnAddress", value];
}

/** @type {Record<string, (value: string) => [MistakeCode, string] | undefined>} */
const CHECKS = {
  title: (it) => ([...it].length > LONGEST_TITLE ? ["tooLong", `${LONGEST_TITLE}`] : undefined),
  // The engine has the catalog, so it checks the games.
  games: () => undefined,
  server: (it) => checkAddress(it, /^(https?:\/|\.{0,2})\//i),
  storage: () => undefined,
  address: (it) => checkAddress(it, /^https?:\/\//i),
  fullscreen: (it) => (/^(on|off)$/i.test(it) ? undefined : ["notOnOrOff", it]),
};

/**
 * @param {string} line without spaces around it
 * @param {Record<string, string>} values gains what the line sets
 * @returns {[MistakeCode, string] | undefined}
 */
function readLine(line, values) {
  const [, written, rest] = /^(.*?)[:=](.*)$/s.exec(line) ?? [];
  if (written === undefined) return ["noColon", line];
  const name = written.trim().toLowerCase();
  if (!Object.keys(CHECKS).includes(name)) return ["unknownName", written.trim()];
  if (name in values) return ["repeated", name];
  const value = rest.trim().replace(/^"([^"]*)"$/, "$1");
  if (!value) return;
  const mistake = CHECKS[name](value);
  if (!mistake) values[name] = value;
  return mistake;
}

/**
 * @param {string} text
 * @returns {SettingsFile}
 */
function parse(text) {
  /** @type {SettingsFile} */
  const file = { values: {}, mistakes: [] };
  const lines = text
    .split(/\r\n?|\n/)
    .map((words, index) => ({ words: words.trim(), line: index + 1 }))
    .filter(({ words }) => words && !words.startsWith("#"));
  if (lines.length === 0) return file;
  // Whatever the first line says, the rest is read, because the players' records may depend on it.
  const version = /^cellcade-settings\s+(\d+)$/i.exec(lines[0].words)?.[1];
  if (version !== "1") {
    const code = Number(version) > 1 ? "tooNew" : "badHeader";
    file.mistakes.push({ code, line: lines[0].line, text: HEADER });
  }
  for (const { words, line } of lines.slice(version ? 1 : 0)) {
    const mistake = readLine(words, file.values);
    if (mistake) file.mistakes.push({ code: mistake[0], line, text: mistake[1] });
  }
  return file;
}

/**
 * @param {MistakeCode} code
 * @param {string} [text]
 * @returns {SettingsFile}
 */
const fileWithMistake = (code, text = "") => ({ values: {}, mistakes: [{ code, line: 0, text }] });

/**
 * @param {string} url
 * @returns {Promise<Blob>} an empty one if the site has no such file
 */
async function download(url) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, { cache: "no-cache", signal: patience.signal });
    if (response.status >= 500) throw new Error(`status ${response.status}`);
    // Some hosts answer for every missing file with their front page.
    const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
    return response.ok && !isPage ? await response.blob() : new Blob();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} url
 * @returns {Promise<SettingsFile>} it never rejects
 */
export async function fetchSettings(url) {
  const blob = await download(url).catch(() => undefined);
  if (!blob) return fileWithMistake("noDownload");
  if (blob.size > LARGEST_FILE_KB * 1000) return fileWithMistake("tooLarge", `${LARGEST_FILE_KB}`);
  const text = await readText(blob);
  const file = parse(text);
  if (text.includes("\uFFFD")) file.mistakes.push(...fileWithMistake("notUtf8").mistakes);
  return file;
}
