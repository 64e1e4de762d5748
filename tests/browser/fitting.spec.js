// The size that <cellcade-game> takes in its container.
import { expect, test } from "./fixtures.js";

test.use({ viewport: { width: 800, height: 700 } });

const game = (style = "") => `<cellcade-game game="snake" style="${style}"></cellcade-game>`;
const box = (style, inside = game()) => `<div style="${style}">${inside}</div>`;
const BAR = '<div style="flex: none; width: 100px; height: 60px"></div>';
const FIXED = "width: 600px; height: 450px";

/** Each has its markup, and the element's width and height. */
const LAYOUTS = {
  "in the page's flow": [game(), 800, 640],
  "in a narrow column": [box("width: 330px"), 330, 640],
  "in a box of a fixed size": [box(FIXED), 600, 450],
  "in a tall box": [box("height: 900px; padding: 10px"), 780, 900],
  "in a box with a ratio": [box("aspect-ratio: 2"), 800, 400],
  "in a flex row": [box(`${FIXED}; display: flex`, BAR + game()), 500, 450],
  "in a flex column": [box(`${FIXED}; display: flex; flex-flow: column`, BAR + game()), 600, 390],
  "in a flex box that centres": [box(`${FIXED}; display: flex; place-items: center`), 600, 450],
  "in a grid cell": [
    box(`${FIXED}; display: grid; grid-template: auto 1fr / auto 1fr`, BAR.repeat(3) + game()),
    500,
    390,
  ],
  "in a grid that centres": [box(`${FIXED}; display: grid; place-items: center`), 600, 450],
  "in a grid row beside something taller": [
    box("display: grid; grid-template-columns: 1fr 1fr", box("height: 900px", "") + game()),
    400,
    900,
  ],
  "in a float": [box("float: left"), 390, 640],
  "in a float with little room": [box("width: 320px", box("float: left")), 320, 640],
  "in an inline block": [box("display: inline-block"), 390, 640],
  "in a box that is as narrow as can be": [box("width: min-content"), 160, 640],
  "in a flex item": [box("display: flex", box("")), 390, 640],
  "with a size of its own": [box(FIXED, game("width: 320px; height: 400px")), 320, 400],
  "with a width of its own in a flex row": [box("display: flex", game("width: 320px")), 320, 640],
  "with a ratio of its own": [game("aspect-ratio: 2"), 800, 400],
  "with largest sizes": [game("max-width: 500px; max-height: 420px"), 500, 420],
  "with a least height": [game("min-height: 900px"), 800, 900],
  "with a margin": [box(FIXED, game("margin: 0 20px")), 560, 450],
  "as an inline block": [game("display: inline-block; width: 400px"), 400, 640],
};

async function host({ page, host, site }, markup) {
  await page.goto(`${host}host.html?hidden`);
  const script = `<script src="${site}embed.js"></script>`;
  await page.setContent(`<!doctype html>${script}<body style="margin: 0">${markup}`);
}

const sizeOf = async (locator) => {
  const { width, height } = await locator.boundingBox();
  return [width, height];
};

test("the element and its frame have the size that each layout gives them", async ({
  arcade,
  page,
}) => {
  // Only the frame's box matters here.
  await page.route(`${arcade.site}index.html*`, (route) => route.fulfill({ body: "" }));
  await host(arcade, "");
  for (const [layout, [markup, ...size]] of Object.entries(LAYOUTS)) {
    await page.locator("body").evaluate((body, html) => body.setHTMLUnsafe(html), markup);
    expect.soft(await sizeOf(page.locator("cellcade-game")), layout).toEqual(size);
    expect.soft(await sizeOf(page.locator("iframe")), layout).toEqual(size);
  }
});

test("the game follows its container and the window, and goes on with its run", async ({
  arcade,
  page,
}) => {
  await host(arcade, box(FIXED));
  const element = page.locator("cellcade-game");
  const canvas = page.frameLocator("iframe").locator("canvas");
  const drawn = () => canvas.evaluate(({ width, height }) => [width, height]);
  await element.evaluate((it) => it.start({ game: "snake", seed: 7, until: 300 }));
  await expect.poll(drawn).toEqual([600, 450]);

  await page.locator("body > div").evaluate((it) => it.removeAttribute("style"));
  await expect.poll(drawn).toEqual([800, 640]);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(drawn).toEqual([844, 390]);
  expect(await element.evaluate((it) => it.state())).toMatchObject({ seed: 7, time: 300 });
});
