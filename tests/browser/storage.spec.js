// Saved runs and records in real IndexedDB: reloads, crashes, tabs, and storage that fails.
import { expect, test } from "./fixtures.js";

const statuses = async (arcade) => (await arcade.rows("records")).map((row) => row.status);

test("the best score, the mode and the settings survive a reload", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { askedToPersist: true });
  });
  await arcade.open();
  await arcade.click("Settings", "Touch", "Buttons: On", "Game");
  await page.getByRole("slider", { name: "Speed" }).fill("200");
  await arcade.click("Close", "Tag modes", "CGA", "Play CGA");
  await arcade.scoreInTag(1);
  await expect.poll(() => statuses(arcade)).toEqual(["won"]);
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);

  await arcade.open();
  await expect(page.getByText("Best 2")).toBeVisible();
  await arcade.click("Play Tag");
  expect(await arcade.state()).toMatchObject({ mode: "cga", speed: 200 });
  await expect(arcade.control("dash")).toBeVisible();
});

test("a setting in the URL is not stored", async ({ arcade }) => {
  await arcade.open("game=tag&mode=cga&speed=200&controls=on");
  await arcade.scoreInTag(1);
  await expect.poll(() => statuses(arcade)).toEqual(["won"]);
  expect(await arcade.rows("settings")).toEqual([]);
});

for (const [game, title] of [
  ["blocks", "Blocks"],
  ["snake", "Snake"],
  ["bricks", "Bricks"],
  ["tag", "Tag"],
]) {
  test(`a reload in mid-run finds ${game} paused where it was`, { tag: "@quick" }, async ({
    arcade,
    page,
  }) => {
    await arcade.open(`game=${game}`);
    await arcade.send({ command: "resume" });
    for (const key of ["Space", "ArrowLeft", "ArrowUp"]) {
      await page.keyboard.press(key);
      await arcade.advance(470);
    }
    const before = await arcade.state();
    expect(before).toMatchObject({ status: "playing", time: 1410 });
    await arcade.reload();
    await expect(arcade.dialog("Paused")).toBeVisible();
    expect(await arcade.state()).toEqual({ ...before, paused: true });

    await page.goto(arcade.site);
    await arcade.click(`Continue ${title}`);
    await arcade.advance(1100);
    expect(await arcade.state()).toMatchObject({ seed: before.seed, time: 1510, ranked: true });
    await expect.poll(() => statuses(arcade)).toEqual(["playing"]);
  });
}

test("a reload that comes on the heels of a save loses nothing", async ({ arcade, page }) => {
  await arcade.open("game=blocks&mode=zen");
  for (let round = 0; round < 3; round++) {
    await arcade.start({ game: "blocks", mode: "zen" });
    await arcade.advance(900);
    await arcade.rows("records");
    const loaded = page.waitForEvent("load");
    // A run is saved once a second, so one save is under way when the page closes.
    await page.evaluate(() => {
      window.testClock.advance(500);
      location.reload();
    });
    await loaded;
    await arcade.loaded();
    expect(await arcade.state()).toMatchObject({ time: 1400, paused: true });
  }
});

test("a page that dies without warning has lost less than two seconds", async ({
  arcade,
  page,
}) => {
  await arcade.open("game=blocks&mode=zen", { realTime: true });
  for (let piece = 0; piece < 4; piece++) await page.keyboard.press("Space", { delay: 200 });
  await expect.poll(async () => (await arcade.state()).time).toBeGreaterThan(4000);
  // To storage, a killed page is one that writes nothing more, whatever its handlers try.
  const before = await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {};
    IDBObjectStore.prototype.delete = () => {};
    return window.cellcade.send({ command: "state" });
  });
  await page.close();
  const after = await (await arcade.tab("game=blocks")).state();
  expect(after).toMatchObject({ mode: "zen", paused: true, board: before.board, pieces: 4 });
  expect(after.time).toBeGreaterThan(before.time - 2000);
});

test("two tabs add to each other's records, and each hears of the other's", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  const stale = await arcade.tab("");
  await arcade.scoreInTag(3);
  await stale.scoreInTag(1);
  await expect.poll(() => statuses(arcade)).toEqual(["won", "won"]);
  await arcade.click("Games", "Records", "Best");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(page.getByRole("button", { name: /^\d\. / })).toHaveText([/^1\. 3,/, /^2\. 1,/]);
});

test("two tabs that go on with one run fork it", async ({ arcade, page }) => {
  await arcade.open("game=blocks&mode=zen");
  await arcade.keys("Space");
  await arcade.advance(1000);
  const other = await arcade.tab("game=blocks");
  await page.keyboard.press("Space");
  await arcade.advance(2000);
  await other.send({ command: "resume" });
  await other.advance(500);
  await other.send({ command: "pause" });
  await expect
    .poll(async () => (await arcade.rows("records")).map((row) => row.time))
    .toEqual([3000, 1500]);
});

test("damaged and newer rows are set aside untouched, and the rest loads", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.scoreInTag(2);
  const odd = [
    { id: "a", version: 2, table: "tag/cga", score: 9000 },
    { id: "b", version: 1, table: 7, score: 10n },
  ];
  const newer = { id: "sound", version: 2, value: { level: 3 } };
  await arcade.rows("records", odd);
  await arcade.rows("settings", [newer, { id: "speed", version: 1, value: [1] }]);
  await arcade.open();
  await expect(arcade.notice("set aside untouched")).toBeVisible();
  await arcade.send({ command: "set", speed: 150, sound: "off" });
  await arcade.click("Records", "Best");
  await expect(page.getByRole("button", { name: /^\d\. / })).toHaveText([/^1\. 2,/]);
  expect((await arcade.rows("records")).slice(1)).toEqual(odd);
  const settings = await arcade.rows("settings");
  expect(settings.map((row) => row.value)).toEqual(["4", newer.value, "150", [1]]);
});

// Stands for a disk with room for `window.room` replays, or with -1, for nothing at all.
function limitRoom() {
  const { put, delete: remove } = IDBObjectStore.prototype;
  const replays = new Set();
  window.room = Infinity;
  IDBObjectStore.prototype.put = function (row) {
    const grows = this.name === "replays" && !replays.has(row.id);
    if (window.room < 0 || (grows && replays.size >= window.room)) {
      throw new DOMException("full", "QuotaExceededError");
    }
    if (grows) replays.add(row.id);
    return put.call(this, row);
  };
  IDBObjectStore.prototype.delete = function (id) {
    if (this.name === "replays") replays.delete(id);
    return remove.call(this, id);
  };
}

test("when storage is full, old replays go before any record", async ({ arcade, page }) => {
  await page.addInitScript(limitRoom);
  await arcade.open();
  const play = async (room, points) => {
    await page.evaluate((value) => Object.assign(window, { room: value }).room, room);
    await arcade.scoreInTag(points);
    await expect.poll(() => statuses(arcade)).toEqual(Array(points).fill("won"));
    return (await arcade.rows("replays")).map((row) => row.id);
  };
  await play(2, 1);
  const [, second] = await play(2, 2);
  expect(await play(2, 3)).toEqual([second, expect.any(String)]);
  await arcade.expectNotice("old replays were removed");
  expect(await play(0, 4)).toEqual([]);
  await arcade.expectNotice("records are kept, but new replays");
  await arcade.click("Games", "Records", "Files");
  expect((await arcade.download("Export")).text.match(/^replays /gm)).toHaveLength(4);
});

test("with no room at all, play goes on, and what waited is stored once there is", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(limitRoom);
  await arcade.open();
  await page.evaluate(() => Object.assign(window, { room: -1 }).room);
  await arcade.scoreInTag(2);
  await arcade.expectNotice("Storage is full: records, runs and levels last only");
  await expect(page.getByText("New best!")).toBeVisible();
  expect(await statuses(arcade)).toEqual([]);
  await page.evaluate(() => Object.assign(window, { room: 9 }).room);
  await arcade.scoreInTag(1);
  await expect.poll(() => statuses(arcade)).toEqual(["won", "won"]);
});

test("with storage blocked, runs can still be continued and watched", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("no", "SecurityError");
    };
  });
  await arcade.open("game=tag&mode=cga");
  await expect(arcade.notice("Storage is blocked")).toBeVisible();
  await arcade.click("Start");
  await arcade.advance(2000);
  await arcade.click("Pause", "Leave", "Continue Tag");
  await arcade.advance(2000);
  await arcade.keys("KeyQ");
  await arcade.advance(400);
  await arcade.click("Games", "Records", "Best", /^1\. 3,/, "Watch");
  expect(await arcade.state()).toMatchObject({ watching: true, mode: "cga" });
});
