// settings.txt, edited by hand in a site that is built already.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "./fixtures.js";
import { keptBuilds, test } from "./site-copy.js";

const OWN = [
  "title: Corner Arcade",
  "games: tag, 2048",
  "storage: corner",
  "address: https://example.org/play",
  "fullscreen: off",
];

const cards = (page) =>
  page
    .getByRole("button", { name: / modes$/ })
    .evaluateAll((all) => all.map((it) => it.textContent));
const databases = (page) =>
  page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));

async function expectOwnSettings(arcade) {
  const { page } = arcade;
  await expect(page).toHaveTitle("Corner Arcade");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Corner Arcade");
  expect(await cards(page)).toEqual(["Tag modes", "Merge modes"]);
  expect(await databases(page)).toEqual(["cellcade:corner"]);
}

test("it sets the title, the games, the storage, the links and fullscreen", {
  tag: "@quick",
}, async ({ arcade, page, site }) => {
  site.writeSettings(OWN);
  await arcade.open();
  await expectOwnSettings(arcade);
  await expect(arcade.notice(/./)).toHaveCount(0);
  await arcade.click("Play Tag", "Start", "Pause");
  await expect(arcade.button("Fullscreen")).toHaveCount(0);
  await arcade.click("Share");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(
    /^https:\/\/example\.org\/play\/#replay=/,
  );

  site.writeSettings(["storage: corner"]);
  await arcade.open();
  expect(await cards(page)).toHaveLength(8);
  await arcade.click("Play Snake", "Pause");
  await expect(arcade.button("Fullscreen")).toHaveCount(1);
});

test("the examples in the file that is shipped are right", async ({ arcade, page, site }) => {
  site.writeSettings(readFileSync("web/settings.txt", "utf8").replace(/^# (?=[a-z]+: )/gm, ""));
  await arcade.open();
  await expect(page).toHaveTitle("The Corner Arcade");
  await expect(arcade.notice(/./)).toHaveCount(0);
  expect(await cards(page)).toHaveLength(8);
  expect(await databases(page)).toEqual(["cellcade:/arcade/"]);
});

test("the file means the same however it is typed or saved", async ({ arcade, site }) => {
  const sloppy = [
    "",
    "  Cellcade-Settings 1 ",
    "",
    'TITLE = "Corner Arcade"\t',
    "# games: snake",
    " Games :Tag  2048,",
    "server:",
    "storage:   corner  ",
    "fullscreen: OFF",
    "",
  ];
  for (const file of [
    `\uFEFF${sloppy.join("\r\n")}`,
    sloppy.join("\r"),
    Buffer.from(`\uFEFF${sloppy.join("\r\n")}`, "utf16le"),
  ]) {
    site.writeSettings(file);
    await arcade.open();
    await expectOwnSettings(arcade);
    await expect(arcade.notice(/./)).toHaveCount(0);
  }
});

test("each mistake is named, and the other lines still count", async ({ arcade, page, site }) => {
  for (const [line, words] of [
    ["titel: A", 'line 2: "titel" is not a setting'],
    ["constructor: A", 'line 2: "constructor" is not a setting'],
    ["title A", 'line 2: "title A" has no colon after its name'],
    [`title: ${"a".repeat(61)}`, "line 2: the title is longer than 60 characters"],
    ["games: pong", '"pong" is not a game'],
    ["server: rooms.example.org", 'line 2: "rooms.example.org" is not an address'],
    ["address: https://", 'line 2: "https://" is not an address'],
    ["fullscreen: maybe", 'line 2: "maybe" is not on or off'],
    ["storage: corner", 'line 3: "storage" is set twice'],
  ]) {
    site.writeSettings([line, "storage: corner"]);
    await arcade.open();
    await arcade.expectNotice(`settings.txt: ${words}`);
    expect(await cards(page)).toHaveLength(8);
  }
  for (const [file, words] of [
    ["storage: corner", 'line 1: it must be "cellcade-settings 1"'],
    ["cellcade-settings 2\nstorage: corner", "line 1: its version needs a newer Cellcade"],
    [
      Buffer.from("cellcade-settings 1\ntitle: Caf\xE9\nstorage: corner", "latin1"),
      "it is not UTF-8",
    ],
  ]) {
    site.writeSettings(file);
    await arcade.open();
    await arcade.expectNotice(`settings.txt: ${words}`);
  }
  expect(await databases(page)).toEqual(["cellcade:corner"]);
  site.writeSettings(["#".repeat(20_000)]);
  await arcade.open();
  await arcade.expectNotice("settings.txt: it is larger than the limit of 16 kB");
  await arcade.scoreInTag(2);
  await expect(page.getByText("New best!")).toBeVisible();
});

test("a site needs no such file, but one that cannot be had is named", async ({
  arcade,
  page,
  site,
}) => {
  rmSync(join(site.folder, "settings.txt"));
  await arcade.open();
  await expect(arcade.notice(/./)).toHaveCount(0);
  await page.route("**/settings.txt", (route) => route.fulfill({ path: "dist/index.html" }));
  await arcade.open();
  await expect(arcade.notice(/./)).toHaveCount(0);
  await page.route("**/settings.txt", (route) => route.fulfill({ status: 503 }));
  await arcade.open();
  await arcade.expectNotice("settings.txt: it could not be downloaded");
});

test("it names the server, which no URL parameter can", async ({ arcade, page, site }) => {
  const sockets = [];
  await page.routeWebSocket(/./, (socket) => sockets.push(socket.url()));
  await arcade.open(`server=${site.url}`);
  await expect(arcade.send({ command: "host" })).rejects.toThrow("this site has no server");

  site.writeSettings([`server: ${site.url}rooms`]);
  await arcade.open(`server=${arcade.host}`);
  await arcade.click("Invite");
  await expect.poll(() => sockets[0]).toContain(`${site.url.replace("http", "ws")}rooms/api/v1/`);
});

test("a server's tag that is no address leaves the site playing", async ({ arcade, site }) => {
  const index = join(site.folder, "index.html");
  writeFileSync(
    index,
    readFileSync(index, "utf8").replace(/cellcade-server" content="/, "$&https://"),
  );
  await arcade.open();
  expect(await arcade.start({ game: "snake" })).toMatchObject({ game: "snake" });
});

test("a folder with a # in its name keeps its records under its whole path", async ({
  arcade,
  page,
}) => {
  await page.route("**/c%23/*", (route) => {
    const name = new URL(route.request().url()).pathname.split("/").pop();
    return route.fulfill({ path: `dist/${name || "index.html"}` });
  });
  arcade.site = `${arcade.host}c%23/`;
  await arcade.open();
  expect(await databases(page)).toEqual(["cellcade:/c%23/"]);
});

test("a context that is lost while the file is awaited comes back", async ({ arcade, page }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/settings.txt", (route) => held.then(() => route.continue()));
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...given) {
      const context = getContext.apply(this, given);
      window.loser ??= context?.getExtension("WEBGL_lose_context");
      return context;
    };
  });
  await page.goto(arcade.site);
  await page.waitForFunction(() => window.loser);
  const isAwaited = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const canvas = document.querySelector("canvas");
        canvas.addEventListener("webglcontextlost", (event) => resolve(event.defaultPrevented));
        window.loser.loseContext();
      }),
  );
  expect(isAwaited).toBe(true);
  await page.evaluate(() => window.loser.restoreContext());
  release();
  await expect(arcade.button("Play Snake")).toBeVisible();
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a change arrives at the next load, and holds offline", async ({ arcade, page, site }) => {
    site.writeSettings(["title: Old", "storage: corner"]);
    await arcade.open();
    await expect.poll(() => keptBuilds(page)).toHaveLength(1);
    site.goOffline();
    await arcade.reload();
    await expect(page).toHaveTitle("Old");

    site.writeSettings(OWN);
    await site.goOnline();
    await arcade.reload();
    await expectOwnSettings(arcade);
    const kept = () => page.evaluate(async () => (await caches.match("settings.txt")).text());
    await expect.poll(kept).toContain("Corner");
    site.goOffline();
    await arcade.reload();
    await expectOwnSettings(arcade);
  });
});

test("building or installing again keeps the owner's settings", ({ site }, info) => {
  site.writeSettings(OWN);
  execFileSync("node", ["scripts/lib/release.js", "build/web", site.folder]);
  expect(readFileSync(join(site.folder, "settings.txt"), "utf8")).toContain("Corner Arcade");

  const prefix = info.outputPath("prefix");
  const installed = join(prefix, "share/cellcade/settings.txt");
  execFileSync("cmake", ["--install", "build/native", "--prefix", prefix]);
  expect(readFileSync(installed)).toEqual(readFileSync("dist/settings.txt"));
  writeFileSync(installed, "own");
  execFileSync("cmake", ["--install", "build/native", "--prefix", prefix]);
  expect(readFileSync(installed, "utf8")).toBe("own");
});
