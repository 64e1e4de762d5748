// Getting about: scrolling, the browser's Back, and where the focus goes.
import { expect, PHONE, test } from "./fixtures.js";
import { mockGamepads, plug, tap } from "./gamepads.js";

const scrollTop = (arcade) => arcade.frame.locator(".scroll").evaluate((it) => it.scrollTop);
const hostScrolled = (page) => page.evaluate(() => scrollY);

test.describe("a game's page that is longer than the screen", () => {
  test.use({ viewport: { width: 390, height: 600 }, hasTouch: true });
  test.beforeEach(async ({ arcade, page }) => {
    await page.addInitScript(mockGamepads);
    await arcade.open();
    await arcade.click("Bricks modes");
    await expect(arcade.widget("Level 30")).not.toBeInViewport();
  });

  test("scrolls by the wheel, and its twins follow", { tag: "@quick" }, async ({
    arcade,
    page,
  }) => {
    const before = await arcade.widget("Level 1").boundingBox();
    await page.mouse.move(200, 300);
    await page.mouse.wheel(0, 120);
    await expect.poll(() => scrollTop(arcade)).toBe(120);
    expect((await arcade.widget("Level 1").boundingBox()).y).toBe(before.y - 120);
  });

  test("scrolls by a finger, which presses nothing, and glides on after a flick", async ({
    arcade,
  }) => {
    const { x, y } = await arcade.widget("Console").boundingBox();
    await arcade.swipe({ x: x + 20, y: y + 40 }, -100);
    const dragged = await scrollTop(arcade);
    expect(dragged).toBeGreaterThan(70);
    await expect(arcade.widget("Campaign")).toBeChecked();
    for (let up = 0; up <= 100; up += 20) {
      await arcade.touch(1, { x: 200, y: 450 - up });
      await arcade.advance(16);
    }
    await arcade.lift(1);
    await arcade.advance(3000, 50);
    expect(await scrollTop(arcade)).toBeGreaterThan(dragged + 200);
  });

  test("scrolls by its scrollbar", async ({ arcade, page }) => {
    await page.mouse.move(386, 90);
    await page.mouse.down();
    await page.mouse.move(386, 590, { steps: 3 });
    await page.mouse.up();
    await expect(arcade.widget("Level 30")).toBeInViewport();
  });

  test("scrolls by keys, and brings the focus into view", async ({ arcade }) => {
    await arcade.keys("End");
    await expect(arcade.widget("Level 30")).toBeInViewport();
    await arcade.keys("Home");
    await expect.poll(() => scrollTop(arcade)).toBe(0);
    await arcade.keys("Shift+Tab");
    await expect(arcade.widget("Level 30")).toBeFocused();
    await expect(arcade.widget("Level 30")).toBeInViewport({ ratio: 1 });
  });

  test("scrolls by a gamepad", async ({ arcade, page }) => {
    await plug(page, 0);
    await tap(arcade, "Up Down Down Down Down");
    expect(await scrollTop(arcade)).toBeGreaterThan(200);
    await expect(page.locator(":focus")).toBeInViewport({ ratio: 1 });
  });
});

test("in a frame, the wheel scrolls a menu to its end and then the host", async ({
  arcade,
  page,
}) => {
  await arcade.embed();
  await page.mouse.move(160, 240);
  await page.mouse.wheel(0, 600);
  await expect.poll(() => scrollTop(arcade)).toBeGreaterThan(0);
  expect(await hostScrolled(page)).toBe(0);
  await expect
    .poll(() => page.mouse.wheel(0, 40).then(() => hostScrolled(page)))
    .toBeGreaterThan(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("in a frame, a swipe scrolls a menu to its end and then the host", async ({
    arcade,
    page,
  }) => {
    await arcade.embed();
    let before;
    do {
      expect(await hostScrolled(page)).toBe(0);
      before = await scrollTop(arcade);
      await arcade.swipe({ x: 160, y: 400 }, -250);
    } while ((await scrollTop(arcade)) > before);
    expect(before).toBeGreaterThan(250);
    expect(await hostScrolled(page)).toBeGreaterThan(0);
  });

  test("a finger drags a slider from anywhere on it", async ({ arcade, page }) => {
    await arcade.open();
    await arcade.click("Settings", "Game");
    const slider = page.getByRole("slider", { name: "Speed" });
    const { x, y, width } = await slider.boundingBox();
    for (const share of [0.6, 0.8, 1]) await arcade.touch(1, { x: x + width * share, y: y + 10 });
    await arcade.lift(1);
    await expect(slider).toHaveValue("400");
  });
});

test("Back closes one screen at a time, from a trial down to the home screen", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.click("Levels", "New level", "Snake maze", "Try", "Pause", "Settings");
  for (const shown of [
    arcade.dialog("Paused"),
    arcade.button("Try"),
    arcade.dialog("Your levels"),
    arcade.button("Play Blocks"),
  ]) {
    await page.goBack();
    await arcade.expectToAppear(shown);
  }
  expect(page.url()).toContain(arcade.site);
});

test("screens that were closed by their buttons do not keep Back from leaving", async ({
  arcade,
  page,
}) => {
  await page.goto(`${arcade.site}licences.txt`);
  await arcade.open();
  await arcade.click("Settings", "Keys", "Close", "Close");
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(`${arcade.site}licences.txt`);
});

test("a double click on a card does not press what comes under the pointer", async ({ arcade }) => {
  await arcade.open();
  await arcade.click("Blocks modes");
  const { x, y } = await arcade.widget("Zen").boundingBox();
  await arcade.click("Games");
  await arcade.page.mouse.dblclick(x + 40, y + 30);
  await expect(arcade.widget("Marathon")).toBeChecked();
  expect(await arcade.state()).toBeNull();
});

test("the focus is never lost: after removing a key, before a run, and in the editor", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.click("Settings", "Keys", "Hold");
  await arcade.button("Remove C").press("Enter");
  await expect(arcade.button("Remove C")).toHaveCount(0);
  await expect(page.locator("[role=dialog] button:focus")).toHaveCount(1);
  await arcade.keys("Escape", "Escape", "Escape");
  await arcade.button("Play Tag").press("Enter");
  await expect(arcade.button("Start")).toBeFocused();
  await arcade.keys("Escape");
  await expect(arcade.button("Play Tag")).toBeFocused();
  await arcade.click("Levels", "New level");
  await arcade.button("Snake maze").press("Enter");
  await expect(page.getByRole("img", { name: "Snake maze being edited" })).toBeFocused();
});

test("the focus has a ring when Tab brings it into a frame", async ({ arcade, page }) => {
  await arcade.embed();
  await page.getByLabel("Host field").focus();
  await page.keyboard.press("Tab");
  await expect(arcade.frame.locator(":focus")).toHaveCSS("outline-style", "solid");
});

test("radio buttons are in groups, tabs are tabs, and a game button is no toggle", async ({
  arcade,
  page,
}) => {
  await arcade.open("controls=on");
  await arcade.click("Settings", "Look");
  await expect(page.getByRole("tablist").getByRole("tab", { selected: true })).toHaveText("Look");
  await expect(page.getByRole("radiogroup", { name: "Theme" }).getByRole("radio")).toHaveCount(4);
  await arcade.start({ game: "snake" });
  await expect(arcade.control("left")).not.toHaveAttribute("aria-pressed");
});
