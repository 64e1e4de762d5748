// What `cellcade fumen` writes is read back by tetris-fumen, which is used only here and in the
// browser tests.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { decoder } from "tetris-fumen";
import { cellcade } from "./cellcade.js";

const fumen = (...words) =>
  spawnSync("build/native/cellcade", ["fumen", ...words], { encoding: "utf8" });

const rowsOf = (field) =>
  field
    .str({ garbage: false })
    .replaceAll("_", ".")
    .replaceAll("X", "#")
    .split("\n")
    .filter(Boolean);

for (const words of [
  "marathon --until 30000",
  "sprint --lines 100",
  "dig",
  "versus --strength 5 --wins 3 --until 40000",
  "puzzles --level 28",
  "dos --until 60000",
]) {
  test(`a run of ${words} has a page for each piece, and then its final field`, () => {
    const { state } = cellcade(["bot", "blocks", "--seed", "3", ...words.split(" ")]);
    const pages = decoder.decode(fumen(state.replay).stdout);
    const last = pages.pop();
    assert.deepEqual(rowsOf(last.field), state.board);
    assert.equal(last.operation, undefined);
    assert.equal(pages.length, state.pieces);
    let lines = 0;
    for (const [index, { field, operation }] of pages.entries()) {
      assert.ok(field.canLock(operation), `piece ${index} rests on page ${index}`);
      field.fill(operation);
      lines += rowsOf(field).filter((row) => !row.includes(".")).length;
      field.clearLine();
      // Garbage may have risen under what the piece has left.
      const left = rowsOf(field);
      const next = rowsOf((pages[index + 1] ?? last).field);
      if (next.length > 0) assert.deepEqual(next.slice(0, left.length), left);
    }
    assert.equal(lines, state.lines);
  });
}

test("every pose of every piece keeps its name and its cells", () => {
  const turns = { spawn: [], right: ["cw"], reverse: ["cw", "cw"], left: ["ccw"] };
  for (const type of "IOTSZJL") {
    for (const [rotation, keys] of Object.entries(turns)) {
      const inputs = [...keys, "left", "hard"].map((key, at) => [at, key]);
      const scenario = { game: "blocks", mode: "zen", setup: { queue: type }, inputs };
      const { state } = cellcade(["run", "--replay"], scenario);
      const [{ field, operation }] = decoder.decode(fumen(state.replay).stdout);
      assert.deepEqual([operation.type, operation.rotation], [type, rotation]);
      field.fill(operation);
      assert.deepEqual(rowsOf(field), state.board);
    }
  }
});

test("what cannot be fumen is refused with its cause", () => {
  const replayOf = (...words) => cellcade(["bot", ...words, "--until", "500"]).state.replay;
  for (const [words, cause] of [
    [[], /give one REPLAY/],
    [[replayOf("snake")], /only for blocks, and this is a run of snake/],
    [[replayOf("blocks", "win32")], /15 columns wide/],
    [[replayOf("blocks").slice(0, -4)], /cut off/],
  ]) {
    const { status, stdout, stderr } = fumen(...words);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, cause);
  }
});
