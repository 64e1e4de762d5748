import { expect, PHONE, test } from "./fixtures.js";

test.use(PHONE);

const BRICKS = "game=bricks&mode=console";

test("one finger holds left while others turn and pause", { tag: "@quick" }, async ({ arcade }) => {
  await arcade.open();
  await arcade.start({ game: "blocks", mode: "dos", setup: { queue: "I" } });
  await arcade.touch(1_000_000_001, "left");
  await arcade.tap("ccw");
  await arcade.advance(290);
  expect((await arcade.state()).piece.cells.map(([x]) => x)).toEqual([2, 2, 2, 2]);
  await arcade.tap("pause");
  await expect(arcade.dialog("Paused")).toBeVisible();
});

test("a thumb slides from left to right, and the held button lights up", {
  tag: "@pixels",
}, async ({ arcade }) => {
  await arcade.open(BRICKS);
  await arcade.touch(1, "left");
  await arcade.advance(100);
  await arcade.touch(1, "right");
  await arcade.advance(250);
  expect((await arcade.state()).paddle.x).toBe(13);
  const picture = await arcade.picture();
  expect(picture.count("#f9a04c", await arcade.control("right").boundingBox())).toBeGreaterThan(
    2000,
  );
  expect(picture.count("#f9a04c", await arcade.control("left").boundingBox())).toBe(0);
});

test("cancelled touches release their buttons and fire nothing", async ({ arcade }) => {
  await arcade.open(BRICKS);
  await arcade.touch(1, "right");
  await arcade.touch(2, "left");
  await arcade.touch(3, "pause");
  await arcade.advance(100);
  await arcade.cancelTouches();
  await arcade.advance(400);
  expect(await arcade.state()).toMatchObject({ paused: false, paddle: { x: 8 } });
});

test("a touch that slides off a menu button does not press it", async ({ arcade }) => {
  await arcade.open();
  await arcade.touch(1, arcade.button("Play Snake"));
  await arcade.touch(1, { x: 5, y: 5 });
  await arcade.lift(1);
  expect(await arcade.state()).toBeNull();
});

test("a tap presses once, inside its own gesture", async ({ arcade, page }) => {
  await arcade.open(BRICKS);
  await page.evaluate(() => {
    window.heard = [];
    window.cellcade.addEventListener("start", () => window.heard.push(window.event?.type));
    addEventListener("click", () => window.heard.push("click"), true);
    addEventListener("pointerup", () => window.heard.push("down"), true);
    addEventListener("pointerup", () => window.heard.push("up"));
  });
  await arcade.tap(arcade.button("Start"));
  expect(await page.evaluate(() => window.heard)).toEqual(["down", "start", "up"]);
});

test("long press, double tap and pull-down are not left to the browser", async ({
  arcade,
  page,
}) => {
  await arcade.open(BRICKS);
  await expect(arcade.control("left")).toHaveCSS("touch-action", "none");
  await expect(page.locator("body")).toHaveCSS("user-select", "none");
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
  const allowed = await arcade
    .control("left")
    .evaluate((button) =>
      button.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
    );
  expect(allowed).toBe(false);
});

test("the buttons are large and keep clear of the field and of notches", async ({
  arcade,
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await arcade.open("game=blocks&mode=dos");
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setSafeAreaInsetsOverride", {
    insets: { left: 47, right: 47, bottom: 21 },
  });
  await expect.poll(async () => (await arcade.control("left").boundingBox()).x).toBeGreaterThan(47);
  const field = await arcade.field();
  for (const id of ["left", "right", "soft", "ccw"]) {
    const { x, y, width, height } = await arcade.control(id).boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(56);
    expect(x + width < field.x || x > field.x + field.width).toBe(true);
    expect(x + width < 844 - 47 && y + height < 390 - 21).toBe(true);
  }
});

test("every setting is reachable by touch at 320 by 400", async ({ arcade, page }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await arcade.open();
  await arcade.tap(arcade.button("Settings"));
  const names = [
    "Sound",
    "Sound: Off",
    "Look",
    "Motion: Less",
    "Touch",
    "Buttons: Off",
    "Vibration: Off",
    "Game",
  ];
  for (const name of names) {
    const widget = arcade.widget(name);
    const bottom = async () => widget.boundingBox().then(({ y, height }) => y + height);
    for (let swipes = 0; (await bottom()) > 385; swipes++) {
      expect(swipes, `a swipe reaches ${name}`).toBeLessThan(5);
      await arcade.swipe({ x: 160, y: 330 }, -100);
    }
    await arcade.tap(widget);
    await expect(widget).toHaveAttribute(
      name.includes(":") ? "aria-checked" : "aria-selected",
      "true",
    );
  }
  await arcade.tap(page.getByRole("slider", { name: "Speed" }));
  await expect(page.getByRole("slider", { name: "Speed" })).toHaveValue(/^2(00|25)$/);
  await arcade.tap(arcade.button("Close"));
  await arcade.tap(arcade.button("Play Snake"));
  await expect(page.getByText("Swipe anywhere to steer.")).toBeVisible();
  await expect(page.locator("[data-control]")).toHaveCount(0);
});

test.describe("without a touch screen", () => {
  test.use({ hasTouch: false, isMobile: false });

  test("a laptop shows the buttons only once it is touched", async ({ arcade, page }) => {
    await arcade.open("game=snake");
    await arcade.keys("Enter");
    await expect(page.locator("[data-control]")).toHaveCount(0);
    await arcade.tap({ x: 4, y: 4 });
    await expect(arcade.control("left")).toBeVisible();
  });

  test("controls=on gives buttons that the mouse can hold", async ({ arcade, page }) => {
    await arcade.open(`${BRICKS}&controls=on`);
    await arcade.control("right").hover();
    await page.mouse.down();
    await arcade.advance(100);
    await page.mouse.up();
    await arcade.advance(100);
    expect((await arcade.state()).paddle.x).toBe(12);
  });
});
