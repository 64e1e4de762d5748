// Plays each classic mode from its start to a result and again, by keyboard and by touch.
import { expect, PHONE, test } from "./fixtures.js";

// For each mode: its keys, and a play that checks the state and the picture and ends the game.
const CLASSICS = {
  "game=blocks&mode=dos": {
    keys: { left: "KeyA", right: "KeyD", ccw: "KeyW", soft: "KeyS" },
    async play(arcade, press, hold) {
      const before = (await arcade.state()).piece.cells;
      await press("left", "left", "right", "soft", "soft", "soft", "soft");
      const moved = (await arcade.state()).piece.cells;
      expect(moved).toEqual(before.map(([x, y]) => [x - 1, y + 4]));
      await press("ccw");
      const { cells } = (await arcade.state()).piece;
      expect(cells).toEqual(moved.map(([x, y]) => [4 + (y - 3), 3 - (x - 4)]));
      await expectCells(arcade, [10, 16], cells, "#aa00aa", [0, 15]);
      await hold("soft", 7000);
      return "lost";
    },
  },
  "game=blocks&mode=win32": {
    keys: { left: "ArrowLeft", right: "ArrowRight", cw: "ArrowUp", soft: "ArrowDown" },
    async play(arcade, press, hold) {
      const before = (await arcade.state()).piece.cells;
      await press("soft", "soft", "soft", "soft", "right", "right", "left");
      const moved = (await arcade.state()).piece.cells;
      expect(moved).toEqual(before.map(([x, y]) => [x + 1, y + 4]));
      await press("cw");
      const { cells } = (await arcade.state()).piece;
      expect(cells).not.toEqual(moved);
      await expectCells(arcade, [15, 25], cells, "#808080", [0, 24]);
      await hold("soft", 8000);
      return "lost";
    },
  },
  "game=snake&mode=console": {
    keys: { left: "KeyA", right: "KeyD", up: "KeyW", down: "KeyS" },
    async play(arcade, press) {
      await press("left", "down", "right");
      await arcade.advance(600);
      await press("up");
      await arcade.advance(200);
      const { body, food } = await arcade.state();
      expect(body.flat()).toEqual([15, 10, 15, 11, 14, 11]);
      const bordered = (cells) => cells.map(([x, y]) => [x + 1, y + 1]);
      await expectCells(arcade, [32, 22], bordered(body.slice(1)), "#55ff55", [16, 11]);
      await expectCells(arcade, [32, 22], bordered(food), "#ffff55", [16, 11]);
      await arcade.advance(2200);
      return "lost";
    },
  },
  "game=bricks&mode=console": {
    keys: { left: "KeyA", right: "KeyD", launch: "Space" },
    async play(arcade, press, hold) {
      await hold("left", 100);
      await hold("right", 200);
      await press("launch");
      await arcade.advance(900);
      const { paddle, balls, score } = await arcade.state();
      expect([paddle.x, score]).toEqual([12, 1]);
      await expectCells(arcade, [22, 16], [[balls[0][0] + 1, balls[0][1] + 1]], "#ffff55", [1, 9]);
      await expectCells(arcade, [22, 16], [[8, 15]], "#ffffff", [7, 15]);
      await arcade.advance(400);
      return "lost";
    },
  },
  "game=tag&mode=cga": {
    keys: { right: "Numpad6", "down+right": "PageDown", dash: "Space" },
    async play(arcade, press) {
      await press("right");
      await arcade.advance(1000);
      await press("down+right");
      await arcade.advance(100);
      await press("dash");
      await arcade.advance(900);
      const { runners, score } = await arcade.state();
      expect([runners[0], score]).toEqual([[73, 23], 2]);
      const cells = runners.map(([x, y]) => [Math.floor(x / 4), Math.floor(y / 4)]);
      await expectCells(arcade, [80, 50], [cells[0]], "#55ff55", cells[1]);
      await expectCells(arcade, [80, 50], [cells[1]], "#ffff55", cells[0]);
      await expectCells(arcade, [80, 50], [[0, 0]], "#ff5555", [2, 2]);
      await arcade.button("Pause").click();
      await arcade.button("End game").click();
      return "won";
    },
  },
};

async function expectCells(arcade, size, cells, colour, cellWithout) {
  const picture = await arcade.picture();
  for (const cell of cells) {
    expect(picture.count(colour, await arcade.cell(...cell, ...size))).toBeGreaterThan(0);
  }
  expect(picture.count(colour, await arcade.cell(...cellWithout, ...size))).toBe(0);
}

async function expectResult(arcade, status) {
  await arcade.advance(400);
  expect(await arcade.state()).toMatchObject({ status, ranked: true });
  const heading = arcade.dialog("Result").getByRole("heading");
  await expect(heading).toHaveText(status === "won" ? "You win" : "Game over");
}

for (const [query, { keys, play }] of Object.entries(CLASSICS)) {
  test(`${query} by keyboard`, { tag: "@pixels" }, async ({ arcade, page }) => {
    await arcade.open(`${query}&seed=4`);
    await expect(arcade.control("pause")).toHaveCount(0);
    const press = (...controls) => arcade.keys(...controls.map((control) => keys[control]));
    const hold = async (control, ms) => {
      await page.keyboard.down(keys[control]);
      await arcade.advance(ms);
      await page.keyboard.up(keys[control]);
    };
    await expectResult(arcade, await play(arcade, press, hold));
    await arcade.keys("Enter");
    if (query.includes("snake")) await press("left");
    expect(await arcade.state()).toMatchObject({ status: "playing", time: 0, paused: false });
    await arcade.keys("Escape");
    await expect(arcade.button("Leave")).toBeVisible();
  });

  test.describe(() => {
    test.use({ ...PHONE, deviceScaleFactor: 1.5 });
    test(`${query} by touch`, { tag: "@pixels" }, async ({ arcade }) => {
      await arcade.open(`${query}&seed=4`);
      const hold = async (control, ms) => {
        await arcade.touch(1, control);
        await arcade.advance(ms);
        await arcade.lift(1);
      };
      await expectResult(arcade, await play(arcade, (...ids) => arcade.tap(...ids), hold));
      await arcade.tap(arcade.button("Again"));
      if (query.includes("snake")) await arcade.tap("left");
      expect(await arcade.state()).toMatchObject({ status: "playing", time: 0, paused: false });
      await arcade.tap("pause");
      await expect(arcade.dialog("Paused")).toBeVisible();
    });
  });
}
