// What years of records cost: at the start, in a frame of the home screen, and in an import.
import { createDatabase, exportOf, firstDatabaseOf, madeUpRuns } from "./history.js";
import { inFreshPage, median, open, row, scriptTimeAFrame, site } from "./lab.js";

/** @import { Page } from "@playwright/test" */

const HELD = [0, 10_000, 50_000];
const IMPORTED = 15_000;
const ROUNDS = 5;

/**
 * @param {Page} page
 * @param {string} url
 * @returns {Promise<number>} milliseconds from the navigation to the first frame
 */
async function startUp(page, url) {
  await page.goto("about:blank");
  await open(page, url);
  return page.evaluate(() => probe.firstFrameAt);
}

/**
 * @param {() => Promise<number>} measure
 * @returns {Promise<number>}
 */
async function medianOf(measure) {
  const results = [];
  for (let round = 0; round < ROUNDS; round++) results.push(await measure());
  return median(results);
}

/**
 * Runs in the page. A version 1 database is tidied behind the first screen, and this waits for it.
 * @returns {Promise<number>} milliseconds since the navigation
 */
async function untilTidy() {
  /** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
  const answer = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await answer(indexedDB.open("cellcade:/"));
  while ((await answer(database.transaction("records").objectStore("records").count())) > 500) {
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
  database.close();
  return performance.now();
}

/**
 * Runs in the page. Drops an export on it, and waits for the report.
 * @param {string} text
 * @returns {Promise<number[]>} the milliseconds that it took, and those of its longest task
 */
async function timeImport(text) {
  let longest = 0;
  new PerformanceObserver((list) => {
    longest = Math.max(longest, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "export.txt"));
  const began = performance.now();
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  while (!document.body.textContent?.includes("Imported")) await probe.nextFrames(1);
  return [performance.now() - began, longest];
}

/**
 * @param {Page} page
 * @param {number} count
 * @returns {Promise<Record<string, number>>} milliseconds, by the name of their row
 */
async function measureWith(page, count) {
  const now = Date.now();
  await page.goto(`${site.url}licences.txt`);
  await page.evaluate(createDatabase, {
    name: "cellcade:/",
    ...firstDatabaseOf(madeUpRuns(count, now)),
  });
  const first = await startUp(page, `${site.url}?game=snake`);
  const tidy = await page.evaluate(untilTidy);
  const game = await medianOf(() => startUp(page, `${site.url}?game=snake`));
  const home = await medianOf(() => startUp(page, site.url));
  // The cards play on for as long as this parameter is there, so every frame is drawn.
  await open(page, `${site.url}?demo=on`);
  const frame = await medianOf(() => scriptTimeAFrame(page));
  /** @param {number} endDate */
  const importOf = async (endDate) => {
    await open(page, `${site.url}?game=snake`);
    return page.evaluate(timeImport, exportOf(madeUpRuns(IMPORTED, endDate)));
  };
  const [older, newer] = [await importOf(Date.UTC(2000, 0)), await importOf(Date.UTC(2050, 0))];
  return {
    "Start of `?game=snake`": game,
    "Start of the home screen": home,
    "Script time a frame at home": frame,
    [`Import of ${IMPORTED.toLocaleString("en")} older runs`]: older[0],
    "The same of newer runs": newer[0],
    "Longest task in either import": Math.max(older[1], newer[1]),
    "The one start that upgrades storage 1": first,
    "Until that visit has archived them": tidy,
  };
}

export async function records() {
  const results = [];
  for (const count of HELD) results.push(await inFreshPage((page) => measureWith(page, count)));
  const counts = HELD.map((count) => count.toLocaleString("en")).join(" / ");
  for (const name of Object.keys(results[0])) {
    const figures = results.map((it) => it[name].toFixed(it[name] < 10 && it[name] > 0 ? 2 : 0));
    row(
      `${name}, with ${counts} records`,
      `${figures.join(" / ")} ms`,
      name.startsWith("Start") ? "2× the first" : "",
    );
  }
}
