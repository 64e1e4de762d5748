// A run is never lost or doubled, whatever happens to the connection, the clock or the page.
import { readFileSync } from "node:fs";
import { cli, expect, test } from "./fixtures.js";

const runsIn = (text) =>
  text.match(/^records .*/gm)?.map((line) => JSON.parse(line.slice(8))) ?? [];

/** Plays the game that the address names for a while, and leaves it for the home screen. */
async function playAndLeave(arcade, query, ms) {
  await arcade.open(query);
  await arcade.send({ command: "resume" });
  await arcade.advance(ms);
  const state = await arcade.state();
  await arcade.click("Pause", "Leave");
  return state;
}

function watchConnections() {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    if (window.unreadable) throw new DOMException("The connection is lost", "UnknownError");
    window.connection = this;
    return transaction.apply(this, given);
  };
}

test("after the browser closes the connection, Export, Continue and a return to the tab still read", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(watchConnections);
  await arcade.open();
  await arcade.scoreInTag(2);
  await playAndLeave(arcade, "game=blocks&mode=zen", 1500);
  const close = () => page.evaluate(() => window.connection.close());
  await close();
  expect(runsIn(await arcade.export())).toHaveLength(2);
  await close();
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await close();
  await arcade.click("Continue Blocks");
  expect(await arcade.state()).toMatchObject({ time: 1500 });
});

test("a read that fails twice removes nothing, and Export refuses", async ({ arcade, page }) => {
  await page.addInitScript(watchConnections);
  await playAndLeave(arcade, "game=blocks&mode=zen", 1500);
  await expect.poll(() => arcade.rows("replays")).toHaveLength(1);
  await page.evaluate(() => {
    window.unreadable = true;
    dispatchEvent(new Event("focus"));
  });
  await arcade.expectNotice("only for this visit");
  await arcade.click("Continue Blocks");
  await arcade.expectNotice("storage cannot be read");
  const downloads = [];
  page.on("download", (file) => downloads.push(file));
  await arcade.click("Records", "Files", "Export");
  await arcade.expectNotice("Nothing was exported");
  expect(downloads).toEqual([]);
  await page.evaluate(() => Object.assign(window, { unreadable: false }).unreadable);
  await arcade.click("Close", "Continue Blocks");
  expect(await arcade.state()).toMatchObject({ time: 1500 });
});

test("with the clock set back, the run that was played last is still the saved one", async ({
  arcade,
  page,
}) => {
  await arcade.setDate("2027-01-15T13:00Z");
  await arcade.open("game=tag&mode=cga");
  await arcade.scoreInTag(1);
  await expect.poll(() => arcade.rows("records")).toMatchObject([{ status: "won" }]);
  await arcade.setDate("2027-01-15T12:00Z");
  await arcade.reload();
  await arcade.send({ command: "resume" });
  await arcade.advance(2000);
  await arcade.click("Pause");
  await arcade.reload();
  expect(await arcade.state()).toMatchObject({ time: 2000, paused: true });
  await arcade.click("Leave", "Records", "Latest");
  await expect(page.getByRole("button", { name: /Jan 2027/ })).toHaveText([
    /Unfinished.*12:00/,
    /13:00/,
  ]);
});

test("a run that was exported unfinished and then finished is listed once, on either device", async ({
  arcade,
  browser,
}) => {
  await playAndLeave(arcade, "game=tag&mode=cga", 2000);
  const early = await arcade.export();
  await arcade.click("Continue Tag");
  await arcade.advance(2000);
  await arcade.keys("KeyQ");
  await arcade.advance(400);
  await arcade.click("Games");
  await arcade.import(early);
  const late = await arcade.export();
  expect(runsIn(late)).toMatchObject([{ status: "won" }]);

  const other = new arcade.constructor(await browser.newPage(), arcade.site);
  await other.open();
  for (const text of [early, late]) await other.import(text);
  expect(await other.export()).toBe(late);
  await other.page.close();
});

test("an import with later runs of the mode leaves the saved run and its replay alone", async ({
  arcade,
}) => {
  const { seed } = await playAndLeave(arcade, "game=blocks&mode=marathon", 1500);
  const [own] = runsIn(await arcade.export());
  const later = Array.from({ length: 25 }, (_, i) => ({
    ...own,
    id: `later-${i}`,
    date: own.date + 1e9 + i,
    score: 100 + i,
    status: "lost",
    tail: undefined,
  }));
  await arcade.import(
    `cellcade-export 1\n${later.map((row) => `records ${JSON.stringify(row)}\n`).join("")}end`,
  );
  await arcade.reload();
  await arcade.click("Continue Blocks");
  expect(await arcade.state()).toMatchObject({ seed, time: 1500 });
});

test("a reload keeps the ghost of a race, before the start and after it", async ({
  arcade,
  page,
}) => {
  const { replay, seed } = cli(["run", "--replay"], {
    game: "tag",
    mode: "cga",
    seed: 5,
    inputs: [[4000, "end"]],
  });
  await arcade.open(`#replay=${replay}`);
  await arcade.click("Beat this");
  await arcade.reload();
  await arcade.click("Start");
  await arcade.advance(2000);
  await arcade.reload();
  expect(await arcade.send({ command: "resume" })).toMatchObject({ seed, time: 2000 });
  await expect(page.getByText("Ghost 2")).toBeVisible();
  await arcade.click("Pause", "Leave", "Continue Tag");
  await expect(page.getByText("Ghost 2")).toBeVisible();
});

test("a reload on the start card keeps the day's challenge", async ({ arcade }) => {
  await arcade.open();
  await arcade.click("Play today's challenge");
  const before = await arcade.state();
  await arcade.reload();
  expect(await arcade.state()).toEqual(before);
});

test("a reload on the start card keeps one's own level", async ({ arcade }) => {
  await arcade.open();
  await arcade.click("Levels");
  await arcade.upload("Open a file", readFileSync("tests/stored/level-1.txt"));
  await expect(arcade.button("Start")).toBeVisible();
  const { seed: _seed, ...before } = await arcade.state();
  await arcade.reload();
  expect(await arcade.state()).toMatchObject(before);
});

for (const [what, practise] of Object.entries({
  "a rewind": (arcade) => arcade.keys("Backspace"),
  "a slowing": (arcade) => arcade.send({ command: "set", speed: 50 }),
  "a program's input": (arcade) => arcade.send({ command: "input", control: "up" }),
})) {
  test(`a best that was earned before ${what} stands`, async ({ arcade, page }) => {
    await playAndLeave(arcade, "game=tag&mode=cga", 4000);
    await arcade.click("Continue Tag");
    await arcade.advance(1100);
    await practise(arcade);
    await arcade.advance(1400);
    expect(await arcade.state()).toMatchObject({ ranked: false });
    await arcade.click("Pause", "Leave");
    await arcade.reload();
    await arcade.click("Continue Tag");
    expect(await arcade.state()).toMatchObject({ ranked: false });
    await expect(page.getByText("Best 4")).toBeVisible();
  });
}

test("a run that has reached 2,000,000 inputs is over, and is not offered again", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  // Each tap is two inputs, and a command has room for 930,000 of them.
  await page.evaluate(async () => {
    const send = (command) => window.cellcade.send(command);
    await send({
      command: "start",
      game: "snake",
      mode: "console",
      inputs: Array(930_000).fill([1, "up"]),
      until: 1,
    });
    await send({ command: "resume" });
    for (let taps = 930_000; taps < 1_000_000; taps++)
      await send({ command: "input", control: "up" });
  });
  await arcade.advance(1000);
  await arcade.click("Games");
  await expect(arcade.button("Play Snake")).toBeVisible();
  await arcade.reload();
  await expect(arcade.button("Play Snake")).toBeVisible();
});
