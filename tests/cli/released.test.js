// The command line agrees with what earlier releases printed.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { cellcade, fieldsOf } from "./cellcade.js";

// This file stands for what users' programs rely on, and is never made again.
const SAMPLES = readFileSync("tests/stored/states-1.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

for (const {
  scenario,
  state: { replay, ...state },
} of SAMPLES) {
  test(`${scenario.game}/${scenario.mode} with seed ${scenario.seed}`, () => {
    assert.deepEqual(fieldsOf(cellcade(["run"], scenario).state, state), state);
    assert.deepEqual(fieldsOf(cellcade(["verify", replay]).state, state), state);
  });
}

test("every mode has a stored replay, which ends as it did", () => {
  const stored = readdirSync("tests/replays");
  for (const { id, modes } of cellcade(["games"]).state) {
    for (const mode of modes) assert.ok(stored.includes(`${id}-${mode.id}.json`), mode.id);
  }
  for (const file of stored.map((name) => `tests/replays/${name}`)) {
    const { replay: _replay, ...state } = JSON.parse(readFileSync(file, "utf8"));
    assert.deepEqual(fieldsOf(cellcade(["verify", file]).state, state), state, file);
  }
});
