// What earlier releases stored opens whole, and the database can be upgraded while it is in use.
import { readFileSync } from "node:fs";
import { cli, DATABASE, expect, ofTheRun, test } from "./fixtures.js";

// This file stands for what players have stored, and is never made again.
const SAMPLE = JSON.parse(readFileSync("tests/stored/database-1.json", "utf8"));

test.beforeEach(async ({ arcade }) => {
  await arcade.inherit(SAMPLE);
  await arcade.setDate(new Date(SAMPLE.date).toISOString());
});

async function expectEveryRowInAnExport(arcade) {
  const lines = (await arcade.export()).split("\n");
  const rows = Object.entries(SAMPLE.stores).flatMap(([store, { rows }]) =>
    rows.map((row) => `${store} ${JSON.stringify(row)}`),
  );
  // The one row that is new is the result of the sample's daily challenge.
  rows.push(
    'settings {"id":"earned.days.20800.0,0,0,0,0,0,0,0,0,0,0,0,204","version":1,"value":"yes"}',
  );
  expect(lines.slice(1, -2).sort()).toEqual(rows.sort());
}

test("version 1: the records, the streak and the levels are all there", { tag: "@quick" }, async ({
  arcade,
  page,
}) => {
  // The second visit finds the database upgraded.
  for (let visit = 0; visit < 2; visit++) {
    await arcade.open();
    expect(await arcade.notice(/./).allTextContents()).toEqual([]);
    for (const text of ["1-day streak", "your best 204", "Best 20"])
      await expect(page.getByText(text).first()).toBeVisible();
    await expectEveryRowInAnExport(arcade);
    await arcade.click("Records", "Best", /^Mode: /, "Tag · CGA");
    await expect(page.getByRole("button", { name: /^\d+\. 4, / })).toHaveCount(10);
    await arcade.click("Progress");
    await expect(page.locator("main")).toContainText(/Runs\s*31\s*Wins\s*29.*37 runs/s);
    await arcade.click("Best", /^1\. /, "Watch");
    expect(await arcade.state()).toMatchObject({ mode: "cga", watching: true });
  }
  for (const [name, game] of [
    ["Двор <b>", "snake"],
    ["Wall", "bricks"],
    ["迷宫", "tag"],
  ]) {
    await arcade.open();
    await arcade.click("Levels", `Play level ${name}`);
    expect(await arcade.state()).toMatchObject({ game, ranked: false });
  }
});

test("version 1: the settings hold", async ({ arcade, page }) => {
  await arcade.open();
  await arcade.click("Settings");
  for (const [tab, choice] of [
    ["Look", "Theme: Light"],
    ["Sound", "Sound: Off"],
    ["Touch", "Vibration: Off"],
  ]) {
    await arcade.click(tab);
    await expect(page.getByRole("radio", { name: choice })).toBeChecked();
  }
  await arcade.click("Game", "Handling");
  await expect(page.getByRole("slider", { name: "Delay (DAS)" })).toHaveValue("100");
  expect(await arcade.start({ game: "blocks", mode: "zen", setup: { queue: "O" } })).toMatchObject({
    speed: 125,
  });
  await arcade.keys("KeyJ");
  expect((await arcade.state()).piece.cells[0][0]).toBe(3);
});

for (const state of SAMPLE.unfinished) {
  test(`version 1: the unfinished run of ${state.game} goes on`, { tag: "@quick" }, async ({
    arcade,
  }) => {
    await arcade.open(`game=${state.game}`);
    expect(await arcade.state()).toMatchObject(state);
    await arcade.send({ command: "resume" });
    await arcade.advance(400);
    const later = await arcade.send({ command: "pause" });
    expect(later).toMatchObject({ time: state.time + 500, ranked: true });
    expect(cli(["verify", await arcade.send({ command: "replay" })])).toMatchObject(
      ofTheRun(later),
    );
  });
}

/** Another tab with the database open. Unless it is `frozen`, it lets go when it is asked to. */
async function openElsewhere(arcade, { version, frozen }) {
  const tab = await arcade.page.context().newPage();
  await tab.goto(`${arcade.site}licences.txt`);
  await tab.evaluate(
    async ([name, wanted, deaf]) => {
      const request = indexedDB.open(name, wanted);
      request.onupgradeneeded = () => request.result.createObjectStore("later");
      await new Promise((resolve) => request.addEventListener("success", resolve));
      window.database = request.result;
      if (!deaf) window.database.onversionchange = () => window.database.close();
    },
    [DATABASE, version, frozen],
  );
  return tab;
}

test("an older tab that does not let go holds up nothing but writing", async ({ arcade, page }) => {
  const older = await openElsewhere(arcade, { frozen: true });
  await arcade.open();
  await arcade.expectNotice("Close your other Cellcade tabs");
  await arcade.click("Dismiss");
  await expectEveryRowInAnExport(arcade);
  await arcade.click("Continue Bricks");
  expect(await arcade.state()).toMatchObject({ score: 20 });
  await arcade.scoreInTag(2);

  await older.close();
  await expect.poll(async () => (await arcade.rows("archive")).length).toBeGreaterThan(0);
  await arcade.open();
  await arcade.click("Records", "Progress");
  await expect(page.getByText("38 runs")).toBeVisible();
});

test("a newer release can upgrade the database under this one, which goes on storing", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await openElsewhere(arcade, { version: 99 });
  await arcade.scoreInTag(2);
  await arcade.click("Games");
  await expect.poll(async () => (await arcade.export()).match(/^records /gm).length).toBe(38);
  await arcade.reload();
  await arcade.click("Records", "Progress");
  await expect(page.getByText("38 runs")).toBeVisible();
});
