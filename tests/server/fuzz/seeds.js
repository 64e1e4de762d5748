// Writes the first inputs of the server's fuzz target, and its dictionary: seeds.js FOLDER.
// fuzzer.cpp says what their lines mean.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @type {(page: number, type: string, fields?: object) => string} */
const say = (page, type, fields) => `${page}${JSON.stringify({ type, ...fields })}`;
/** @type {(page: number, fields?: object, code?: string) => string[]} */
const arrive = (page, fields, code = "ABCDEFGH") => [
  `${page}c ${code}`,
  say(page, "hello", { version: 1, secret: `${page}`.repeat(16), name: "Né", ...fields }),
];
/** @type {(page: number, through: number) => string} */
const step = (page, through) =>
  say(page, "step", { round: 2, through, inputs: [through, 1, 1], at: 9, checked: 1, checksum: 5 });
/** @type {(page: number, merit: number, fields?: object) => string} */
const finish = (page, merit, fields) =>
  say(page, "finish", { round: 2, merit, checksum: 7, ...fields });

/** @type {(seats: number, pages: number[]) => string[]} */
const game = (seats, pages) => [
  ...pages.flatMap((page) => arrive(page, page === 0 ? { open: { plan: "p", seats } } : {})),
  ...pages.map((page) => say(page, "ready", { round: 1, ready: true })),
  "0w 2000",
  ...pages.map((page) => step(page, 100)),
];
const match = game(2, [0, 1]);
const rematch = [0, 1].map((page) => say(page, "ready", { round: 2, ready: true }));
const choice = { plan: "q", seats: 8, speed: 200 };

const seeds = [
  [...match, ...arrive(2), ...arrive(3), finish(0, 1), finish(1, 0), ...rematch],
  [...match, say(0, "pause", { paused: true }), say(1, "pause"), say(1, "ping", { sent: 5 }), "0s"],
  [...match, "1x", "0w 30000", ...arrive(1), step(1, 200), ...arrive(1), say(1, "leave")],
  [...match, say(1, "profile", { hidden: true, watching: true }), "0w 46000", "0w 900000"],
  [...match, finish(0, 1, { desync: true }), say(0, "choose", { choice }), "0x", "0j 900000"],
  [...match, ...[2, 3, 4, 5, 6, 7].flatMap((n) => [step(0, n * 100), step(1, n * 100)])],
  [...game(8, [0, 1, 2, 3]), finish(0, 5), say(1, "leave"), "2x", finish(3, 9), "0w 45000"],
  [...arrive(0), ...arrive(2, { version: 2 }), ...arrive(4, { open: choice }, "23456789"), "1c"],
].map((lines) => lines.join("\n"));

const folder = process.argv[2];
mkdirSync(join(folder, "server"), { recursive: true });
for (const [index, seed] of seeds.entries())
  writeFileSync(join(folder, "server", `${index}`), seed);
const words = new Set(seeds.join().match(/(?<=")\w{2,}(?=")/g));
writeFileSync(
  join(folder, "server-words"),
  [...words, "null", "-1", "2147483647", '\\"9000000000000000\\"']
    .map((word) => `"${word}"\n`)
    .join(""),
);
