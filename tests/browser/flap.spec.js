// Flap by keys, mouse and finger, and its one press to fly again.
import { expect, PHONE, test } from "./fixtures.js";

/** Flies by the state's own fields until so many gates are passed. */
async function fly(arcade, flap, gates) {
  await flap();
  for (let state = await arcade.state(); state.score < gates; state = await arcade.state()) {
    expect(state.status).toBe("playing");
    const floor = state.gates[0].bottom - 1.5;
    if (state.bird.y > floor && state.bird.vy > -4) await flap();
    await arcade.skip(60);
  }
}

async function crashAndRetry(arcade, flap) {
  await arcade.advance(4000);
  await expect(arcade.dialog("Result")).toContainText("Gates");
  await flap();
  await arcade.advance(100);
  expect(await arcade.state()).toMatchObject({ status: "playing", time: 100, ranked: true });
}

test("Flap is played by keys, and one press flies again", async ({ arcade, page }) => {
  await arcade.open("game=flap&seed=1");
  await fly(arcade, () => page.keyboard.press("Space"), 1);
  await crashAndRetry(arcade, () => page.keyboard.press("Space"));
  await crashAndRetry(arcade, () => page.keyboard.press("ArrowUp"));
});

test("Flap is played by mouse, and a click beside the result flies again", async ({
  arcade,
  page,
}) => {
  await arcade.open("game=flap&seed=1");
  await fly(arcade, () => page.mouse.click(400, 300), 1);
  await crashAndRetry(arcade, () => page.mouse.click(100, 250));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Flap is played by finger, on the field or on its button", async ({ arcade }) => {
    await arcade.open("game=flap&seed=1");
    let taps = 0;
    await fly(arcade, () => arcade.tap(taps++ % 2 === 0 ? { x: 200, y: 300 } : "flap"), 1);
    await crashAndRetry(arcade, () => arcade.tap(arcade.button("Again")));
  });
});
