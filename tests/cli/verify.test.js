// What a program that checks scores learns from the command line, and from which links.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FRAGMENTS, MANGLINGS } from "../support/links.js";
import { cellcade, fieldsOf } from "./cellcade.js";

const FULL_WELLS = {
  game: "blocks",
  mode: "versus",
  options: { players: 2 },
  setup: { board: Array(20).fill("....##....") },
  until: 60_000,
};
// The first release wrote these: the run above, and one that was played at half speed in the page.
const OLD_FULL_WELLS =
  "cc1.AAE9I_8PpVi2b8evmrtl5c-vMAAAAADhQqCkFIvgB9HAPqBDbAH0h9wAA6mDyhWUKuXLly5GjXLly5y5cuXI0a5cuXOXLly5GjXLly5y5cuXI0a5cuXOXLly5GjXLly5y5cuXI0a5cuXOXLly5GjXLly5y5cuXI0a5cuXOXLly5GjXLly5y5cuXI0a5cuXOXLly5GjXLly5y5cuXI0a5cuXOXLly5GjXLly5y5cuXI0a5cuXOXLly5GjXLly5y5cuXI0a5cuXOXLly5GjXLly5y5cuXI0a5cuXOXLly5GjXLly5y5cuXI0a5cuXKcB9Iemi49g";
const OLD_SLOWED = "cc1.AABAVPMGaTz3YdeVHflh4BizWloYB6CkABAAtlbYBkQGSGRYvd2cAATiDcyoH0IOThoBBRvBQ";

function assertVerifies(replay, expected) {
  assert.deepEqual(fieldsOf(cellcade(["verify", replay]).state, expected), expected);
}

const replayOf = (scenario) => cellcade(["run", "--replay"], scenario).state.replay;

for (const [what, mangle] of Object.entries(MANGLINGS)) {
  test(`a link opens with ${what}`, () => {
    for (const [command, fragment] of [
      ["verify", FRAGMENTS.replay],
      ["level", FRAGMENTS.custom],
    ]) {
      const clean = cellcade([command, fragment]);
      assert.equal(clean.status, 0);
      assert.deepEqual(cellcade([command, `https://example.org/${mangle(fragment)}`]), clean);
    }
  });
}

test("a new link never ends in what a chat program takes for punctuation", () => {
  assert.match(cellcade(["level", FRAGMENTS.custom]).state.comment, /[A-Za-z0-9]$/);
});

test("it says whether a run is ranked, and in which table", () => {
  const wrap = { game: "snake", mode: "wrap", options: { size: "large" }, until: 500 };
  assertVerifies(replayOf(wrap), {
    ranked: true,
    marks: [],
    options: { size: 3 },
    table: "snake/wrap/size=3",
  });
  assertVerifies(replayOf({ ...wrap, inputs: [[1, "up"]] }), {
    ranked: false,
    marks: ["scripted"],
  });
  assertVerifies(replayOf({ game: "blocks", setup: { queue: "I" } }), {
    ranked: false,
    table: "blocks/marathon",
  });
  assertVerifies(OLD_SLOWED, { ranked: false, marks: ["slowed"] });
});

test("two wells that fill at once are a draw, but an old replay keeps its winner", () => {
  assertVerifies(replayOf(FULL_WELLS), { status: "lost", winner: null });
  assertVerifies(OLD_FULL_WELLS, { status: "lost", winner: 2 });
});

test("a level in Windows-1252 is refused by name", () => {
  const { status, stderr } = cellcade(
    ["level", "-"],
    Buffer.from("cellcade-level 1 tag\nname: Café\n\nP..C\n", "latin1"),
  );
  assert.equal(status, 2);
  assert.match(stderr, /not UTF-8/);
});
