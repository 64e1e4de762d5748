import { expect, PHONE, SHADED, test } from "./fixtures.js";

const SKIN = "#9333ea";
const APPLE = "#e2324b";
const NIGHT = "#070b1c";
// After a turn left and a turn down from the garden's start.
const U_TURN = [
  [7, 11],
  [7, 10],
  [8, 10],
];

const head = async (arcade) => (await arcade.state()).body[0];

test("an arrow starts the garden, and two quick keys make a U-turn", async ({ arcade }) => {
  await arcade.open("game=snake&seed=1");
  await arcade.keys("ArrowLeft", "ArrowDown");
  await arcade.advance(450);
  expect(await arcade.state()).toMatchObject({ mode: "garden", body: U_TURN });
});

test("the snake eats, grows, crashes and starts again", { tag: "@pixels" }, async ({ arcade }) => {
  await arcade.open();
  await arcade.start({
    game: "snake",
    setup: {
      food: [
        [6, 10],
        [15, 0],
      ],
    },
  });
  expect(
    (await arcade.picture()).count(APPLE, await arcade.cell(6, 10, 16, 14), SHADED),
  ).toBeGreaterThan(99);
  await arcade.keys("KeyA");
  await arcade.advance(2400, 200);
  expect(await arcade.state()).toMatchObject({ status: "lost", score: 4 });
  await expect(arcade.dialog("Result")).toBeVisible();
  await arcade.button("Again").click();
  expect(await arcade.state()).toMatchObject({ status: "playing", score: 3 });
});

test("the snake glides into a cell between steps", { tag: "@pixels" }, async ({ arcade }) => {
  await arcade.open();
  await arcade.start({ game: "snake", setup: { food: [[0, 0]] } });
  await arcade.advance(200);
  const ahead = await arcade.cell(8, 9, 16, 14);
  let covered = 0;
  for (let frame = 0; frame < 3; frame++) {
    await arcade.advance(55);
    expect(await head(arcade)).toEqual([8, 9]);
    const now = (await arcade.picture()).count(SKIN, ahead, SHADED);
    expect(now).toBeGreaterThan(covered);
    covered = now;
  }
});

test("a portal of the maze carries the snake across the wall", async ({ arcade }) => {
  await arcade.open();
  await arcade.start({
    game: "snake",
    mode: "maze",
    options: { level: 3 },
    setup: { food: [[0, 0]] },
  });
  await arcade.advance(1400, 200);
  expect(await head(arcade)).toEqual([14, 9]);
  await arcade.keys("ArrowRight");
  await arcade.advance(200);
  expect(await head(arcade)).toEqual([15, 9]);
});

test("two players share a keyboard", async ({ arcade }) => {
  await arcade.open();
  await arcade.start({ game: "snake", mode: "duel", seed: 1, options: { players: 2 } });
  await arcade.keys("KeyD", "ArrowRight");
  await arcade.advance(1400, 200);
  const state = await arcade.state();
  expect([state.body[0], state.rival[0], state.wins]).toEqual([
    [10, 12],
    [19, 3],
    [1, 0],
  ]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two quick taps make a U-turn", async ({ arcade }) => {
    await arcade.open("game=snake&seed=1");
    await arcade.tap("left", "down");
    await arcade.advance(450);
    expect((await arcade.state()).body).toEqual(U_TURN);
  });

  test("turning the phone in mid-run turns the field and the buttons with it", async ({
    arcade,
    page,
  }) => {
    await arcade.open("game=snake&seed=1");
    await arcade.tap(arcade.button("Up"));
    await arcade.advance(400);
    expect(await head(arcade)).toEqual([10, 10]);
    await page.setViewportSize({ width: 844, height: 390 });
    await expect
      .poll(() =>
        arcade
          .advance(0)
          .then(() => arcade.field())
          .then((box) => box.width > box.height),
      )
      .toBe(true);
    await arcade.tap(arcade.button("Up"));
    await arcade.advance(400);
    expect(await head(arcade)).toEqual([10, 8]);
  });

  test("a reload keeps a tall garden, and keeps the daily on everybody's field", async ({
    arcade,
  }) => {
    await arcade.setDate("2026-12-30T12:00:00Z");
    await arcade.open();
    await arcade.click("Play Snake");
    await arcade.reload();
    expect(await arcade.state()).toMatchObject({ width: 12, height: 17 });
    await arcade.click("Games", "Calendar", "26 Dec 2026", "Play Daily #2");
    await arcade.reload();
    expect(await arcade.state()).toMatchObject({ game: "snake", width: 16, height: 14 });
  });

  test("one bent swipe makes a U-turn, and the edge wraps", async ({ arcade }) => {
    await arcade.open();
    await arcade.start({ game: "snake", mode: "wrap", setup: { food: [[0, 0]] } });
    const { x, y } = await arcade.cell(8, 4, 16, 14);
    await arcade.touch(1, { x, y });
    // The field is turned, so its left and down are the screen's down and right.
    await arcade.touch(1, { x, y: y + 40 });
    await arcade.touch(1, { x: x + 40, y: y + 40 });
    await arcade.lift(1);
    await arcade.advance(450);
    expect((await arcade.state()).body).toEqual(U_TURN);
    await arcade.advance(600, 200);
    expect(await head(arcade)).toEqual([7, 0]);
  });
});

test("twists from the address combine, and a swap turns the snake round", async ({ arcade }) => {
  await arcade.open("game=snake&seed=1&feast=1&poison=1&peaceful=1");
  const state = await arcade.state();
  expect([state.food.length, state.toadstools.length, state.ranked]).toEqual([5, 3, false]);

  const options = { swap: 1, walls: 1 };
  await arcade.start({ game: "snake", options, setup: { food: [[8, 9]] } });
  await arcade.advance(600, 200);
  expect(await head(arcade)).toEqual([8, 12]);
  expect((await arcade.state()).stones).toHaveLength(1);
  await arcade.keys("ArrowLeft");
  await arcade.advance(350, 200);
  expect(await head(arcade)).toEqual([7, 12]);
});

test("darkness hides the lawn, but not the food", { tag: "@pixels" }, async ({ arcade }) => {
  await arcade.open();
  await arcade.start({ game: "snake", options: { darkness: 1 }, setup: { food: [[1, 12]] } });
  await arcade.advance(1600, 200);
  const picture = await arcade.picture();
  const count = async (colour, x, y) =>
    picture.count(colour, await arcade.cell(x, y, 16, 14), SHADED);
  expect(await count(NIGHT, 14, 12)).toBeGreaterThan(900);
  expect(await count(NIGHT, 10, 2)).toBe(0);
  expect(await count(APPLE, 1, 12)).toBeGreaterThan(99);
});
