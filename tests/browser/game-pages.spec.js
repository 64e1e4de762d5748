// The page of each game, such as snake/.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { installClock } from "./clock.js";
import { cli, expect } from "./fixtures.js";
import { keptBuilds, test } from "./site-copy.js";

const tagOf = (html, name) =>
  new RegExp(`(?:name|property)="${name}" content="(.*?)"`).exec(html)[1];

async function visit(arcade, path) {
  await arcade.page.goto(arcade.site + path);
  await arcade.loaded();
}

test.beforeEach(({ page }) => page.addInitScript(installClock));

test("each has a title, a description and a link preview of its own", ({ site }) => {
  const env = { ...process.env, CELLCADE_URL: "https://example.org/play" };
  execFileSync("node", ["scripts/lib/release.js", "build/web", site.folder], { env });
  const seen = new Set();
  const games = cli(["games"]);
  for (const { id, title } of games) {
    const html = readFileSync(join(site.folder, id, "index.html"), "utf8");
    expect(tagOf(html, "og:title")).toContain(title);
    expect(html).toContain(`<title>${tagOf(html, "og:title")}</title>`);
    expect(tagOf(html, "og:image")).toBe(`https://example.org/play/${id}/preview.jpg`);
    const picture = readFileSync(join(site.folder, id, "preview.jpg"));
    expect(picture.toString("hex", 0, 3)).toBe("ffd8ff");
    seen.add(tagOf(html, "description")).add(picture.toString("base64"));
  }
  expect(seen.size).toBe(2 * games.length);
});

test("it opens its game, with the site's records and links", { tag: "@quick" }, async ({
  arcade,
  page,
}) => {
  await visit(arcade, "tag/?mode=cga&lang=ru");
  expect(await arcade.state()).toMatchObject({ game: "tag", mode: "cga" });
  await expect(arcade.button("Пауза")).toBeVisible();
  await visit(arcade, "tag/");
  await arcade.scoreInTag(2);
  await expect.poll(() => arcade.rows("records")).toHaveLength(1);
  await arcade.start({ game: "snake" });
  await arcade.click("Pause", "Share");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(
    new RegExp(`^${arcade.site}#replay=`),
  );
  await visit(arcade, "");
  await arcade.click("Records", "Best", /^Mode: /, "Tag · CGA");
  await expect(arcade.widget(/^1\. 2, /)).toBeVisible();
});

for (const name of ["", "index.html"]) {
  test(`the address follows the player from snake/${name} and back`, async ({ arcade, page }) => {
    await visit(arcade, `snake/${name}?speed=150`);
    await expect(page).toHaveURL(`${arcade.site}snake/${name}?mode=garden&speed=150`);
    await arcade.click("Games");
    await expect(page).toHaveURL(`${arcade.site}${name}?speed=150`);
    await arcade.click("Play Flap");
    await expect(page).toHaveURL(`${arcade.site}${name}?game=flap&mode=flight&speed=150`);
    await page.goBack();
    await expect.poll(() => arcade.state()).toBe(null);
    // After this, it is the home page's script that finds the game's path in the history.
    await arcade.reload();
    await page.goBack();
    await expect.poll(() => arcade.state()).toMatchObject({ game: "snake", speed: 150 });
  });
}

test("the address may name another game, and the site may lack this one", async ({
  arcade,
  page,
  site,
}) => {
  await visit(arcade, "snake/?game=five");
  await expect(page).toHaveURL(`${site.url}?game=five&mode=match`);
  site.writeSettings(["games: five"]);
  await visit(arcade, "snake/");
  await arcade.expectNotice("this site does not offer Snake");
  await expect(arcade.button("Play Five")).toBeVisible();
});

test("the game's poster is on screen while the engine downloads", async ({ arcade, page }) => {
  await page.route("**/*.wasm", () => {});
  const posters = [];
  for (const path of ["snake/", "?game=snake", "five/", ""]) {
    await page.goto(arcade.site + path, { waitUntil: "commit" });
    await expect(page.locator(".poster")).toHaveJSProperty("naturalWidth", 320);
    await expect(page.getByRole("status")).toHaveText("Loading Cellcade");
    posters.push(await page.locator(".poster").evaluate(({ src }) => src));
  }
  expect(posters.map((it) => posters.indexOf(it))).toEqual([0, 0, 2, 3]);
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("one visit to any page keeps them all for offline play", async ({ arcade, page, site }) => {
    await visit(arcade, "snake/");
    await expect.poll(() => keptBuilds(page)).toHaveLength(1);
    site.goOffline();
    await visit(arcade, "mines/?mode=chain");
    expect(await arcade.state()).toMatchObject({ game: "mines", mode: "chain" });
    const { replay } = JSON.parse(readFileSync("tests/replays/snake-garden.json", "utf8"));
    await visit(arcade, `snake/index.html#replay=${replay}`);
    expect(await arcade.state()).toMatchObject({ watching: true });
    await visit(arcade, "");
    await expect(arcade.button("Play Blocks")).toBeVisible();
    await expect(arcade.notice(/./)).toHaveCount(0);
  });
});
