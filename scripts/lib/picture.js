// Photographs the built site while its bots play. Each game's page gets a link preview and a poster
// for its loading page, and the home page gets the same of all the games together.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { installClock } from "../../tests/browser/clock.js";
import { launchOptions } from "./chromium.js";
import { readPages } from "./pages.js";
import { serve } from "./server.js";

/** @import { Page } from "./pages.js" */

// This is the size that sites with link previews ask for.
const PREVIEW = { width: 1200, height: 630 };
const POSTER = { width: 320, height: 168 };
// The home page's picture has this many games in a row, each in an upright frame.
const COLUMNS = 4;
const UPRIGHT = { width: 560, height: 588 };

/**
 * The options and the moment of each game's demo that are worth showing.
 * @type {Record<string, {query: string, ms: number}>}
 */
const SHOTS = {
  blocks: { query: "seed=1", ms: 48_300 },
  snake: { query: "seed=3", ms: 62_000 },
  bricks: { query: "level=7&seed=3", ms: 9000 },
  tag: { query: "mode=survival&seed=3", ms: 30_000 },
  mines: { query: "size=2&seed=3", ms: 9000 },
  merge: { query: "seed=3", ms: 70_000 },
  flap: { query: "seed=3", ms: 12_300 },
  five: { query: "seed=3", ms: 16_000 },
};

const site = await serve("dist");
const browser = await chromium.launch(launchOptions());

/**
 * @param {string} game
 * @param {{width: number, height: number}} viewport
 * @returns {Promise<string>} an img element
 */
async function photograph(game, viewport) {
  const { query, ms } = SHOTS[game] ?? { query: "seed=1", ms: 10_000 };
  const page = await browser.newPage({ viewport, colorScheme: "dark" });
  await page.addInitScript(installClock);
  await page.goto(`${site.url}?demo=on&hud=minimal&game=${game}&${query}`);
  await page.locator("[data-field]").waitFor();
  // Frames this far apart are quick to get through, and do not make the page think itself slow.
  await page.evaluate(`testClock.advance(${ms - 400}, 200); testClock.advance(400, 20)`);
  const png = await page.screenshot({ timeout: 120_000 });
  await page.close();
  return `<img src="data:image/png;base64,${png.toString("base64")}" style="width: 100%">`;
}

/**
 * Lays the images out in a grid, and writes that as the page's two pictures.
 * @param {Page} page
 * @param {string[]} images
 */
async function writePictures({ folder }, images) {
  const sheet = await browser.newPage({ viewport: PREVIEW });
  const columns = `repeat(${Math.min(COLUMNS, images.length)}, 1fr)`;
  const style = `margin: 0; overflow: hidden; display: grid; grid: auto / ${columns}`;
  await sheet.setContent(`<body style="${style}">${images.join("")}</body>`);
  await sheet.screenshot({ path: join(folder, "preview.jpg"), quality: 85 });
  const session = await sheet.context().newCDPSession(sheet);
  const clip = { x: 0, y: 0, ...PREVIEW, scale: POSTER.width / PREVIEW.width };
  const poster = await session.send("Page.captureScreenshot", {
    format: "webp",
    quality: 35,
    clip,
  });
  await writeFile(join(folder, "poster.webp"), Buffer.from(poster.data, "base64"));
  await sheet.close();
}

try {
  const [home, ...games] = await readPages("build/web");
  const upright = [];
  for (const page of games) {
    await writePictures(page, [await photograph(page.game, PREVIEW)]);
    upright.push(await photograph(page.game, UPRIGHT));
  }
  await writePictures(home, upright);
} finally {
  await browser.close();
  site.close();
}
