// The site against the baseline and the first release. Their rounds are interleaved, so that both meet the same machine.
import { readFileSync } from "node:fs";
import { weigh } from "../../../scripts/lib/packing.js";
import {
  BASELINE_FILES,
  baseline,
  botRun,
  FIRST_RELEASE,
  firstRelease,
  inFreshPage,
  median,
  open,
  openWithAllEffects,
  row,
  scriptTimeAFrame,
  site,
  watch,
  wholeFrameTime,
} from "./lab.js";

const ROUNDS = 5;

/**
 * @param {(() => Promise<number>)[]} measures
 * @param {number} [rounds]
 * @returns {Promise<number[]>} the median of each
 */
async function interleave(measures, rounds = ROUNDS) {
  /** @type {number[][]} */
  const results = measures.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) results[index].push(await measure());
  }
  return results.map(median);
}

/** @type {(ours: number, theirs: number, unit: string, digits: number) => string} */
const compared = (ours, theirs, unit, digits) =>
  `${ours.toFixed(digits)} ${unit} against ${theirs.toFixed(digits)}: ${(ours / theirs).toFixed(2)}×`;

export async function download() {
  const ours = JSON.parse(readFileSync("build/web/download.json", "utf8"));
  const budget = JSON.parse(readFileSync("tests/bench/budget.json", "utf8"));
  const theirs = weigh(BASELINE_FILES.map((file) => readFileSync(file)));
  row(
    "Download to first play, Brotli",
    compared(ours.brotli / 1000, theirs.brotli / 1000, "kB", 1),
    `${budget.brotli / 1000} kB`,
  );
  row("The same with gzip", compared(ours.gzip / 1000, theirs.gzip / 1000, "kB", 1), "");
}

export async function start() {
  /**
   * @param {string} url
   * @param {"firstFrameAt" | "posterAt"} [moment]
   */
  const timeOf =
    (url, moment = "firstFrameAt") =>
    () =>
      inFreshPage(async (page) => {
        const session = await page.context().newCDPSession(page);
        const throughput = 1_600_000 / 8;
        await session.send("Network.enable");
        await session.send("Network.emulateNetworkConditions", {
          offline: false,
          latency: 150,
          downloadThroughput: throughput,
          uploadThroughput: throughput,
        });
        await open(page, url);
        return page.evaluate((name) => probe[name], moment);
      });
  const blocks = `${site.url}?game=blocks`;
  const [theirs, game, home, poster, ownPoster] = await interleave([
    timeOf(baseline.url),
    timeOf(blocks),
    timeOf(site.url),
    timeOf(blocks, "posterAt"),
    timeOf(`${site.url}blocks/`, "posterAt"),
  ]);
  row(
    "The game's poster on screen at 1.6 Mbit/s and 150 ms",
    `${poster.toFixed(0)} ms`,
    "1 s; aim 0.5 s",
  );
  row("The same on the game's own page", `${ownPoster.toFixed(0)} ms`, "");
  row("First playable frame on that line", compared(game, theirs, "ms", 0), "1.4×; aim 1.1×");
  row("The same for the home screen", compared(home, theirs, "ms", 0), "");
}

// Each is watched from 15 seconds before the end of a bot's run.
const BUSIEST_SCENES = [
  ["Blocks, two wells", "blocks versus --strength 5 --seed 1"],
  ["Snake, filling the field", "snake garden"],
  ["Bricks, the last level", "bricks campaign --level 30 --until 40000"],
  ["Tag, survival near its end", "tag survival --seed 1"],
];

// The first release has no twists, so this scene is compared only with the baseline.
const DARK_SCENE = ["Snake, in darkness", "snake garden --darkness 1 --until 60000"];

export async function frames() {
  const scenes = [...BUSIEST_SCENES, DARK_SCENE];
  const measures = scenes.map(([, words]) => {
    const { replay, time } = botRun(words);
    return () =>
      inFreshPage(async (page) => {
        await openWithAllEffects(page);
        await watch(page, replay);
        return scriptTimeAFrame(page, () => page.evaluate((ms) => probe.seek(ms), time - 15_000));
      });
  });
  const plain = () =>
    inFreshPage((page) => open(page, baseline.url).then(() => scriptTimeAFrame(page)));
  const [theirs, ...ours] = await interleave([plain, ...measures]);
  for (const [index, [name]] of scenes.entries()) {
    row(`Script time a frame: ${name}`, compared(ours[index], theirs, "ms", 2), "1.25×; aim 0.7×");
  }
}

export async function drawing() {
  const screens = {
    "1280×720": { viewport: { width: 1280, height: 720 } },
    "390×844 at 2×": { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 },
  };
  for (const [size, screen] of Object.entries(screens)) {
    for (const [name, words] of BUSIEST_SCENES) {
      // The first release cannot read today's replays, but today's site can read its.
      const { replay, time } = botRun(words, FIRST_RELEASE);
      /** @param {(page: import("@playwright/test").Page) => Promise<void>} openSite */
      const timeOf = (openSite) => () =>
        inFreshPage(async (page) => {
          await openSite(page);
          await watch(page, replay);
          return wholeFrameTime(page, () => page.evaluate((ms) => probe.seek(ms), time - 15_000));
        }, screen);
      const [theirs, ours] = await interleave(
        [timeOf((page) => open(page, `${firstRelease.url}?game=tag`)), timeOf(openWithAllEffects)],
        3,
      );
      row(`Whole frame at ${size}: ${name}`, compared(ours, theirs, "ms", 1), "1.5×");
    }
  }
}
