// Measures the real server's leaderboards over HTTP on 127.0.0.1, and prints tables as Markdown.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { call, metric, rankedRuns, secretOf, send, TABLE } from "../../server/api.js";
import { startNode, UNLIMITED } from "../../server/cluster.js";
import { startPostgres } from "../../server/postgres.js";
import { SERVER } from "../../server/processes.js";

// Bots take far longer to make a run than the server does to play it. So each run is sent to several
// groups, and the server plays it again for each.
const SEEDS = 20;
const GROUPS = 15;
const SENDERS = 8;
const PLAYERS = 100_000;
const QUESTIONS = 2000;

/** @param {(string | number)[]} cells */
const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {string[]} titles */
function printHead(titles) {
  console.log();
  printRow(titles);
  printRow(titles.map(() => "---"));
}

/**
 * @param {string} data
 * @param {(node: import("../../server/cluster.js").Node) => Promise<void>} use
 */
async function withNode(data, use) {
  const node = await startNode(data, [...UNLIMITED, "--verifiers", "1"]);
  await use(node).finally(node.kill);
}

/**
 * Sends each run as another player's to each of the groups, several at a time.
 * @param {string} url
 * @param {string[]} runs
 * @param {string[]} groups
 * @returns {Promise<{perSecond: number, verifyingMs: number, stored: number}>}
 */
async function sendAll(url, runs, groups) {
  const verifyingBefore = await metric(url, "verifying_milliseconds_total");
  const playedBefore = await metric(url, "runs_played_total");
  const waiting = groups
    .flatMap((group) => runs.map((run, index) => ({ run, index, group })))
    .values();
  let stored = 0;
  const keepSending = async () => {
    for (const { run, index, group } of waiting) {
      const { status, json } = await send(url, index + 1, run, group);
      // A run that has no win or no score after a minute is refused only once it has been played.
      if (status !== 201 && json.code !== "noResult") throw new Error(JSON.stringify(json));
      if (status === 201) stored++;
    }
  };
  const start = performance.now();
  await Promise.all(Array.from({ length: SENDERS }, keepSending));
  const seconds = (performance.now() - start) / 1000;
  const played = (await metric(url, "runs_played_total")) - playedBefore;
  const verifyingMs = (await metric(url, "verifying_milliseconds_total")) - verifyingBefore;
  return { perSecond: Math.round(played / seconds), verifyingMs: verifyingMs / played, stored };
}

/** @returns {string[]} every mode's table, and also that of its strongest opponent */
function tablesToMeasure() {
  /** @type {{id: string, modes: {id: string, sandbox?: true, options: {id: string, max: number}[]}[]}[]} */
  const games = JSON.parse(execFileSync("build/native/cellcade", ["games"]).toString());
  return games.flatMap((game) =>
    game.modes.flatMap((mode) => {
      if (mode.sandbox) return [];
      const table = `${game.id}/${mode.id}`;
      const strength = mode.options.find(({ id }) => id === "strength");
      return strength ? [table, `${table}/strength=${strength.max}`] : [table];
    }),
  );
}

/** @param {string} data */
function measureVerifying(data) {
  const samples = tablesToMeasure().map((table) => {
    const runs = rankedRuns(SEEDS, table, 60);
    return { table, runs, seconds: meanSeconds(runs) };
  });
  const groups = Array.from({ length: GROUPS }, (_, index) => `${index}`);
  printHead(["Mode", "Mean length", "Stored", "Verifying a minute", "Runs a second on one core"]);
  return withNode(data, async (node) => {
    execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", "0", `${node.pid()}`]);
    for (const { table, runs, seconds } of samples) {
      const { perSecond, verifyingMs, stored } = await sendAll(node.url, runs, groups);
      const perMinute = `${((verifyingMs * 60) / seconds).toFixed(1)} ms`;
      printRow([table, `${Math.round(seconds)} s`, stored, perMinute, perSecond]);
    }
  });
}

/** @param {string[]} runs */
function meanSeconds(runs) {
  /** @type {(run: string) => number} */
  const timeOf = (run) =>
    JSON.parse(`${execFileSync("build/native/cellcade", ["verify", run])}`).time;
  return runs.reduce((sum, run) => sum + timeOf(run), 0) / runs.length / 1000;
}

/**
 * @param {string} name
 * @param {string} data that holds the full leaderboard
 */
function measureRanking(name, data) {
  const runs = rankedRuns(1000, TABLE, 60);
  return withNode(data, async ({ url }) => {
    /** @type {number[]} */
    const times = [];
    for (let question = 1; question <= QUESTIONS; question++) {
      const headers = { "Cellcade-Player": secretOf((question * PLAYERS) / QUESTIONS) };
      const path = `boards?table=${TABLE}&period=${["all", "week", "day"][question % 3]}`;
      const start = performance.now();
      const { json } = await call(url, path, { headers });
      times.push(performance.now() - start);
      if (json.players !== PLAYERS || json.entries.length !== 10 || !json.around) {
        throw new Error(`the answer is not whole: ${JSON.stringify(json)}`);
      }
    }
    times.sort((a, b) => a - b);
    const figures = [0.5, 0.99].map((share) => `${times[QUESTIONS * share].toFixed(1)} ms`);
    const { perSecond } = await sendAll(url, runs, [""]);
    printRow([name, ...figures, perSecond]);
  });
}

const folder = mkdtempSync(join(tmpdir(), "cellcade-bench-"));
const postgres = await startPostgres();
try {
  await measureVerifying(join(folder, "empty.db"));

  const file = join(folder, "full.db");
  execFileSync("build/native/fill-leaderboard", [file, TABLE, `${PLAYERS}`]);
  const start = performance.now();
  execFileSync(SERVER, ["move", file], { env: { ...process.env, CELLCADE_DATA: postgres.url } });
  const movingSeconds = Math.round((performance.now() - start) / 1000);
  printHead(["Database", "Top ten and own place: median", "99th percentile", "Runs a second"]);
  await measureRanking("SQLite", file);
  await measureRanking("PostgreSQL", postgres.url);
  console.log(`\nMoving the file into PostgreSQL took ${movingSeconds} s.`);
} finally {
  await postgres.close();
  rmSync(folder, { recursive: true });
}
