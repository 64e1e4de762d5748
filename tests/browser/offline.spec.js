// The service worker, updates, and the page's own history.
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../scripts/lib/server.js";
import { expect, test } from "./fixtures.js";

/** Puts a build in the folder. A later one has other names for all its files, and says which it is. */
function deploy(folder, build) {
  rmSync(folder, { recursive: true, force: true });
  cpSync("dist", folder, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  const marked = (text) => text.replace(/(cellcade-[\w-]*\w{10})\./g, `$1${build}.`);
  for (const name of readdirSync(folder).filter((it) => it.startsWith("cellcade-"))) {
    renameSync(join(folder, name), join(folder, marked(name)));
  }
  for (const name of readdirSync(folder).filter((it) =>
    /^(index.html|sw.js)$|manifest$/.test(it),
  )) {
    const text = marked(readFileSync(join(folder, name), "utf8"));
    writeFileSync(join(folder, name), text.replace(/id:"\w{10}/, `$&${build}`));
  }
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });
  let folder;
  let site;
  const goOnline = async (port) => {
    site = await serve(folder, { prefix: "/some/arcade/", port });
  };
  const kept = (page) =>
    page.evaluate(async () => {
      const whole = [];
      for (const name of await caches.keys()) {
        if (await caches.match("./", { cacheName: name })) whole.push(name.at(-1));
      }
      const { installing, waiting, active } = await navigator.serviceWorker.ready;
      return installing || waiting || active.state !== "activated" ? "busy" : whole.join("");
    });
  /** Reloads, and returns the builds whose files the page took. */
  const buildsUsed = async (arcade) => {
    await arcade.reload();
    const names = await arcade.page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    return [
      ...new Set(
        names.flatMap((name) => name.match(/cellcade-.*(\w)\.(js|wasm|css|bin)$/)?.[1] ?? []),
      ),
    ];
  };

  test.beforeEach(async ({ arcade }, info) => {
    folder = info.outputPath("site");
    deploy(folder, "A");
    await goOnline();
    arcade.site = site.url;
  });
  test.afterEach(() => site.close());

  test("after one visit it is installable, and plays with no network in its language", {
    tag: "@quick",
  }, async ({ arcade, page }) => {
    await arcade.open("lang=ru");
    await expect.poll(() => kept(page)).toBe("A");
    await expect
      .poll(() =>
        page.evaluate(async () =>
          Boolean(await caches.match(document.getElementById("files").dataset.ru)),
        ),
      )
      .toBe(true);
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    expect([errors, JSON.parse(data).icons.map(({ sizes }) => sizes)]).toEqual([
      [],
      ["192x192", "512x512"],
    ]);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    site.close();
    await arcade.open("game=bricks&lang=ru");
    await arcade.scoreInTag(2);
    await expect(page.getByText("Новый рекорд!")).toBeVisible();
  });

  test("an update never mixes two builds or interrupts a run", async ({ arcade, page }) => {
    await arcade.open("game=blocks&mode=zen");
    await expect.poll(() => kept(page)).toBe("A");
    await arcade.keys("Space");
    deploy(folder, "B");
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(() => kept(page)).toBe("AB");
    await arcade.advance(500);
    expect(await arcade.state()).toMatchObject({ pieces: 1, paused: false, time: 500 });
    expect(await buildsUsed(arcade)).toEqual(["B"]);

    // The third build's download breaks off before it is whole.
    deploy(folder, "C");
    rmSync(
      join(
        folder,
        readdirSync(folder).find((name) => name.endsWith(".png") && name.includes("icon")),
      ),
    );
    expect(await buildsUsed(arcade)).toEqual(["C"]);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(() => kept(page)).toBe("AB");
    site.close();
    expect(await buildsUsed(arcade)).toEqual(["B"]);
    expect(await arcade.state()).toMatchObject({ pieces: 1, time: 500 });

    deploy(folder, "D");
    await goOnline(Number(new URL(arcade.site).port));
    expect(await buildsUsed(arcade)).toEqual(["D"]);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(() => kept(page)).toBe("BD");
  });

  test("an embedded game installs nothing", async ({ arcade }) => {
    await arcade.embedOnSameSite();
    expect(await arcade.frame.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual(
      [],
    );
  });
});

test("Back and Forward move between home and game, whose address can be bookmarked", async ({
  arcade,
  page,
}) => {
  await arcade.open("theme=light");
  await arcade.click("Snake modes", "Wrap", "Size: Large", "Play Wrap");
  await expect(page).toHaveURL(`${arcade.site}?game=snake&mode=wrap&size=3&theme=light`);
  await expect(page).toHaveTitle("Snake · Wrap · Cellcade");
  await arcade.keys("ArrowUp");
  await arcade.advance(1500);
  const before = await arcade.state();
  await page.goBack();
  await expect.poll(() => arcade.state()).toBeNull();
  await expect(arcade.button("Continue Snake")).toBeVisible();
  await expect(page).toHaveTitle(/^Cellcade/);
  await page.goForward();
  await expect.poll(() => arcade.state()).not.toBeNull();
  await expect(arcade.dialog("Paused")).toBeVisible();
  expect(await arcade.state()).toEqual({ ...before, paused: true });
});
