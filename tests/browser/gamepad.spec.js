// Playing and using the menus with a gamepad.
import { expect, test } from "./fixtures.js";
import { BUTTONS, mockGamepads, plug, set, tap } from "./gamepads.js";

const column = async (arcade) => (await arcade.state()).piece.cells[0][0];
const ONE_PIECE = { game: "blocks", mode: "zen", setup: { queue: "OT" } };

test.beforeEach(({ page }) => page.addInitScript(mockGamepads));

test("a pad plugged in at rest goes through the menus, plays, and sets a slider", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.advance(6000);
  await plug(page, 1);
  await tap(arcade, "Up", 1);
  await expect(arcade.button("Blocks modes")).toBeFocused();
  await tap(arcade, "A A", 1);
  await expect(page.getByText("Turn: B A")).toBeVisible();
  await expect(arcade.button("Start")).toBeFocused();
  await tap(arcade, "A", 1);
  await arcade.advance(1100);
  await tap(arcade, "Up", 1);
  expect(await arcade.state()).toMatchObject({ mode: "marathon", pieces: 1, paused: false });
  await tap(arcade, "Start Down Down Down Right Right", 1);
  expect(await arcade.state()).toMatchObject({ paused: true, speed: 150 });
  await tap(arcade, "LB LB LB LB A", 1);
  await expect(arcade.dialog("Settings")).toBeVisible();
  await tap(arcade, "B", 1);
  await expect(arcade.button("Settings")).toBeFocused();
});

test("two pads seat two players, and unplugging one pauses", async ({ arcade, page }) => {
  await arcade.open();
  for (const index of [0, 2]) await plug(page, index);
  await arcade.start({ game: "tag", options: { players: 2 } });
  const [first, second] = (await arcade.state()).runners;
  await set(page, 0, { axis: 1, value: -1 });
  await set(page, 2, { button: BUTTONS.indexOf("Down"), value: 1 });
  await arcade.advance(400);
  const { runners } = await arcade.state();
  expect([Math.sign(runners[0][1] - first[1]), Math.sign(runners[1][1] - second[1])]).toEqual([
    -1, 1,
  ]);
  await page.evaluate(() => window.pads.unplug(0));
  await expect.poll(async () => (await arcade.state()).paused).toBe(true);
});

test("an odd pad's axis that rests at -1 moves nothing, and its buttons can be bound", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await plug(page, 0, { mapping: "", axes: [-1, 0, 0, 0, 0, 0, 0, 0, 0, 1.28], count: 20 });
  await arcade.click("Settings", "Keys", "Right", "Add a key");
  await tap(arcade, "18");
  await expect(arcade.button("Remove Pad: 19")).toBeVisible();
  await arcade.start(ONE_PIECE);
  await arcade.advance(1000);
  for (const value of [-0.5, 0, 1, 0, -1]) await set(page, 0, { axis: 0, value });
  await arcade.advance(1000);
  expect(await column(arcade)).toBe(4);
  await tap(arcade, "18");
  expect(await column(arcade)).toBe(5);
});

test("a stick near its threshold presses once", async ({ arcade, page }) => {
  await arcade.open();
  await plug(page, 0);
  await arcade.start(ONE_PIECE);
  for (const value of [0.3, 0.6, 0.5, 0.6, 0.45, 0.6, 0]) await set(page, 0, { axis: 0, value });
  expect(await column(arcade)).toBe(5);
});

test("a trigger that wavers where the browser calls it pressed acts once", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await plug(page, 0);
  await arcade.click("Settings", "Keys", "Drop", "Add a key");
  await tap(arcade, "RT");
  await arcade.start(ONE_PIECE);
  const button = BUTTONS.indexOf("RT");
  for (const value of [0.13, 0.11, 0.13, 0.11, 0.6, 0.5, 1, 0])
    await set(page, 0, { button, value });
  expect(await arcade.state()).toMatchObject({ pieces: 1 });
});
