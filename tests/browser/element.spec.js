// <cellcade-game>, the Embed screen's snippets, and the example hosts.
import { statSync } from "node:fs";
import { installClock } from "./clock.js";
import { expect, test } from "./fixtures.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** A page of another site with this markup. */
async function host(arcade, markup) {
  const { page } = arcade;
  await page.addInitScript(installClock);
  await page.goto(`${arcade.host}host.html?hidden`);
  await page.setContent(`<body style="margin:0">${markup}`);
}

const script = (arcade) => `<script src="${arcade.site}embed.js"></script>`;

test("embed.js is under 3 kB compressed", () => {
  expect(statSync("dist/embed.js.gz").size).toBeLessThan(3000);
});

test("attributes, methods and events", async ({ arcade, page }) => {
  await host(
    arcade,
    `${script(arcade)}<cellcade-game game="snake" mode="wrap" size="1" seed="5" speed="150">`,
  );
  const seen = await page.evaluate(async () => {
    const game = document.querySelector("cellcade-game");
    const log = [];
    for (const name of ["ready", "start", "pause", "resume", "end"]) {
      game.addEventListener(name, ({ detail }) => log.push(`${name} ${detail.state.game}`));
    }
    const first = await game.state();
    const entries = history.length;
    game.setAttribute("speed", "50");
    await game.start({ game: "tag", mode: "cga" });
    await game.pause();
    await game.resume();
    const ended = await game.input("end");
    const watched = await game.watch(await game.replay());
    const error = await game.set({ speed: 1 }).catch((it) => it instanceof Error && it.message);
    game.removeAttribute("mode");
    game.setAttribute("game", "bricks");
    const games = await game.games();
    return {
      log,
      first,
      ended,
      watched,
      error,
      games: games.length,
      added: history.length - entries,
    };
  });
  expect(seen).toMatchObject({
    first: { game: "snake", mode: "wrap", seed: 5, speed: 150 },
    ended: { status: "won", speed: 50 },
    watched: { watching: true },
    error: expect.stringContaining("from 25 to 400"),
    games: 8,
    added: 0,
  });
  expect(seen.log.slice(0, 5)).toEqual([
    "ready snake",
    "start tag",
    "pause tag",
    "resume tag",
    "end tag",
  ]);
  expect(seen.log.at(-1)).toBe("ready bricks");
});

test("an attribute with no value is on if it is a switch, and otherwise absent", async ({
  arcade,
  page,
}) => {
  const blank = 'mode="" seed=" " speed accent background hud theme lang group room replay';
  await host(arcade, `${script(arcade)}<cellcade-game game="snake" sound walls ${blank}>`);
  const seen = await page.evaluate(async () => {
    const game = document.querySelector("cellcade-game");
    await game.state();
    const frame = game.shadowRoot.querySelector("iframe");
    game.removeAttribute("accent");
    game.setAttribute("custom", "");
    const { search, hash } = new URL(frame.src);
    return { search, hash, reloaded: !frame.isConnected };
  });
  expect(seen).toEqual({ search: "?game=snake&sound=on&walls=on", hash: "", reloaded: false });
});

test("a replay that is assigned, as React and Vue do, opens and leaves the method", async ({
  arcade,
  page,
}) => {
  await host(arcade, `${script(arcade)}<cellcade-game game="tag" mode="cga">`);
  const seen = await page.evaluate(async () => {
    const game = document.querySelector("cellcade-game");
    await game.start({ game: "snake", seed: 5 });
    game.replay = await game.replay();
    const assigned = await game.state();
    game.replay = undefined;
    return { assigned, cleared: await game.state(), method: typeof game.replay };
  });
  expect(seen).toMatchObject({
    assigned: { game: "snake", seed: 5, watching: true },
    cleared: { game: "tag" },
    method: "function",
  });
});

test("src names another copy of the site, by its folder or its page", async ({ arcade, page }) => {
  // It is far down the page, so that it loads only when it is asked something.
  await host(arcade, `${script(arcade)}<cellcade-game game="snake" style="margin-top:4000px">`);
  const open = (src) =>
    page.locator("cellcade-game").evaluate((game, value) => {
      game.setAttribute("src", value);
      return game.state().catch((error) => error.message);
    }, src);
  expect(await open("mailto:me")).toBe('src: "mailto:me" is not the address of a site');

  const copy = arcade.site.replace("127.0.0.1", "localhost");
  for (const [src, expected] of [
    [copy, `${copy}index.html`],
    [copy.slice(0, -1), `${copy}index.html`],
    [`${copy}index.html`, `${copy}index.html`],
    ["", `${arcade.site}index.html`],
  ]) {
    expect(await open(src)).toMatchObject({ game: "snake" });
    await expect(page.locator("iframe")).toHaveAttribute("src", `${expected}?game=snake`);
  }
});

test("four run on one page, each on its own, and a far one waits until it is near", async ({
  arcade,
  page,
}) => {
  const games = ["blocks", "snake", "bricks", "tag"];
  const four = games.map(
    (game) =>
      `<cellcade-game game="${game}" demo style="float:left;width:320px;height:400px"></cellcade-game>`,
  );
  await page.setViewportSize({ width: 660, height: 800 });
  await host(
    arcade,
    `${script(arcade)}${four.join("")}<div style="height:4000px"></div><cellcade-game id="far"></cellcade-game>`,
  );
  const states = () =>
    page.evaluate(() =>
      Promise.all([...document.querySelectorAll("[demo]")].map((it) => it.state())),
    );
  await states();
  for (const frame of page.frames().slice(1))
    await frame.evaluate(() => window.testClock.advance(400));
  await page
    .locator("[game=snake] iframe")
    .contentFrame()
    .getByRole("button", { name: "Play" })
    .click();
  await expect
    .poll(async () => (await states()).map(({ game, time }) => [game, time]))
    .toEqual(games.map((game) => [game, game === "snake" ? 0 : 400]));
  await expect(page.locator("#far iframe")).toHaveCount(0);
  await page.evaluate(() => scrollTo(0, 2900));
  await expect(page.locator("#far iframe")).toHaveCount(1);
});

for (const markup of ["Iframe", "Element"]) {
  test(`the Embed screen's ${markup} snippet works on another site`, async ({ arcade, page }) => {
    await arcade.open();
    await arcade.click(
      "Embed",
      "Game: Blocks",
      "Snake",
      "Mode: Garden",
      "Wrap",
      `Markup: ${markup}`,
      "Copy",
    );
    await expect(arcade.notice("Copied.")).toBeVisible();
    await host(arcade, await page.evaluate(() => navigator.clipboard.readText()));
    await expect(page.frameLocator("iframe").getByRole("heading", { level: 2 })).toHaveText(
      "Snake · Wrap",
    );
  });
}

test("the examples work, and nothing asks for anything outside the site", async ({
  arcade,
  page,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const game = page.frameLocator("iframe");
  const open = async (name) => {
    await page.goto(`${arcade.site}examples/`);
    await page.getByRole("link", { name }).click();
  };
  await open("plain iframe");
  await expect(game.getByRole("heading", { level: 2 })).toHaveText("Snake · Garden");
  await open("404");
  await game.getByRole("button", { name: "Play" }).click();
  await expect(game.getByRole("heading", { level: 2 })).toHaveText("Flap · Flight");
  await open("score");
  await expect(page.locator("#status")).toHaveText("Last event: ready");
  for (const name of ["New game", "Drop"]) await page.getByRole("button", { name }).click();
  await expect(page.locator("#score")).not.toHaveText("0");
  await page.getByRole("button", { name: "Pause" }).click();
  await expect(game.getByRole("dialog", { name: "Paused" })).toBeVisible();
  expect(asked.filter((url) => !url.startsWith(arcade.site))).toEqual([]);
});
