// What is measured of the site alone.
import { installClock } from "../../browser/clock.js";
import { botRun, median, open, row, site, watch } from "./lab.js";

/** @import { Page } from "@playwright/test" */
/** @import { Scenario } from "../../../web/embed/types.js" */

/** @param {Page} page */
export async function rest(page) {
  /** @param {number} settleMs */
  const framesInASecond = async (settleMs) => {
    await page.waitForTimeout(settleMs);
    const before = await page.evaluate(() => probe.frames);
    await page.waitForTimeout(1000);
    return (await page.evaluate(() => probe.frames)) - before;
  };
  await open(page, site.url);
  const home = await framesInASecond(5500);
  await page.evaluate(() => window.cellcade.send({ command: "start", game: "bricks" }));
  await page.keyboard.press("Escape");
  const paused = await framesInASecond(500);
  await open(page, `${site.url}?game=tag&demo=on`);
  await page.evaluate(
    () => Object.assign(document.body.style, { transform: "translateY(200vh)" }) && 0,
  );
  const away = await framesInASecond(500);
  row(
    "Frames in a second: resting at home, paused, off screen",
    `${home}, ${paused}, ${away}`,
    "0",
  );
}

/** @param {Page} page */
export async function replays(page) {
  await open(page, `${site.url}?game=tag`);
  let worst = 0;
  for (const mode of ["blocks zen", "snake garden", "bricks campaign"]) {
    await watch(page, botRun(`${mode} --until 600000`).replay);
    const times = await page.evaluate(() =>
      Array.from({ length: 100 }, (_, i) => {
        const before = performance.now();
        probe.seek((i * 370_700) % 600_000);
        return performance.now() - before;
      }),
    );
    worst = Math.max(worst, ...times);
  }
  row(
    "Seek in a 10-minute replay, in wasm",
    `${worst.toFixed(1)} ms, the worst of 300`,
    "one frame",
  );

  const pair = [360_000, 3_600_000].map((until) => botRun(`blocks zen --until ${until}`).replay);
  /** @type {number[][]} */
  const [short, long] = [[], []];
  for (let round = 0; round < 5; round++) {
    short.push(await watch(page, pair[0]));
    long.push(await watch(page, pair[1]));
  }
  const figure = `${median(long).toFixed(0)} ms against ${median(short).toFixed(0)}: ${(median(long) / median(short)).toFixed(1)}×`;
  row("Recomputing an hour of Blocks against 6 minutes, in wasm", figure, "11×");
}

/** @param {Page} page */
export async function memory(page) {
  await page.setViewportSize({ width: 320, height: 400 });
  await page.addInitScript(installClock);
  await open(page, site.url);
  const sizes = [];
  for (const { id: game } of await page.evaluate(() =>
    window.cellcade.send({ command: "games" }),
  )) {
    const bytes = await page.evaluate(async (id) => {
      history.pushState(null, "", `?game=${id}&demo=on`);
      dispatchEvent(new Event("popstate"));
      const state = await window.cellcade.send({ command: "set", speed: 400 });
      if (!state?.demo) throw new Error("the demo did not start");
      for (let minute = 0; minute < 8; minute++) {
        testClock.advance(15_000, 240);
        await new Promise((resolve) => setTimeout(resolve));
      }
      return probe.memory?.buffer.byteLength ?? Number.NaN;
    }, game);
    sizes.push(bytes / 2 ** 20);
  }
  row(
    "Wasm memory after eight minutes of bot play in each game",
    `${sizes.join(", ")} MB`,
    "32 MB, not growing",
  );
}

/**
 * Runs in the page. Plays a scenario in frames of a 60 Hz display without drawing them, and times
 * each: the rules, the bot and one `state` command. Runs repeat exactly, so the least of several
 * times for one frame is its cost without the machine's noise.
 * @param {Scenario} scenario
 * @returns {Promise<number[]>} milliseconds
 */
async function timeThinking(scenario) {
  const realNow = Performance.prototype.now.bind(performance);
  let now = Math.ceil(realNow());
  performance.now = () => now;
  /** @type {number[]} */
  const least = [];
  for (let round = 0; round < 5; round++) {
    let status = (await window.cellcade.send({ command: "start", ...scenario })).status;
    for (let frame = 0; frame < 3600 && status === "playing"; frame++) {
      now += 17;
      const before = realNow();
      status = (await window.cellcade.send({ command: "state" }))?.status ?? "lost";
      const ms = realNow() - before;
      // The last frame files the run, which is not thinking.
      if (status === "playing") least[frame] = Math.min(least[frame] ?? Infinity, ms);
    }
  }
  return least;
}

/** @param {Page} page */
export async function thinking(page) {
  await open(page, `${site.url}?game=tag`);
  for (const [game, mode, strength] of /** @type {const} */ ([
    ["blocks", "versus", 5],
    ["snake", "duel", 3],
    ["tag", "match", 3],
  ])) {
    /** @type {number[]} */
    const frames = [];
    for (let seed = 0; seed < 3; seed++) {
      frames.push(
        ...(await page.evaluate(timeThinking, { game, mode, seed, options: { strength } })),
      );
    }
    const mean = frames.reduce((sum, ms) => sum + ms) / frames.length;
    const figure = `${mean.toFixed(2)} ms mean, ${Math.max(...frames).toFixed(2)} ms worst of ${frames.length}`;
    row(
      `A frame's rules and thinking in ${game}/${mode}, top strength`,
      figure,
      game === "blocks" ? "1 ms" : "",
    );
  }
}
