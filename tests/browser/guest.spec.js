// An embedded game is a good guest: it traps nobody, keeps its host informed, and works on any host.
import { readFileSync } from "node:fs";
import { serve } from "../../scripts/lib/server.js";
import { expect, PHONE, test } from "./fixtures.js";

const TAG = "game=tag&mode=cga";
const scrolled = (page) => page.evaluate(() => scrollY);
const ask = (page, command) => page.evaluate((it) => window.ask(it), command);

async function endTheRun(arcade) {
  await arcade.send({ command: "input", control: "end" });
  await arcade.advance(1000);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  /** Swipes up from the middle of the widget, and returns how far the host has moved. */
  async function swipeFrom(arcade, widget) {
    const { page } = arcade;
    const { x, y, width, height } = await widget.boundingBox();
    for (let up = 0; up <= 60; up += 10)
      await arcade.touch(1, { x: x + width / 2, y: y + height / 2 - up });
    // A finger that has come to rest leaves no momentum.
    await page.waitForTimeout(150);
    await arcade.lift(1);
    const moved = await scrolled(page);
    await page.evaluate(() => scrollTo(0, 0));
    return moved;
  }

  test("only a run in play takes swipes, and a swipe presses nothing", async ({ arcade }) => {
    // The frame is tall enough for the pause menu, which would otherwise scroll by itself.
    await arcade.embed(TAG, { height: 500, style: "border: 0; margin-top: 100px" });
    const expectToScroll = async (...widgets) => {
      const before = await arcade.state();
      for (const widget of widgets) expect(await swipeFrom(arcade, widget)).toBeGreaterThan(20);
      expect(await arcade.state()).toEqual(before);
    };
    await expectToScroll(arcade.button("Start"), arcade.frame.getByRole("img"));
    await arcade.tap(arcade.button("Start"));
    for (const widget of [arcade.frame.getByRole("img"), arcade.control("left")])
      expect(await swipeFrom(arcade, widget)).toBe(0);
    await arcade.tap("pause");
    await expectToScroll(arcade.button("Resume"), arcade.frame.getByRole("slider"));
    await arcade.tap(arcade.frame.getByRole("slider"));
    expect((await arcade.state()).speed).toBeGreaterThan(100);
    await endTheRun(arcade);
    await expectToScroll(arcade.button("Again"));
    await arcade.embed("game=tag&demo=on", { style: "border: 0; margin-top: 100px" });
    await expectToScroll(arcade.frame.getByRole("img"));
  });

  test("a swipe over a game button does not start the run, but a tap does", async ({ arcade }) => {
    await arcade.embed(TAG, { width: 390, height: 760 });
    expect(await swipeFrom(arcade, arcade.control("left"))).toBeGreaterThan(20);
    expect(await arcade.state()).toMatchObject({ paused: true });
    await arcade.tap("left");
    expect(await arcade.state()).toMatchObject({ paused: false });
  });
});

for (const key of ["PageDown", "End"]) {
  test(`after game over, ${key} scrolls the host`, async ({ arcade, page }) => {
    await arcade.embed(TAG);
    await arcade.click("Start");
    await endTheRun(arcade);
    // Under the notice about storage the result is too long for the frame, so it scrolls first.
    await arcade.keys(key);
    await arcade.advance(600);
    await arcade.keys(key);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(100);
  });
}

test("off screen, Space scrolls the host and starts nothing", async ({ arcade, page }) => {
  await arcade.embed(TAG);
  await arcade.click("Start");
  await endTheRun(arcade);
  await page.evaluate(() => scrollTo(0, 1000));
  await expect(page.locator("iframe")).not.toBeFocused();
  await arcade.keys("Space");
  await expect.poll(() => scrolled(page)).toBeGreaterThan(1100);
  expect(await arcade.state()).toMatchObject({ status: "won" });
});

test("a host that shows `score` events is right after a restart, a leave and a demo", async ({
  arcade,
  page,
}) => {
  const shown = () =>
    page.evaluate(() => window.heard.findLast(({ event }) => event === "score")?.state.score);
  await arcade.embed(`${TAG}&demo=on`);
  for (const change of [
    () => arcade.click("Play"),
    () => ask(page, { command: "start", game: "tag", mode: "cga" }),
    () => arcade.click("Pause", "Leave"),
  ]) {
    await arcade.send({ command: "resume" });
    await arcade.advance(2000);
    await expect.poll(shown).toBeGreaterThan(0);
    await change();
    await expect.poll(shown).toBe(0);
  }
});

test("of 17 embeds, the one whose context was taken gets it back when it is touched", async ({
  arcade,
  page,
}) => {
  await page.goto(`${arcade.host}host.html?hidden`);
  await page.setContent(
    `<iframe src="${arcade.site}?game=snake" width="120" height="120"></iframe>`.repeat(17),
  );
  const games = page.frames().slice(1);
  for (const game of games) await game.evaluate(() => window.cellcade.send({ command: "state" }));
  const isLost = (game) =>
    game.evaluate(() => document.querySelector("canvas").getContext("webgl2").isContextLost());
  const firstLost = async () => games[(await Promise.all(games.map(isLost))).indexOf(true)];
  for (let round = 0; round < 2; round++) {
    await expect(async () => {
      const game = await firstLost();
      await game.locator("body").click({ position: { x: 1, y: 1 }, force: true });
      await expect.poll(() => isLost(game), { timeout: 3000 }).toBe(false);
    }).toPass({ timeout: 20_000 });
  }
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  for (const [what, routes] of Object.entries({
    "has no folder index": { "/": (_request, response) => response.writeHead(404).end() },
    "redirects index.html to its folder, without the query": {
      "/index.html": (_request, response) => response.writeHead(301, { Location: "/" }).end(),
      "/": (_request, response) =>
        response
          .writeHead(200, { "Content-Type": "text/html" })
          .end(readFileSync("dist/index.html")),
    },
  })) {
    test(`the element and offline play work on a host that ${what}`, async ({ arcade, page }) => {
      const site = await serve("dist", { routes });
      try {
        await page.goto(`${arcade.host}host.html?hidden`);
        await page.setContent(
          `<script src="${site.url}embed.js"></script><cellcade-game game="bricks">`,
        );
        await expect(page.frameLocator("iframe").getByRole("heading", { level: 2 })).toHaveText(
          /^Bricks/,
        );
        await page.goto(`${site.url}index.html`);
        await expect
          .poll(() =>
            page.evaluate(
              async () => (await navigator.serviceWorker.getRegistration())?.active?.state,
            ),
          )
          .toBe("activated");
      } finally {
        site.close();
      }
      await page.reload();
      await expect(arcade.button("Play Snake")).toBeVisible();
    });
  }
});
