import { cli, expect, ofTheRun, PHONE, SHADED, test } from "./fixtures.js";

// A plain stacker that reads only the public state: the turns and shift that leave the neatest well.
function plan({ board, piece }) {
  const filled = new Set();
  for (const [i, row] of board.entries()) {
    for (const { index } of row.matchAll(/[^.]/g)) filled.add(`${index},${20 - board.length + i}`);
  }
  const size = { I: 4, O: 2 }[piece.kind] ?? 3;
  const left = Math.min(...piece.cells.map(([x]) => x));
  const top = Math.min(...piece.cells.map(([, y]) => y)) - (size === 4 ? 1 : 0);
  let cells = piece.cells.map(([x, y]) => [x - left, y - top]);
  let best = { cost: Infinity };
  for (let turns = 0; turns < 4; turns++) {
    for (let shift = -5; shift <= 5; shift++) {
      const at = (down) => cells.map(([x, y]) => [x + left + shift, y + down]);
      const fits = (down) =>
        at(down).every(([x, y]) => x >= 0 && x < 10 && y < 20 && !filled.has(`${x},${y}`));
      let down = top;
      if (!fits(down)) continue;
      while (fits(down + 1)) down++;
      const cost = untidiness(new Set([...filled, ...at(down).map(String)])) - 4 * down;
      if (cost < best.cost) best = { cost, turns, shift };
    }
    cells = cells.map(([x, y]) => [size - 1 - y, x]);
  }
  return best;
}

function untidiness(filled) {
  const rows = Array.from({ length: 20 }, (_, y) =>
    Array.from({ length: 10 }, (_, x) => filled.has(`${x},${y}`)),
  ).filter((row) => row.includes(false));
  let cost = 0;
  rows.forEach((row, y) => {
    for (let x = 0; x <= 10; x++) cost += (row[x] ?? true) !== (row[x - 1] ?? true) ? 3 : 0;
    for (let x = 0; x < 10; x++)
      cost += !row[x] && rows.slice(0, y).some((above) => above[x]) ? 22 : 0;
  });
  return cost;
}

async function placePiece(arcade, press) {
  const state = await arcade.frame.evaluate(() => window.cellcade.send({ command: "state" }));
  if (state.status !== "playing") return state;
  const { turns, shift } = plan(state);
  const moves = Array(Math.abs(shift)).fill(shift < 0 ? "left" : "right");
  for (const control of [...[[], ["cw"], ["flip"], ["ccw"]][turns], ...moves, "hard"])
    await press(control);
  await arcade.skip(150);
  return state;
}

test("a sprint is completed by real key events, and its replay verifies", {
  tag: "@pixels",
}, async ({ arcade, page }) => {
  const keys = {
    left: "ArrowLeft",
    right: "ArrowRight",
    cw: "KeyX",
    ccw: "KeyZ",
    flip: "KeyA",
    hard: "Space",
  };
  await arcade.open("game=blocks&mode=sprint&seed=1");
  await arcade.keys("Enter");
  await arcade.advance(1000);
  let state;
  do state = await placePiece(arcade, (control) => page.keyboard.press(keys[control]));
  while (state.status === "playing");
  expect(state).toMatchObject({ status: "won", ranked: true });
  expect(state.lines).toBeGreaterThanOrEqual(40);
  expect(state.faults).toBeGreaterThan(0);
  expect(cli(["verify", await arcade.send({ command: "replay" })])).toEqual(ofTheRun(state));

  await arcade.advance(800);
  const result = arcade.dialog("Result");
  for (const text of [
    "Finished",
    "New best!",
    `Faults ${state.faults}`,
    "Split 40",
    "Keys/piece",
  ]) {
    await expect(result).toContainText(text);
  }
  await arcade.keys("End");
  await arcade.advance(600);
  const chart = await result.getByRole("img", { name: "Pieces a second" }).boundingBox();
  expect((await arcade.picture()).count("#3fd0e6", chart)).toBeGreaterThan(200);
  await arcade.keys("KeyR");
  expect(await arcade.state()).toMatchObject({ status: "playing", time: 0, lines: 0 });
  await expect(page.getByText(/^Best 0:\d\d\.\d{3}$/)).toBeVisible();
});

test("the piece, its ghost and a drop trail are drawn", { tag: "@pixels" }, async ({ arcade }) => {
  await arcade.open();
  await arcade.start({ game: "blocks", setup: { queue: "IO" } });
  const colours = async (y) => {
    const [picture, cell] = [await arcade.picture(), await arcade.cell(4, y + 1, 10, 21)];
    const middle = [cell.x + cell.width / 2, cell.y + cell.height / 2];
    if (picture.is("#3fd0e6", ...middle, 3)) return "cyan";
    return picture.is("#130b2a", ...middle, 10) ? empty : "faint";
  };
  const empty = "empty";
  expect([await colours(0), await colours(17)]).toEqual(["cyan", empty]);
  expect(await colours(19)).toBe("faint");
  await arcade.keys("Space");
  expect(await colours(15)).toBe("faint");
  expect((await arcade.state()).piece.kind).toBe("O");
  await arcade.advance(400);
  expect([await colours(15), await colours(19)]).toEqual([empty, "cyan"]);
});

test("handling can be tried while it is set, and is kept", { tag: "@pixels" }, async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.click("Settings", "Handling");
  await page.getByRole("slider", { name: "Delay (DAS)" }).fill("60");
  await page.getByRole("slider", { name: "Repeat (ARR)" }).fill("0");
  await arcade.button("Delay (DAS): less").click();
  const wall = async () => {
    const { x, y, width, height } = await arcade.cell(9, 0, 10, 8);
    const box = {
      x: x + width * 0.3,
      y: y + height * 0.3,
      width: width * 0.4,
      height: height * 1.4,
    };
    return (await arcade.picture()).count("#0a0c16", box);
  };
  const before = await wall();
  await page.keyboard.down("ArrowRight");
  await arcade.advance(60);
  await page.keyboard.up("ArrowRight");
  expect(await wall()).toBeLessThan(before * 0.7);
  await page.reload();
  await arcade.button("Settings").click();
  await arcade.button("Handling").click();
  await expect(page.getByRole("slider", { name: "Delay (DAS)" })).toHaveValue("59");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("lines are cleared with the on-screen buttons, and undone", async ({ arcade }) => {
    await arcade.open("game=blocks&mode=zen&seed=1");
    await arcade.tap("hold", "soft");
    expect(await arcade.state()).toMatchObject({ hold: expect.any(String), score: 1 });
    await expect(arcade.control("flip")).toHaveCount(0);
    await arcade.click("Pause", "Show the Flip button", "Resume");
    await arcade.advance(1000);
    const press = async (control) => {
      await arcade.touch(1, control);
      await arcade.lift(1);
    };
    for (let piece = 0; piece < 11; piece++) await placePiece(arcade, press);
    expect((await arcade.state()).lines).toBeGreaterThanOrEqual(2);
    await arcade.tap(arcade.button("Undo"));
    expect(await arcade.state()).toMatchObject({ pieces: 10, ranked: false });
  });

  test("versus shows the rival's well and the waiting garbage", { tag: "@pixels" }, async ({
    arcade,
  }) => {
    await arcade.open();
    const setup = { queue: "IOOOOOOO", board: ["z", ...Array(4).fill("#####.####")] };
    const inputs = [
      [1, "2:cw"],
      [2, "2:hard"],
    ];
    const state = await arcade.start({ game: "blocks", mode: "versus", setup, inputs, until: 10 });
    expect(state).toMatchObject({ incoming: 4, rival: { lines: 4 } });
    const [picture, field] = [await arcade.picture(), await arcade.field()];
    const meter = (from, to) => ({
      x: field.x - field.width / 20,
      width: 6,
      y: field.y + (field.height * from) / 21,
      height: (field.height * (to - from)) / 21,
    });
    expect(picture.count("#f7667a", meter(17, 18))).toBeGreaterThan(50);
    expect(picture.count("#f7667a", meter(0, 17))).toBe(0);
    // The one red cell outside the field is on the rival's floor.
    const side = { ...field, x: field.x + field.width + 8, width: 380 - field.x - field.width - 8 };
    expect(picture.count("#f7667a", side, SHADED)).toBeGreaterThan(0);
  });
});
