// The example games, in an engine that has only them. Neither has any code outside its folder.
import { serve } from "../../scripts/lib/server.js";
import { Site } from "../../scripts/lib/site.js";
import { test as base, expect, PHONE } from "./fixtures.js";
import { mockGamepads, plug, tap } from "./gamepads.js";

const test = base.extend({
  servers: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies
    async ({}, use, { project, workerIndex }) => {
      const folder = `${project.outputDir}/examples-${workerIndex}`;
      const site = await Site.of("build/web", { minify: true, engine: "engine-examples" });
      site.add("index.html", await site.page({ hosted: false }));
      await site.writeTo(folder);
      const server = await serve(folder);
      await use({ site: server.url });
      server.close();
    },
    { scope: "worker" },
  ],
});

// Pressing the middle and then the top left corner switches every light off.
const TWO_MOVES = {
  game: "lights",
  setup: { board: ["OO...", "O.O..", ".OOO.", "..O..", "....."] },
};

async function middleOf(arcade, column, row) {
  const { x, y, width, height } = await arcade.cell(column, row, 5, 5);
  return { x: x + width / 2, y: y + height / 2 };
}

async function click(arcade, column, row, button = "left") {
  const { x, y } = await middleOf(arcade, column, row);
  await arcade.page.mouse.click(x, y, { button });
}

test("Lights is played by mouse, from the home screen to the result", async ({ arcade }) => {
  await arcade.open();
  await arcade.click("Play Lights");
  await click(arcade, 1, 1);
  expect(await arcade.state()).toMatchObject({ moves: 1, paused: false, ranked: true });
  await arcade.start(TWO_MOVES);
  await click(arcade, 4, 3, "right");
  await click(arcade, 2, 2);
  await click(arcade, 0, 0);
  expect(await arcade.state()).toMatchObject({ status: "won", moves: 2, marked: [[4, 3]] });
  await arcade.advance(1000);
  await expect(arcade.dialog("Result")).toContainText("You win");
});

test("Lights is played by keys, and each cell is spoken", async ({ arcade, page }) => {
  await arcade.open();
  await arcade.start(TWO_MOVES);
  await arcade.keys("Space", "Space", "ArrowLeft", "ArrowLeft", "KeyF", "ArrowUp", "ArrowUp");
  await expect(page.locator("[aria-live]")).toHaveText("Lit, row 1, column 1");
  await arcade.keys("Enter");
  expect(await arcade.state()).toMatchObject({ status: "won", moves: 2, marked: [[0, 2]] });
});

test("Lights is played by gamepad", async ({ arcade, page }) => {
  await page.addInitScript(mockGamepads);
  await arcade.open();
  await plug(page, 0);
  await arcade.start(TWO_MOVES);
  await tap(arcade, "Left A Left Left X Up Up A");
  expect(await arcade.state()).toMatchObject({ status: "won", moves: 2, marked: [[0, 2]] });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Lights is played by finger, and a long press marks", async ({ arcade }) => {
    await arcade.open();
    await arcade.start(TWO_MOVES);
    await arcade.touch(1, await middleOf(arcade, 4, 3));
    await arcade.advance(500);
    await arcade.lift(1);
    await arcade.tap(await middleOf(arcade, 2, 2), await middleOf(arcade, 0, 0));
    expect(await arcade.state()).toMatchObject({ status: "won", moves: 2, marked: [[4, 3]] });
  });

  test("Catch is played by its buttons", async ({ arcade }) => {
    await arcade.open("game=catch");
    await arcade.tap("left", "left");
    await arcade.advance(100);
    expect(await arcade.state()).toMatchObject({ basket: 1, time: 100 });
  });
});

test("Lights draws nothing while it waits, and its move outlives a reload", async ({
  arcade,
  page,
}) => {
  await arcade.open("game=lights");
  await click(arcade, 2, 2);
  await arcade.advance(2000);
  const looping = () => page.evaluate(() => window.testClock.looping());
  expect(await looping()).toBe(false);
  const { x, y } = await middleOf(arcade, 3, 3);
  await page.mouse.move(x, y);
  await arcade.skip(60_000);
  expect(await looping()).toBe(false);
  await click(arcade, 3, 3);
  expect(await looping()).toBe(true);
  const { board, time } = await arcade.state();
  expect(time).toBeGreaterThanOrEqual(62_000);
  await arcade.reload();
  expect(await arcade.state()).toMatchObject({ moves: 2, board });
});
