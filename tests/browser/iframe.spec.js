import { expect, test } from "./fixtures.js";

const TAG = "game=tag&mode=cga&controls=off";
const scrolled = (page) => page.evaluate(() => scrollY);

for (const touch of [false, true]) {
  test.describe(() => {
    test.use({ hasTouch: touch });
    test(`keys work after a ${touch ? "tap" : "click"}, and in play never scroll the host`, async ({
      arcade,
      page,
    }) => {
      await arcade.embed(TAG);
      expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
      await (touch ? page.touchscreen.tap(30, 435) : page.mouse.click(30, 435));
      await expect(page.locator("iframe")).toBeFocused();
      await arcade.keys("ArrowDown");
      await arcade.advance(100);
      expect((await arcade.state()).runners[0]).toEqual([18, 23]);
      await arcade.keys("PageDown", "End", "Space", "ArrowDown");
      await page.screenshot();
      expect(await scrolled(page)).toBe(0);
    });
  });
}

test("clicking the host pauses the game, and the host keeps its typing", async ({
  arcade,
  page,
}) => {
  await arcade.embed(TAG);
  await arcade.button("Start").click();
  await page.getByLabel("Host field").click();
  await expect(arcade.dialog("Paused")).toBeVisible();
  await page.keyboard.type("wasd");
  await expect(page.getByLabel("Host field")).toHaveValue("wasd");
});

test("Tab leaves the frame", async ({ arcade, page }) => {
  await arcade.embed(TAG);
  await arcade.frame.getByRole("button").last().focus();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "After" })).toBeFocused();
});

test("the wheel scrolls the host", async ({ arcade, page }) => {
  await arcade.embed(TAG);
  await page.mouse.move(160, 100);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
});

test("in a sandbox it says that nothing is kept, and keeps the best in memory", async ({
  arcade,
}) => {
  await arcade.embed("game=snake&mode=console&seed=1", { sandbox: "allow-scripts", width: 390 });
  await expect(
    arcade.frame.getByRole("alert").filter({ hasText: "only for this visit" }),
  ).toBeVisible();
  await arcade.frame.getByRole("img").focus();
  await arcade.keys("Enter");
  await arcade.advance(3000);
  await arcade.button("Again").click();
  await expect(arcade.frame.getByText("Best 3")).toBeVisible();
});

test("Fullscreen is offered only where it is allowed", async ({ arcade }) => {
  for (const allow of ["", "fullscreen"]) {
    await arcade.embed("", { allow });
    await arcade.click("Settings", "Look");
    await expect(arcade.frame.getByRole("radio", { name: "Motion: Less" })).toBeVisible();
    await expect(arcade.button("Fullscreen")).toHaveCount(allow ? 1 : 0);
  }
});
