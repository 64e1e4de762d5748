// A seeded monkey: no error, no stuck control, no lost record, whatever it does.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { Monkey } from "./monkey.js";

const FULL = Boolean(process.env.CELLCADE_FULL);
// It is sent to each of these in turn, so that no screen depends on its luck.
const WAYS = [
  ["Play Blocks", "Start"],
  ["Settings", "Keys", "Left", "Add a key"],
  ["Play Snake", "Up"],
  ["Levels", "New level", "Bricks wall"],
  ["Play Bricks", "Start"],
  ["Records", "Best", /^1\. /, "Watch"],
  ["Play Tag", "Start"],
  ["Play Mines"],
  ["Play Five"],
  ...(FULL ? [["Play Merge"], ["Play Flap"]] : []),
  ["Settings", "Handling"],
  ["Bricks modes"],
  ["Blocks modes", "Custom", "Paint a board"],
  ["Snake modes", "Garden", /^Twists/],
  ...(FULL
    ? [
        ["Blocks modes", "Custom", /^Rules/],
        ["Blocks modes", "Custom", "Open fumen"],
      ]
    : []),
  ["Awards", "Snake"],
  ["Calendar", /^Play Daily/],
  ["Settings", "Embed"],
  ["Records", "Best", /^1\. /, "Share"],
  ["Levels", /^Edit level/, "Details"],
];

test.use({ hasTouch: true });

for (let seed = 1; seed <= (FULL ? 6 : 1); seed++) {
  test(`monkey ${seed}`, async ({ arcade, page }) => {
    test.setTimeout(600_000);
    const monkey = new Monkey(arcade, seed * 7919);
    await monkey.keepInWindow();
    // Older runs move to the archive. It is read last, so that none is missed on its way there.
    const finished = async () =>
      [...(await arcade.rows("records")), ...(await arcade.rows("archive"))].filter(
        ({ status, ranked }) => ranked && status !== "playing",
      );
    await arcade.open();
    await arcade.click("Records", "Files");
    await arcade.upload("Import", readFileSync("tests/stored/export-1.txt"));
    await expect(arcade.notice("Imported")).toBeVisible();
    let kept = [];
    for (const way of WAYS) {
      await page.setViewportSize({ width: 700, height: 700 });
      await arcade.open("controls=on&lang=en&speed=100");
      await arcade.scoreInTag(1);
      await arcade.click("Games");
      for (const name of way) {
        const pattern =
          typeof name === "string"
            ? new RegExp(`^${name.replace("Play", "(Play|Continue)")}$`)
            : name;
        if ((await arcade.widget(pattern).count()) > 0) await arcade.click(pattern);
      }
      for (let step = 0; step < 25; step++) await monkey.act();
      await monkey.letGo();
      await expect(page.locator("#failure")).toBeHidden();
      const now = await finished();
      expect(now).toEqual(expect.arrayContaining(kept));
      kept = now;
    }
    expect(kept.length).toBeGreaterThanOrEqual(WAYS.length);
  });
}
