import { cli, expect, PHONE, SHADED, test } from "./fixtures.js";
import { mockGamepads, plug, tap } from "./gamepads.js";

const CAMPAIGN = "game=bricks&seed=1";

test("the keys move the paddle, serve, and keep the ball in play", async ({ arcade, page }) => {
  await arcade.open(CAMPAIGN);
  await page.keyboard.down("ArrowLeft");
  await arcade.advance(150);
  await page.keyboard.up("ArrowLeft");
  let state = await arcade.state();
  expect(state).toMatchObject({ mode: "campaign", serving: true });
  expect(state.paddle.x).toBeLessThan(5);
  await arcade.keys("Space");
  for (let beat = 0; beat < 60; beat++) {
    const ahead = state.balls[0][0] - state.paddle.x;
    const key = ahead < 0 ? "KeyA" : "KeyD";
    if (Math.abs(ahead) > 0.3) await page.keyboard.down(key);
    await arcade.skip(100);
    await page.keyboard.up(key);
    state = await arcade.state();
  }
  expect(state).toMatchObject({ lives: 3, serving: false });
  expect(state.bricks).toBeLessThan(38);
});

test("the paddle is drawn under the mouse, and a click serves", { tag: "@pixels" }, async ({
  arcade,
  page,
}) => {
  await arcade.open(CAMPAIGN);
  await arcade.keys("Enter");
  const field = await arcade.field();
  const x = field.x + field.width * 0.75;
  await page.mouse.move(x, field.y + field.height / 2);
  await arcade.advance(50);
  expect((await arcade.state()).paddle.x).toBeCloseTo(9.75, 1);
  const picture = await arcade.picture();
  const low = { y: field.y + field.height * 0.9, width: 10, height: field.height * 0.1 };
  expect(picture.count("#bae6fa", { ...low, x }, SHADED)).toBeGreaterThan(30);
  expect(picture.count("#bae6fa", { ...low, x: field.x + field.width / 2 }, SHADED)).toBe(0);
  await page.mouse.down();
  await arcade.advance(200);
  expect((await arcade.state()).balls[0][1]).toBeLessThan(21);
});

test("three missed balls end the game", async ({ arcade }) => {
  await arcade.open(CAMPAIGN);
  const board = ["#............", "=============", ...Array(8).fill(".")];
  const inputs = [0, 3000, 6000].flatMap((at) => [
    [at + 1, "aim", 1000],
    [at + 2, "launch"],
    [at + 200, "aim", 0],
  ]);
  const scenario = { game: "bricks", seed: 1, setup: { board }, inputs, until: 9000 };
  const state = await arcade.start(scenario);
  expect(state).toMatchObject({ ...cli(["run"], scenario), status: "lost", lives: 0 });
  await arcade.advance(500, 250);
  await expect(arcade.dialog("Result")).toContainText("The last ball got past");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a drag far from the paddle moves it from where it is, and a tap serves", async ({
    arcade,
  }) => {
    await arcade.open(`${CAMPAIGN}&mode=endless`);
    await arcade.tap(arcade.button("Start"));
    const field = await arcade.field();
    const y = field.y + 40;
    await arcade.touch(1, { x: field.x + 30, y });
    await arcade.advance(20);
    expect((await arcade.state()).paddle.x).toBe(6.5);
    await arcade.touch(1, { x: field.x + 30 + field.width / 5, y });
    await arcade.lift(1);
    await arcade.advance(50);
    const dragged = await arcade.state();
    expect(dragged.paddle.x).toBeGreaterThan(9);
    expect(dragged.serving).toBe(true);
    await arcade.tap({ x: field.x + 100, y });
    await arcade.advance(1500, 250);
    const state = await arcade.state();
    expect(state.paddle.x).toBe(dragged.paddle.x);
    expect(state.score).toBeGreaterThan(0);
  });

  test("the buttons move the paddle and serve", async ({ arcade }) => {
    await arcade.open(CAMPAIGN);
    await arcade.touch(1, "right");
    await arcade.advance(150);
    await arcade.tap("launch");
    await arcade.advance(200);
    const state = await arcade.state();
    expect(state.paddle.x).toBeGreaterThan(10);
    expect(state.balls[0][1]).toBeLessThan(21);
  });
});

test.describe("the ascent", () => {
  // One hit sets off the whole wall.
  const board = ["*************", ...Array(7).fill(".")];
  const ONE_SERVE = { game: "bricks", mode: "ascent", seed: 1, setup: { board } };

  async function reachOffer(arcade) {
    await arcade.open("game=bricks&mode=ascent");
    await arcade.start(ONE_SERVE);
    await arcade.keys("Space");
    let state = await arcade.state();
    for (let beat = 0; beat < 60 && state.offer.length === 0; beat++) {
      await arcade.skip(100);
      state = await arcade.state();
    }
    await expect(arcade.dialog("Choose a perk")).toBeVisible();
    return state.offer;
  }

  test("the keys pick a perk, but not while Launch is still being tapped", async ({ arcade }) => {
    const offer = await reachOffer(arcade);
    for (let press = 0; press < 6; press++) {
      await arcade.keys("Space");
      await arcade.skip(200);
    }
    await arcade.keys("Escape");
    await arcade.click("Resume");
    await arcade.advance(1750, 250);
    expect(await arcade.state()).toMatchObject({ offer, level: 1 });
    await arcade.keys("ArrowDown", "Enter");
    await arcade.advance(1000, 250);
    const state = await arcade.state();
    expect(state).toMatchObject({ offer: [], level: 2, serving: true });
    expect(state.perks).toEqual({ [offer[1]]: 1 });
    await arcade.keys("Space");
    expect((await arcade.state()).serving).toBe(false);
  });

  test("the offer outlasts a reload, and the mouse picks from it", async ({ arcade }) => {
    const offer = await reachOffer(arcade);
    await arcade.keys("Escape");
    await arcade.settle();
    await arcade.reload();
    await arcade.click("Resume");
    await arcade.advance(1750, 250);
    await arcade.dialog("Choose a perk").getByRole("button").first().click();
    expect((await arcade.state()).perks).toEqual({ [offer[0]]: 1 });
  });

  test("a key that is held from the rally picks nothing, and a rewind asks again", async ({
    arcade,
    page,
  }) => {
    await arcade.open("game=bricks&mode=ascent");
    await arcade.start(ONE_SERVE);
    await page.keyboard.down("Space");
    await arcade.advance(4000, 250);
    await expect(arcade.dialog("Choose a perk")).toBeVisible();
    await page.keyboard.down("Space");
    await page.keyboard.up("Space");
    expect((await arcade.state()).perks).toEqual({});
    await arcade.keys("Enter");
    expect((await arcade.state()).offer).toEqual([]);
    await arcade.keys("Backspace");
    await arcade.advance(4500, 250);
    await expect(arcade.dialog("Choose a perk")).toBeVisible();
    expect((await arcade.state()).perks).toEqual({});
  });

  test("a gamepad picks a perk", async ({ arcade, page }) => {
    await page.addInitScript(mockGamepads);
    const offer = await reachOffer(arcade);
    await plug(page, 0);
    await arcade.advance(500, 250);
    await tap(arcade, "Down Down A", 0);
    expect((await arcade.state()).perks).toEqual({ [offer[2]]: 1 });
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test("a tap picks a perk, unless it comes at once", async ({ arcade }) => {
      const offer = await reachOffer(arcade);
      const last = arcade.dialog("Choose a perk").getByRole("button").last();
      await arcade.tap(last);
      await arcade.advance(500, 250);
      expect((await arcade.state()).perks).toEqual({});
      await arcade.tap(last);
      expect((await arcade.state()).perks).toEqual({ [offer.at(-1)]: 1 });
    });
  });
});
