// Photographs the built site while its bots play, and lays the shots out: picture.js FILE.
import { chromium } from "@playwright/test";
import { installClock } from "../../tests/browser/clock.js";
import { launchOptions } from "./chromium.js";
import { serve } from "./server.js";

const SIZE = { width: 1280, height: 720 };
const GAP = 6;

/** Each shot is an address, and the moment of its demo that is worth showing. */
const SHOTS = [
  { query: "game=blocks&seed=1", ms: 48_300 },
  { query: "game=snake&seed=3", ms: 62_000 },
  { query: "game=bricks&level=7&seed=3", ms: 9000 },
  { query: "game=tag&mode=survival&seed=3", ms: 30_000 },
];

const site = await serve("dist");
const browser = await chromium.launch(launchOptions());

/**
 * @param {{query: string, ms: number}} shot
 * @returns {Promise<string>} an img element
 */
async function photograph({ query, ms }) {
  const page = await browser.newPage({ viewport: SIZE, colorScheme: "dark" });
  await page.addInitScript(installClock);
  await page.goto(`${site.url}?demo=on&${query}`);
  await page.locator("[data-field]").waitFor();
  // Frames this far apart are quick to get through, and do not make the page think itself slow.
  await page.evaluate(`testClock.advance(${ms - 400}, 200); testClock.advance(400, 20)`);
  const png = await page.screenshot({ timeout: 120_000 });
  await page.close();
  return `<img src="data:image/png;base64,${png.toString("base64")}" style="width: 100%">`;
}

try {
  const images = [];
  for (const shot of SHOTS) images.push(await photograph(shot));
  const sheet = await browser.newPage({ viewport: { width: 1600 + GAP, height: 900 + GAP } });
  const style = `margin: 0; background: #0e1220; display: grid; grid: auto / 1fr 1fr; gap: ${GAP}px`;
  await sheet.setContent(`<body style="${style}">${images.join("")}</body>`);
  await sheet.screenshot({ path: process.argv[2] });
} finally {
  await browser.close();
  site.close();
}
