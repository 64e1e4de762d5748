// Writes the first inputs of the fuzz target `requests`, and its dictionary: request-seeds.js
// FOLDER RANKED_RUNS, where the second is the program that makes replays.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [folder, rankedRuns] = process.argv.slice(2);
const player = "0123456789abcdef";
const tables = ["blocks/marathon", "snake/maze/level=2", "bricks/campaign", "tag/match"];

mkdirSync(join(folder, "requests"), { recursive: true });
for (const [index, table] of tables.entries()) {
  const replay = execFileSync(rankedRuns, [table, "1", "2"], { encoding: "utf8" }).trim();
  const group = " Класс 5А";
  const query = new URLSearchParams({ table, period: "week", day: "20817", group, offset: "10" });
  const body = JSON.stringify({ player, name: " Né\t", replay, group, age: 5, keepName: true });
  writeFileSync(join(folder, "requests", `${index}`), `/?${query}&limit=5\n${player}\n${body}`);
}
const words = ["all", "day", "daily=", "%00", "%FF", "null", "-1", "1e99", "#replay=", "cc2."];
const escapes = ["\\\\u0000", "\\\\ud800", "\\\\u202e", "\\xEF\\xB7\\xBA"];
writeFileSync(
  join(folder, "requests-words"),
  [...words, ...escapes].map((word) => `"${word}"\n`).join(""),
);
