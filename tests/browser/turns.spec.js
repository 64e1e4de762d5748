// Mines, Merge and Five, each by mouse, keys and finger, and at rest.
import { cli, expect, ofTheRun, PHONE, test } from "./fixtures.js";

const MINES = { game: "mines", setup: { board: ["*...", "....", "...*"] } };
const MERGE = { game: "merge", setup: { board: ["aab", "...", "..."], spawn: [[2, 2]] } };
const FIVE = { game: "five", setup: { board: ["XXX", "O.O.O"] } };

async function middleOf(arcade, ...cell) {
  const { x, y, width, height } = await arcade.cell(...cell);
  return { x: x + width / 2, y: y + height / 2 };
}

async function click(arcade, cell, button = "left") {
  const { x, y } = await middleOf(arcade, ...cell);
  await arcade.page.mouse.click(x, y, { button });
  await arcade.advance(0);
}

const spoken = (arcade) => arcade.page.locator("[aria-live]");

test("Mines is played by mouse, and then by keys that speak @quick", async ({ arcade }) => {
  await arcade.open();
  await arcade.start(MINES);
  await expect(arcade.page.getByRole("application")).toBeFocused();
  await click(arcade, [1, 0, 4, 3]);
  await click(arcade, [0, 0, 4, 3], "right");
  await click(arcade, [1, 0, 4, 3]);
  expect((await arcade.state()).board).toEqual(["F1..", "1111", "####"]);
  await arcade.keys("End", "End", "PageDown", "KeyF");
  await expect(spoken(arcade)).toHaveText("Flagged, row 3, column 4");
  await arcade.keys("Home", "Space");
  await arcade.advance(1500);
  await expect(arcade.dialog("Result")).toContainText("Every safe cell is open");
});

test("Merge is played by mouse and by keys, and deals as the command line does", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.start(MERGE);
  await page.mouse.move(400, 250);
  await page.mouse.down();
  await page.mouse.move(300, 255, { steps: 3 });
  await page.mouse.up();
  await expect(spoken(arcade)).toContainText("Merged 4, row 1, column 1");
  await arcade.keys("Shift+ArrowUp", "Shift+ArrowUp");
  await expect(spoken(arcade)).toHaveText("4, row 1, column 2");
  // No time passes between these, so none can have waited for an animation.
  await arcade.keys("ArrowLeft", "KeyS", "ArrowUp");
  await arcade.advance(10);
  await arcade.keys("ArrowRight");
  await arcade.advance(10);
  const state = await arcade.state();
  expect(state.moves).toBe(5);
  expect(cli(["verify", await arcade.send({ command: "replay" })])).toEqual(ofTheRun(state));
  await arcade.click("Undo");
  expect(await arcade.state()).toMatchObject({ moves: 4, ranked: false });
});

test("Five is played by mouse and by keys, and its rival's move is spoken", async ({ arcade }) => {
  await arcade.open("game=five&strength=5");
  await click(arcade, [7, 7, 15, 15]);
  await arcade.advance(2000);
  await expect(spoken(arcade)).toContainText(/White: row \d+, column \d+/);
  await arcade.keys("Home", "Home", "Enter");
  await arcade.advance(2000);
  const { board, turn } = await arcade.state();
  expect([board[7][0], board[7][7], board.join("").match(/O/g).length, turn]).toEqual([
    "X",
    "X",
    2,
    1,
  ]);
});

test("nothing is drawn while they wait, though the clock of Mines ticks", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  for (const scenario of [MERGE, FIVE, MINES]) {
    await arcade.start(scenario);
    await arcade.keys("ArrowLeft", "Space");
    await arcade.advance(4000);
    await expect.poll(() => page.evaluate(() => window.testClock.looping())).toBe(false);
  }
  await page.evaluate(() => {
    window.requestAnimationFrame = () => Object.assign(window, { asked: true });
  });
  await arcade.skip(61_000);
  await expect(page.locator(".clock")).toHaveText("1:05");
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a large board of Mines zooms and pans, takes flags, and outlives a reload", async ({
    arcade,
  }) => {
    await arcade.open("game=mines&size=3&seed=4");
    await arcade.tap(await middleOf(arcade, 15, 8, 30, 16));
    const { score, board } = await arcade.state();
    expect(board[8][15]).toBe(".");
    await arcade.click("Zoom");
    const { x, y } = await arcade.field();
    for (const step of [20, 150, 330]) await arcade.touch(1, { x: x + step, y: y + 2 * step });
    await arcade.lift(1);
    await arcade.touch(1, { x: x + 66, y: y + 22 });
    await arcade.advance(500);
    await arcade.lift(1);
    await arcade.click("Flag");
    await arcade.tap({ x: x + 22, y: y + 22 });
    await arcade.advance(500);
    await arcade.reload();
    const after = await arcade.state();
    expect([after.score, after.board[0][29], after.board[1][29]]).toEqual([score, "F", "F"]);
  });

  test("Merge is played by swipes and buttons, and Five by two taps", async ({ arcade }) => {
    await arcade.open();
    await arcade.start(MERGE);
    await arcade.swipe({ x: 200, y: 250 }, 80);
    await arcade.tap("left");
    expect(await arcade.state()).toMatchObject({ moves: 2, score: 4 });

    await arcade.start({ ...FIVE, options: { players: 2 } });
    const turns = [];
    for (const [x, y] of [
      [3, 0],
      [9, 9],
      [4, 0],
    ]) {
      for (const _ of ["aim", "place"]) {
        await arcade.tap(await middleOf(arcade, x, y, 15, 15));
        turns.push((await arcade.state()).turn);
      }
    }
    expect(turns).toEqual([1, 2, 2, 1, 1, 2]);
    await arcade.advance(1500);
    await expect(arcade.dialog("Result")).toContainText("Player 1 wins");
  });
});
