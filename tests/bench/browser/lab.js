// What the measurements share: Chromium, the sites, and rows of the table.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../../scripts/lib/chromium.js";
import { compress } from "../../../scripts/lib/packing.js";
import { serve } from "../../../scripts/lib/server.js";
import { installProbe } from "./probe.js";

/** @import { Page } from "@playwright/test" */

const FRAMES = 120;

export const BASELINE_FILES = ["index.html", "baseline.js", "baseline.wasm"].map(
  (name) => `build/baseline/${name}`,
);
for (const file of BASELINE_FILES) writeFileSync(`${file}.br`, compress(readFileSync(file)).br);

// An isolated page gets a finer timer.
const headers = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};
export const site = await serve("dist", { headers, compressed: true });
export const baseline = await serve("build/baseline", { headers, compressed: true });
/** The first release, as scripts/bench has built it. It stands in for what a weak phone can do. */
export const FIRST_RELEASE = "build/release-7553ca0";
export const firstRelease = await serve(`${FIRST_RELEASE}/dist`, { headers });
const browser = await chromium.launch(launchOptions());

export async function closeLab() {
  await browser.close();
  site.close();
  baseline.close();
  firstRelease.close();
}

/**
 * @template T
 * @param {(page: Page) => Promise<T>} use gets a page with nothing cached or stored
 * @param {import("@playwright/test").BrowserContextOptions} [screen]
 * @returns {Promise<T>}
 */
export async function inFreshPage(use, screen = { viewport: { width: 640, height: 480 } }) {
  const context = await browser.newContext({ ...screen, serviceWorkers: "block" });
  const page = await context.newPage();
  await page.addInitScript(installProbe);
  return use(page).finally(() => context.close());
}

/**
 * @param {Page} page
 * @param {string} url
 */
export async function open(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => probe.firstFrameAt > 0, null, { polling: 50 });
}

/**
 * Opens the site with the setting that keeps every effect, however slow the frames are.
 * @param {Page} page
 */
export async function openWithAllEffects(page) {
  await open(page, site.url);
  for (const name of ["Settings", "Look", "Scenery: Full", "Close"]) {
    await page.locator("button.twin").getByText(name, { exact: true }).press("Enter");
  }
}

/**
 * @param {string} words after `cellcade bot`
 * @param {string} [checkout] whose command line plays it
 * @returns {{replay: string, time: number}}
 */
export function botRun(words, checkout = ".") {
  const options = { encoding: /** @type {const} */ ("utf8"), maxBuffer: 1 << 26 };
  return JSON.parse(
    execFileSync(`${checkout}/build/native/cellcade`, ["bot", ...words.split(" ")], options),
  );
}

/**
 * @param {Page} page
 * @param {string} load
 * @returns {Promise<number>} how many milliseconds it took to recompute
 */
export async function watch(page, load) {
  const ms = await page.evaluate(async (text) => {
    const before = performance.now();
    await window.cellcade.send({ command: "replay", load: text });
    return performance.now() - before;
  }, load);
  await page.evaluate(() => probe.nextFrames(2));
  return ms;
}

/**
 * @param {Page} page
 * @param {() => Promise<void>} [cue] puts the scene at its start
 * @returns {Promise<number>} milliseconds of the main thread's own time
 */
export async function scriptTimeAFrame(page, cue) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const seconds = metrics.find(({ name }) => name === "ScriptDuration")?.value ?? Number.NaN;
    return [seconds * 1000, await page.evaluate(() => probe.frames)];
  };
  await cue?.();
  await page.evaluate((count) => probe.nextFrames(count), FRAMES);
  await cue?.();
  const before = await read();
  await page.evaluate((count) => probe.nextFrames(count), FRAMES);
  const [ms, frames] = (await read()).map((value, i) => value - before[i]);
  if (frames < FRAMES - 1) throw new Error(`only ${frames} frames were drawn at ${page.url()}`);
  return ms / frames;
}

/**
 * @param {Page} page
 * @param {() => Promise<void>} cue puts the scene at its start
 * @returns {Promise<number>} milliseconds from one frame to the next, drawing and all
 */
export async function wholeFrameTime(page, cue) {
  await cue();
  return page.evaluate(async (count) => {
    await probe.nextFrames(count / 6);
    const [started, drawn] = [performance.now(), probe.frames];
    await probe.nextFrames(count / 2);
    if (probe.frames - drawn < count / 2 - 1) throw new Error("the scene has stopped");
    return (performance.now() - started) / (count / 2);
  }, FRAMES);
}

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** @param {string[]} cells the measure, its figure and its target */
export function row(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}
