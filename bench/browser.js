// Measures the built site in Chromium, and prints rows of the performance table.
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { serve } from "../scripts/lib/server.js";

/**
 * Runs in the page. Plays a scenario in frames of a 60 Hz display without drawing them, and times
 * each: the rules, the bot and one `state` command. Runs repeat exactly, so the least of several
 * times for one frame is its cost without the machine's noise.
 * @param {object} scenario
 * @returns {Promise<number[]>} milliseconds
 */
async function timeFrames(scenario) {
  const { cellcade } =
    /** @type {{cellcade: {send(command: object): Promise<{status: string}>}}} */ (
      /** @type {unknown} */ (window)
    );
  const realNow = Performance.prototype.now.bind(performance);
  let now = Math.ceil(realNow());
  performance.now = () => now;
  /** @type {number[]} */
  const least = [];
  for (let round = 0; round < 5; round++) {
    let state = await cellcade.send({ command: "start", ...scenario });
    for (let frame = 0; frame < 3600 && state.status === "playing"; frame++) {
      now += 17;
      const before = realNow();
      state = await cellcade.send({ command: "state" });
      least[frame] = Math.min(least[frame] ?? Infinity, realNow() - before);
    }
  }
  return least;
}

// An isolated page gets a finer timer.
const site = await serve("dist", {
  headers: {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  },
});
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 320, height: 400 } });
await page.goto(site.url);

for (const [game, mode, strength, target] of [["blocks", "versus", 5, "1 ms at most"]]) {
  /** @type {number[]} */
  const frames = [];
  for (let seed = 0; seed < 5; seed++) {
    frames.push(...(await page.evaluate(timeFrames, { game, mode, seed, options: { strength } })));
  }
  const mean = frames.reduce((sum, ms) => sum + ms) / frames.length;
  const value = `${mean.toFixed(2)} ms mean, ${Math.max(...frames).toFixed(2)} ms worst of ${frames.length}`;
  console.log(
    `| Wasm: a frame's thinking in ${game}/${mode}, top strength | ${value} | ${target} |`,
  );
}
await browser.close();
site.close();
