// Stray keys, near misses and unusual devices do what the player meant, and nothing else.
import { expect, PHONE, test } from "./fixtures.js";

const ONE_PIECE = { game: "blocks", mode: "zen", setup: { queue: "OT" } };
const column = async (arcade) => (await arcade.state()).piece.cells[0][0];

async function expectArrowsToSteer(arcade) {
  const { paddle } = await arcade.state();
  await arcade.page.keyboard.down("ArrowLeft");
  await arcade.advance(100);
  await arcade.page.keyboard.up("ArrowLeft");
  await arcade.keys("Home", "PageDown");
  await arcade.advance(100);
  const state = await arcade.state();
  expect(state).toMatchObject({ speed: 100, ranked: true, paused: false });
  expect(state.paddle.x).toBeLessThan(paddle.x);
}

test.describe("in a wide window, where the speed is a slider", () => {
  test.use({ viewport: { width: 1100, height: 560 } });

  test("the arrows steer after Down, Up and Tab", async ({ arcade, page }) => {
    await arcade.open("game=bricks");
    await arcade.click("Start");
    await arcade.keys("ArrowDown", "ArrowUp", "ArrowDown");
    await expectArrowsToSteer(arcade);
    await page.getByRole("slider", { name: "Speed" }).focus();
    await expectArrowsToSteer(arcade);
  });

  test("the arrows steer after tabbing into a frame", async ({ arcade, page }) => {
    await arcade.embed("", { width: 1080, height: 500 });
    await arcade.start({ game: "bricks" });
    await page.getByLabel("Host field").focus();
    const slider = arcade.frame.getByRole("slider", { name: "Speed" });
    for (let tabs = 0; !(await slider.evaluate((it) => it.matches(":focus"))); tabs++) {
      expect(tabs).toBeLessThan(9);
      await arcade.keys("Tab");
    }
    await expectArrowsToSteer(arcade);
  });
});

test("a result waits until the game's keys have been still", async ({ arcade }) => {
  await arcade.open("game=blocks&mode=marathon");
  const { seed } = await arcade.send({ command: "resume" });
  for (let taps = 0; taps < 30; taps++) {
    await arcade.keys("Space");
    await arcade.advance(160);
  }
  expect(await arcade.state()).toMatchObject({ seed, status: "lost" });
  await arcade.advance(700);
  await expect(arcade.dialog("Result")).toBeVisible();
  await arcade.keys("Space");
  expect(await arcade.state()).toMatchObject({ status: "playing" });
});

test("a direction that is held through a restart or a pause counts when the countdown ends", async ({
  arcade,
  page,
}) => {
  const leftmost = async () => Math.min(...(await arcade.state()).piece.cells.map(([x]) => x));
  await arcade.open("game=blocks&mode=marathon");
  await arcade.send({ command: "resume" });
  await page.keyboard.down("ArrowLeft");
  await arcade.keys("KeyR");
  await arcade.advance(1500);
  expect(await leftmost()).toBe(0);
  await page.keyboard.up("ArrowLeft");
  await page.keyboard.down("ArrowRight");
  await arcade.keys("KeyP", "KeyP");
  await arcade.advance(1500);
  expect(await leftmost()).toBeGreaterThan(5);
});

test("a key with no code works, as an on-screen keyboard sends it", async ({ arcade, page }) => {
  await arcade.open();
  await arcade.start(ONE_PIECE);
  const cdp = await page.context().newCDPSession(page);
  const press = async (key) => {
    for (const type of ["keyDown", "keyUp"])
      await cdp.send("Input.dispatchKeyEvent", { type, key });
  };
  await press("ArrowLeft");
  expect(await column(arcade)).toBe(3);
  for (const key of [" ", "p"]) await press(key);
  expect(await arcade.state()).toMatchObject({ pieces: 1, paused: true });
});

test("Esc ends a composition in an input method, and only the next one closes the sheet", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.click("Levels", "New level", "Snake maze", "Details");
  const name = page.getByRole("textbox", { name: "Name" });
  await name.focus();
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Input.imeSetComposition", { text: "mi", selectionStart: 2, selectionEnd: 2 });
  await arcade.keys("Escape");
  await expect(name).toBeFocused();
  await cdp.send("Input.insertText", { text: "迷" });
  await arcade.keys("Escape");
  await expect(name).toHaveCount(0);
});

test("`start` uses the player's handling, unless the scenario has inputs or its own", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.click("Settings", "Handling");
  await page.getByRole("slider", { name: "Delay (DAS)" }).fill("400");
  for (const [more, expected] of [
    [{}, 3],
    [{ handling: {} }, 0],
    [{ inputs: [[0, "soft"]] }, 0],
  ]) {
    await arcade.start({ ...ONE_PIECE, ...more });
    await page.keyboard.down("ArrowLeft");
    await arcade.advance(390);
    await page.keyboard.up("ArrowLeft");
    expect(await column(arcade), JSON.stringify(more)).toBe(expected);
  }
});

test("the paddle goes to the wall when the mouse darts out of a frame, with any button down", async ({
  arcade,
  page,
}) => {
  // The test's mouse never tells a frame of another site that it has left, though a real one does.
  await arcade.embedOnSameSite("game=bricks", { style: "border: 0; margin-left: 200px" });
  await arcade.click("Start");
  const field = await arcade.field();
  const paddleAfter = async (x) => {
    await page.mouse.move(x, field.y + 100);
    await arcade.advance(200);
    return (await arcade.state()).paddle.x;
  };
  const wall = await paddleAfter(field.x - 1);
  expect(await paddleAfter(field.x + 60)).toBeGreaterThan(wall);
  await paddleAfter(20);
  await expect.poll(() => paddleAfter(20)).toBe(wall);
  await paddleAfter(field.x + 60);
  await page.mouse.down({ button: "middle" });
  expect(await paddleAfter(field.x + field.width / 2)).toBeCloseTo(6.5, 1);
});

test("a desktop pen presses a button once", async ({ arcade, page }) => {
  const cdp = await page.context().newCDPSession(page);
  await arcade.open();
  await arcade.click("Settings", "Handling");
  const { x, y } = await arcade.button("Delay (DAS): more").boundingBox();
  for (const type of ["mousePressed", "mouseReleased"]) {
    await cdp.send("Input.dispatchMouseEvent", {
      type,
      x: x + 9,
      y: y + 9,
      button: "left",
      clickCount: 1,
      pointerType: "pen",
    });
  }
  await arcade.advance(0);
  await expect(page.getByRole("slider", { name: "Delay (DAS)" })).toHaveValue("168");
});

test("Safari's Tab, which skips buttons that do not ask for it, reaches every one", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.click("Settings");
  const widgets = page.getByRole("button").or(page.getByRole("radio")).or(page.getByRole("tab"));
  const places = await widgets.evaluateAll((all) => all.map((it) => it.getAttribute("tabindex")));
  expect(new Set(places)).toEqual(new Set(["0"]));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [game, control] of [
    ["blocks", "ccw"],
    ["tag", "dash"],
  ]) {
    test(`in landscape, a thumb just above ${game}'s ${control} button presses it`, async ({
      arcade,
      page,
    }) => {
      await page.setViewportSize({ width: 844, height: 390 });
      await arcade.open();
      await arcade.start({ game });
      const { x, y, width } = await arcade.control(control).boundingBox();
      for (const share of [0.1, 0.5, 0.9]) {
        await arcade.touch(1, { x: x + width * share, y: y - 10 });
        await arcade.advance(0);
        expect(await page.locator("[data-held]").count()).toBe(1);
        await arcade.lift(1);
        expect(await arcade.state()).toMatchObject({ speed: 100, paused: false });
      }
      await expect(page.getByRole("slider")).toHaveCount(0);
    });
  }

  test("a thumb that taps on as the game ends does not land on the result", async ({ arcade }) => {
    await arcade.open("game=blocks&mode=marathon");
    const { seed } = await arcade.send({ command: "resume" });
    const drop = await arcade.control("hard").boundingBox();
    for (let taps = 0; taps < 24; taps++) {
      await arcade.tap(drop);
      await arcade.advance(200);
    }
    expect(await arcade.state()).toMatchObject({ seed, status: "lost" });
    await expect(arcade.dialog("Result")).toHaveCount(0);
    await arcade.advance(600);
    await expect(arcade.dialog("Result")).toBeVisible();
  });

  test("a stylus, which calls itself a pen but makes touch events, presses a button once", async ({
    arcade,
    page,
  }) => {
    await page.addInitScript(() =>
      Object.defineProperty(PointerEvent.prototype, "pointerType", { get: () => "pen" }),
    );
    await arcade.open();
    await arcade.click("Settings", "Game", "Handling");
    await arcade.tap(arcade.button("Delay (DAS): more"));
    await expect(page.getByRole("slider", { name: "Delay (DAS)" })).toHaveValue("168");
  });

  test.describe("in Firefox for Android, whose vibrate does nothing", () => {
    test.use({ userAgent: "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0" });

    test("vibration is not offered", async ({ arcade, page }) => {
      await arcade.open();
      await arcade.click("Settings", "Touch");
      await expect(page.getByRole("radio", { name: "Buttons: On" })).toBeVisible();
      await expect(page.getByRole("radio", { name: "Vibration" })).toHaveCount(0);
    });
  });
});
