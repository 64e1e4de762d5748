// Playing by gestures, with real touches.
import { expect, PHONE, test } from "./fixtures.js";

test.use(PHONE);

test.beforeEach(async ({ arcade, page }) => {
  await page.addInitScript(() => {
    window.pulses = [];
    navigator.vibrate = (ms) => window.pulses.push(ms);
  });
  await arcade.open();
});

/** One finger through these points, this many milliseconds apart. */
async function stroke(arcade, ms, ...points) {
  for (const [x, y] of points) {
    await arcade.advance(ms);
    await arcade.touch(1, { x, y });
  }
  await arcade.lift(1);
}

test("a piece is dragged, turned, flicked down and flicked into hold", async ({ arcade }) => {
  await arcade.click("Settings", "Touch", "Play by: Gestures");
  await arcade.start({ game: "blocks", mode: "zen", setup: { queue: "ITO" } });
  await expect(arcade.control("left")).toHaveCount(0);
  const cell = (await arcade.field()).width / 10;
  await stroke(arcade, 50, [300, 600], [300 - 1.2 * cell, 602], [300 - 2.4 * cell, 604]);
  expect((await arcade.state()).piece.cells[0][0]).toBe(1);
  await stroke(arcade, 0, [330, 600]);
  await stroke(arcade, 16, [200, 400], [204, 440], [210, 490]);
  expect((await arcade.state()).board).toEqual(Array(4).fill("...I......"));
  await stroke(arcade, 16, [200, 600], [200, 560], [200, 510]);
  expect(await arcade.state()).toMatchObject({ hold: "T", piece: { kind: "O" } });
});

test("one thumb leans to run in Tag while the other dashes", async ({ arcade }) => {
  await arcade.click("Settings", "Touch", "Play by: Gestures");
  const run = async (dashes) => {
    const [start] = (
      await arcade.start({
        game: "tag",
        mode: "survival",
        seed: 1,
        setup: { board: ["P...................", ...Array(13).fill("."), "...................C"] },
      })
    ).runners;
    await arcade.touch(1, { x: 100, y: 700 });
    // The field is turned, so its right and down are the screen's up and right.
    await arcade.touch(1, { x: 140, y: 662 });
    if (dashes) await arcade.tap({ x: 300, y: 700 });
    await arcade.advance(500);
    await arcade.lift(1);
    const [end] = (await arcade.state()).runners;
    return [end[0] - start[0], end[1] - start[1]];
  };
  const [plain, dashed] = [await run(false), await run(true)];
  expect(Math.min(...plain)).toBeGreaterThan(0);
  expect(dashed[0]).toBeGreaterThan(plain[0]);
});

test("buttons pulse unless that is turned off, and go to the other hand", async ({
  arcade,
  page,
}) => {
  await arcade.click("Play Blocks");
  await arcade.tap("left");
  expect(await page.evaluate(() => window.pulses)).toEqual([8]);
  const before = await arcade.control("left").boundingBox();
  await arcade.click("Pause", "Settings", "Touch", "Vibration: Off", "Hand: Left hand");
  await arcade.send({ command: "resume" });
  await arcade.tap("left");
  expect(await page.evaluate(() => window.pulses)).toEqual([8]);
  expect((await arcade.control("left").boundingBox()).x).toBeGreaterThan(before.x + 150);
});
