// Years of play cost no more than a week of it. These count work; scripts/bench times it.
import { exportOf, firstDatabaseOf, madeUpRuns } from "../bench/browser/history.js";
import { expect, test } from "./fixtures.js";

const COUNT = 5000;
const RUNS = madeUpRuns(COUNT, Date.parse("2026-01-01"));

// Counts the rows that are read from storage, and the characters that are written to it.
function meterStorage() {
  window.meter = { read: 0, written: 0 };
  const { prototype } = IDBObjectStore;
  for (const method of ["get", "getAll", "openCursor"]) {
    const original = prototype[method];
    prototype[method] = function (...given) {
      const request = original.apply(this, given);
      request.addEventListener("success", () => {
        window.meter.read += [request.result ?? []].flat().length;
      });
      return request;
    };
  }
  const { put } = prototype;
  prototype.put = function (row) {
    window.meter.written += JSON.stringify(row).length;
    return put.call(this, row);
  };
}

/** What the meter has counted since it was last read. */
const readMeter = (page) =>
  page.evaluate(() => {
    const counted = { ...window.meter };
    Object.assign(window.meter, { read: 0, written: 0 });
    return counted;
  });

async function expectTotal(arcade, runs) {
  await arcade.click("Records", "Progress");
  const shown = () =>
    arcade.advance(0).then(() => arcade.frame.getByText("All games").textContent());
  await expect.poll(shown, { timeout: 120_000 }).toContain(`: ${runs.toLocaleString("en")} runs`);
  await arcade.click("Close");
}

/** The total is shown before the last runs are archived, so only storage can say when they are. */
async function expectArchived(arcade) {
  const unarchived = async () => (await arcade.rows("records")).length;
  await expect.poll(unarchived, { timeout: 120_000 }).toBeLessThan(200);
}

// Holds the transaction that archives the third batch of runs open for as long as the page lives.
function stallArchiving() {
  const { transaction } = IDBDatabase.prototype;
  let batches = 0;
  IDBDatabase.prototype.transaction = function (stores, mode) {
    const made = transaction.call(this, stores, mode);
    const holdOpen = () => {
      made.objectStore("tallies").count().onsuccess = holdOpen;
    };
    if (mode === "readwrite" && stores.includes("archive") && ++batches === 3) {
      made.objectStore("archive").count().onsuccess = () => {
        window.stalled = true;
        holdOpen();
      };
    }
    return made;
  };
}

test.beforeEach(({ page }) => page.addInitScript(meterStorage));

test("a visit reads only the runs that can be shown, so no frame has more to look through", async ({
  arcade,
  page,
}) => {
  await arcade.inherit(firstDatabaseOf(RUNS));
  await arcade.open();
  await expectArchived(arcade);
  for (const query of ["game=snake", ""]) {
    await arcade.open(query);
    await expect(page.getByText(/90,?000/).first()).toBeVisible();
    expect((await readMeter(page)).read).toBeLessThan(200);
  }
  await expectTotal(arcade, COUNT);
  expect((await arcade.export()).replace(/^settings \{"id":"earned\..*\n/gm, "")).toBe(
    exportOf(RUNS),
  );
});

test("two tabs that tidy the same history count each run once", async ({ arcade }) => {
  await arcade.inherit(firstDatabaseOf(RUNS));
  const [other] = await Promise.all([arcade.tab(""), arcade.open()]);
  await expectArchived(arcade);
  for (const tab of [arcade, other]) {
    await tab.reload();
    await expectTotal(tab, COUNT);
  }
});

test("a tab that is closed while it tidies loses no run, and counts none twice", async ({
  arcade,
  context,
}) => {
  await arcade.inherit(firstDatabaseOf(RUNS));
  const closing = await context.newPage();
  await closing.addInitScript(stallArchiving);
  await closing.goto(arcade.site);
  await closing.waitForFunction(() => window.stalled);
  await closing.close();
  await arcade.open();
  await expectArchived(arcade);
  await expectTotal(arcade, COUNT);
});

test("a return to the tab reads only what has changed", async ({ arcade, page }) => {
  await arcade.inherit(firstDatabaseOf(RUNS.slice(0, 50)));
  await arcade.open();
  await readMeter(page);
  const other = await arcade.tab("");
  await other.scoreInTag(1);
  await expect
    .poll(() => other.rows("records"))
    .toContainEqual(expect.objectContaining({ status: "won" }));
  await page.evaluate(() => {
    document.dispatchEvent(new Event("visibilitychange"));
    dispatchEvent(new Event("focus"));
  });
  await expectTotal(arcade, 51);
  expect((await readMeter(page)).read).toBe(1);
});

test("a long import of older runs shows its progress, writes each once, and adds nothing twice", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.import(exportOf(madeUpRuns(100, Date.parse("2026-06-01"))));
  await page.evaluate(() => {
    window.percents = new Set();
    new MutationObserver((changes) => {
      for (const { target } of changes) window.percents.add(target.ariaValueNow);
    }).observe(document, { subtree: true, attributeFilter: ["aria-valuenow"] });
  });
  await readMeter(page);
  await arcade.import(exportOf(RUNS));
  expect(await page.evaluate(() => window.percents.size)).toBeGreaterThan(2);
  expect((await readMeter(page)).written).toBeLessThan(exportOf(RUNS).length * 1.2);
  await arcade.import(exportOf(RUNS.slice(0, 1000)));
  await expectTotal(arcade, COUNT + 100);
});

test("a command on a paused run costs as little after an hour as after a minute", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  const costs = [];
  for (const until of [60_000, 3_600_000]) {
    const inputs = Array.from({ length: until / 400 }, (_, i) => [i * 400, "cw"]);
    await arcade.start({ game: "blocks", mode: "zen", inputs, until });
    await readMeter(page);
    for (let i = 0; i < 100; i++)
      await page.evaluate(() => window.cellcade.send({ command: "input", control: "cw" }));
    costs.push((await readMeter(page)).written);
  }
  expect(costs[1]).toBeLessThan(costs[0] * 1.5);
  const before = await arcade.send({ command: "input", control: "left" });
  await arcade.reload();
  expect(await arcade.state()).toEqual(before);
});
