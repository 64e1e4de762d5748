import { cli, expect, PHONE, SHADED, test } from "./fixtures.js";

const OPEN = { board: ["C#..........", "##", ".", ".", ".....P", ".", ".", ".", "."] };

const position = async (arcade, runner = 0) => (await arcade.state()).runners[runner];

test("a match starts from the keyboard, and the computer tags an idle player", async ({
  arcade,
}) => {
  await arcade.open("game=tag&seed=1&strength=3");
  await arcade.keys("Enter");
  await arcade.advance(5000, 250);
  const state = await arcade.state();
  expect(state).toMatchObject({ mode: "match", it: 0 });
  expect(state.runners[0]).toEqual([2.5, 6.5]);
  expect(state.scores[1]).toBeGreaterThan(0);
});

test("keys run, join into diagonals, dash and stop", async ({ arcade, page }) => {
  await arcade.open();
  await arcade.start({ game: "tag", setup: OPEN });
  await page.keyboard.down("ArrowRight");
  await page.keyboard.down("KeyW");
  await arcade.advance(200);
  await page.keyboard.up("KeyW");
  const [x, y] = await position(arcade);
  expect(x).toBeCloseTo(6.2, 1);
  expect(y).toBeCloseTo(3.8, 1);
  await arcade.keys("Space");
  await arcade.advance(100);
  await page.keyboard.up("ArrowRight");
  await arcade.advance(600, 100);
  expect((await position(arcade))[0] - x).toBeCloseTo(2.64, 1);
});

test("two people share the keyboard", async ({ arcade, page }) => {
  await arcade.open();
  await arcade.start({ game: "tag", seed: 0, options: { players: 2, arena: 2 } });
  await page.keyboard.down("KeyW");
  await page.keyboard.down("ArrowDown");
  await arcade.keys("Enter");
  await arcade.advance(400, 100);
  const { runners, dashReadyAt } = await arcade.state();
  expect(runners[0][1]).toBeCloseTo(4.5, 1);
  expect(runners[1][1]).toBeCloseTo(10.46, 1);
  expect(dashReadyAt.map(Boolean)).toEqual([false, true]);
});

test("survival ends in a result when the lives are gone", async ({ arcade }) => {
  await arcade.open();
  await arcade.start({ game: "tag", mode: "survival", setup: { board: ["P..C"] } });
  await arcade.advance(9000, 250);
  expect(await arcade.state()).toMatchObject({ status: "lost", lives: 0 });
  await expect(arcade.dialog("Result")).toBeVisible();
});

test("the page's chasers and computer agree with the command line", async ({ arcade }) => {
  await arcade.open();
  for (const mode of ["match", "survival"]) {
    const inputs = [
      [1, "+down"],
      [900, "+right"],
      [1500, "dash"],
      [4000, "+up"],
    ];
    const scenario = { game: "tag", mode, seed: 5, options: { arena: 8 }, inputs, until: 12000 };
    expect(await arcade.start(scenario)).toMatchObject(cli(["run"], scenario));
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a thumb slides round the stick while another dashes", async ({ arcade }) => {
    await arcade.open();
    await arcade.start({ game: "tag", setup: OPEN });
    const ways = {
      right: [1, 0],
      "down+right": [1, 1],
      down: [0, 1],
      "down+left": [-1, 1],
      left: [-1, 0],
      "up+left": [-1, -1],
      up: [0, -1],
      "up+right": [1, -1],
    };
    for (const [control, way] of Object.entries(ways)) {
      const from = await position(arcade);
      await arcade.touch(1, control);
      await arcade.advance(150, 150);
      const moved = (await position(arcade)).map((at, axis) => Math.round(at - from[axis]) + 0);
      expect(moved, control).toEqual(way);
    }
    await arcade.tap("dash");
    await arcade.advance(50);
    expect((await arcade.state()).dashReadyAt[0]).toBeGreaterThan(0);
  });

  test("the runner is drawn where the state says, large enough to see", { tag: "@pixels" }, async ({
    arcade,
  }) => {
    await arcade.open();
    await arcade.start({ game: "tag", mode: "survival", until: 1300 });
    const box = await arcade.cell(...(await position(arcade)).map(Math.floor), 17, 13);
    expect(box.width).toBeGreaterThan(28);
    expect((await arcade.picture()).count("#eceff7", box, SHADED)).toBeGreaterThan(200);
  });
});
