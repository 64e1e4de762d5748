import { expect, test } from "./fixtures.js";

const BRICKS = "game=bricks&mode=console";
const SNAKE = "game=snake&mode=console";

// Whether the page cancels a key; the event is synthetic, so F5 reloads nothing.
const cancels = (page, init) =>
  page.evaluate((options) => {
    const event = new KeyboardEvent("keydown", { ...options, bubbles: true, cancelable: true });
    return !document.body.dispatchEvent(event);
  }, init);

test("the browser keeps its own keys and the game cancels the rest", async ({ arcade, page }) => {
  await arcade.open(SNAKE);
  for (const code of ["F5", "F12", "Tab"]) expect(await cancels(page, { code }), code).toBe(false);
  for (const code of ["KeyL", "Equal", "KeyW", "KeyR"]) {
    expect(await cancels(page, { code, ctrlKey: true }), code).toBe(false);
  }
  for (const code of ["KeyW", "ArrowLeft", "Space", "PageDown", "Home"]) {
    expect(await cancels(page, { code }), code).toBe(true);
  }
});

test("a text field takes typing and paste", async ({ arcade, page }) => {
  await arcade.open(SNAKE);
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.type("was pr");
  await arcade.keys("Control+a", "Control+c", "End", "Control+v");
  await expect(page.locator("textarea")).toHaveValue("was prwas pr");
  expect(await arcade.state()).toMatchObject({ paused: true });
});

test("inputs inside one frame all count, in order and at their own times", async ({
  arcade,
  page,
}) => {
  await arcade.open(SNAKE);
  await arcade.keys("Enter");
  await arcade.skip(210);
  await page.keyboard.press("KeyA");
  await page.keyboard.press("KeyS");
  await arcade.advance(30);
  // Had the first turn been given the last frame's time, it would have made the first step.
  await arcade.advance(360);
  expect((await arcade.state()).body.flat()).toEqual([14, 10, 14, 9, 15, 9]);
});

test("keys go by their place, whatever the layout prints on them", async ({ arcade, page }) => {
  await arcade.open("game=tag&mode=cga");
  const cdp = await page.context().newCDPSession(page);
  for (const [key, y] of [
    ["z", 13],
    ["ц", 8],
  ]) {
    await cdp.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key });
    await cdp.send("Input.dispatchKeyEvent", { type: "keyUp", code: "KeyW", key });
    await arcade.advance(100);
    await arcade.keys("Space");
    expect((await arcade.state()).runners[0]).toEqual([18, y]);
  }
});

const hide = () => {
  for (const value of [true, false]) {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }
};
for (const [name, interrupt, paused] of [
  ["blur", (page) => page.evaluate(() => dispatchEvent(new Event("blur"))), true],
  ["hiding", (page) => page.evaluate(hide), true],
  ["Meta", (page) => page.keyboard.press("Meta"), false],
]) {
  test(`no control stays held after ${name}`, async ({ arcade, page }) => {
    await arcade.open(BRICKS);
    await page.keyboard.down("KeyA");
    await arcade.advance(100);
    await interrupt(page);
    expect(await arcade.state()).toMatchObject({ paused });
    await arcade.send({ command: "resume" });
    await arcade.advance(400);
    expect(await arcade.state()).toMatchObject({ time: 500, paddle: { x: 8 } });
  });
}

test("every menu works by keyboard alone", async ({ arcade, page }) => {
  await arcade.open();
  await expect(arcade.button("Play Blocks")).toBeFocused();
  await arcade.keys("ArrowRight", "ArrowUp");
  await expect(arcade.button("Snake modes")).toBeFocused();
  await arcade.keys("Enter");
  await arcade.widget("Console").focus();
  await arcade.keys("Space");
  await arcade.button("Play Console").press("Enter");
  await expect(page.getByText("Steer: W A S D")).toBeVisible();
  await arcade.keys("Enter", "KeyP");
  await expect(arcade.button("Resume")).toBeFocused();
  await arcade.keys("ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight");
  await expect(page.getByRole("slider", { name: "Speed" })).toHaveValue("125");
  await arcade.keys("Shift+Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab", "Enter");
  await expect(arcade.dialog("Settings")).toBeVisible();
  await arcade.keys("Escape");
  await arcade.keys("Tab");
  await expect(arcade.button("Leave")).toBeFocused();
  await arcade.keys("Enter");
  await expect(arcade.button("Continue Snake")).toBeFocused();
});

test("a key held from play does not press the result's button", async ({ arcade, page }) => {
  await arcade.open(BRICKS);
  await page.keyboard.down("KeyD");
  await page.keyboard.down("Space");
  await arcade.advance(4000);
  await expect(arcade.button("Again")).toBeFocused();
  await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  expect(await arcade.state()).toMatchObject({ status: "lost" });
});

test("after the speed is set by mouse, the arrows steer again", async ({ arcade, page }) => {
  await page.setViewportSize({ width: 1100, height: 560 });
  await arcade.open(BRICKS);
  await arcade.button("Start").click();
  const slider = page.getByRole("slider", { name: "Speed" });
  const { width } = await slider.boundingBox();
  await slider.click({ position: { x: width - 5, y: 30 } });
  await expect(slider).not.toBeFocused();
  await arcade.keys("ArrowLeft");
  await arcade.advance(100);
  expect(await arcade.state()).toMatchObject({ speed: 400, time: 400, paddle: { x: 9 } });
});

test("the focus stays where it is when a resize puts the widgets in another order", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.button("Play Blocks").focus();
  for (const [width, height] of [
    [100, 60],
    [800, 560],
    [320, 400],
    [844, 390],
    [800, 560],
  ]) {
    await page.setViewportSize({ width, height });
    const drawn = () => arcade.advance(0).then(() => page.locator("canvas").getAttribute("width"));
    await expect.poll(drawn).toBe(String(width));
    await expect(arcade.button("Play Blocks")).toBeFocused();
  }
});
