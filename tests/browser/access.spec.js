// Screen readers, keyboards, themes and languages.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

for (const theme of ["dark", "light"]) {
  test(`axe finds nothing on any screen in the ${theme} theme`, async ({ arcade, page }) => {
    await arcade.open(`theme=${theme}&controls=on&speed=fast`);
    await page.evaluate(AXE);
    const expectClean = async (screen) => {
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        screen,
      ).toEqual([]);
    };
    const tour = async (...names) => {
      for (const name of names) {
        await arcade.click(name);
        if (name !== "Close") await expectClean(name);
      }
    };
    await expectClean("home with a notice");
    await tour(
      "Settings",
      "Touch",
      "Sound",
      "Look",
      "Game",
      "Language: Auto",
      "Close",
      "Handling",
      "Close",
    );
    await tour("Keys", "Left", "Add a key", "Cancel", "Close", "Close", "Embed", "Close", "Close");
    await tour("Levels", "New level", "Snake maze", "Details", "Close", "Close", "Close");
    await tour("Awards", "Tag", "Back", "Calendar", "Close");
    await tour("Tag modes", "CGA", "Play CGA", "Start", "Pause");
    await arcade.scoreInTag(2);
    await expectClean("result");
    await tour(
      "Share",
      "Close",
      "Picture",
      "Close",
      "Watch",
      "Close",
      "Games",
      "Records",
      "Progress",
      "Files",
      "Best",
      /^1\. /,
    );
  });
}

test("home, a game, its result and the settings are reached by role and name alone", {
  tag: "@quick",
}, async ({ arcade, page }) => {
  await arcade.open();
  const live = page.locator("[aria-live]");
  const use = async (name) => {
    const target = arcade.widget(name);
    for (let tabs = 0; !(await target.evaluate((it) => it === document.activeElement)); tabs++) {
      expect(tabs, `Tab reaches ${name}`).toBeLessThan(35);
      await arcade.keys("Tab");
    }
    await expect(target).toHaveCSS("outline-style", "solid");
    await arcade.keys("Enter");
  };
  await expect(page.getByRole("heading")).toHaveText([
    "Cellcade",
    /^Today's challenge/,
    "Blocks",
    "Snake",
    "Bricks",
    "Tag",
    "Mines",
    "Merge",
    "Flap",
    "Five",
    "Play a friend",
  ]);
  for (const name of ["Snake modes", "Console", "Play Console"]) await use(name);
  await expect(page.getByRole("img", { name: "Snake · Console field" })).toBeFocused();
  await arcade.keys("Enter");
  await expect(live).toHaveText(/^Started: Snake · Console\sSteer to the food: W A S D$/);
  await arcade.advance(12_000);
  await expect(page.getByRole("dialog", { name: "Result" })).toBeVisible();
  await expect(live).toHaveText(/^Game over\sLength \d/);
  for (const name of ["Games", "Settings"]) await use(name);
  await expect(
    page.getByRole("dialog", { name: "Settings" }).getByRole("slider", { name: "Speed" }),
  ).toBeVisible();
  await arcade.keys("Escape");
  await expect(arcade.button("Settings")).toBeFocused();
});

test("the theme follows the system, and the focus ring follows the theme", {
  tag: "@pixels",
}, async ({ arcade, page }) => {
  await arcade.open();
  await arcade.keys("ArrowRight");
  for (const [media, ground, ring] of [
    [{ colorScheme: "light" }, "#ebeef7", "rgb(21, 27, 48)"],
    [{ contrast: "more" }, "#000000", "rgb(255, 255, 255)"],
    [{ colorScheme: "dark", contrast: "no-preference" }, "#0e1220", "rgb(238, 241, 251)"],
  ]) {
    await page.emulateMedia(media);
    await expect(page.locator(":focus")).toHaveCSS("outline-color", ring);
    await arcade.advance(0);
    // The dark theme has a tint in two of the corners, and this is not one of them.
    expect((await arcade.picture()).pixel(1, 558)).toBe(ground);
  }
});

test("large text enlarges the widgets, and the page can fill the screen", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.click("Settings", "Look");
  const { height } = await arcade.button("Close").boundingBox();
  await arcade.click("Text: Large");
  expect((await arcade.button("Close").boundingBox()).height).toBe(height * 1.25);
  await page.setViewportSize({ width: 800, height: 800 });
  await arcade.advance(0);
  await arcade.button("Fullscreen").focus();
  await arcade.click("Fullscreen");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
});

test.describe("in a browser set to Taiwan", () => {
  test.use({ locale: "zh-TW" });

  test("only that language is fetched, and another can be chosen and is kept", async ({
    arcade,
    page,
  }) => {
    const packs = [];
    page.on("request", (request) =>
      packs.push(...(request.url().match(/(?<=cellcade-).*(?=-\w+\.bin)/) ?? [])),
    );
    await arcade.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
    await arcade.click("設定", "語言：自動", "Русский");
    await expect(arcade.dialog("Настройки")).toBeVisible();
    expect(packs).toEqual(["zh-Hant", "ru"]);
    await arcade.reload();
    await expect(arcade.button("Играть: Змейка")).toBeVisible();
    packs.length = 0;
    await arcade.open("lang=en");
    await expect(arcade.button("Play Snake")).toBeVisible();
    expect(packs).toEqual([]);
  });

  test("if the language cannot be fetched, it plays in English and says so", async ({
    arcade,
    page,
  }) => {
    await page.route("**/*.bin", (route) => route.abort());
    await arcade.open();
    await expect(arcade.notice("The language could not be downloaded.")).toBeVisible();
  });
});
