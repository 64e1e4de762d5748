import { expect, test } from "./fixtures.js";

test.use({ viewport: { width: 320, height: 400 } });

const TAG = { game: "tag", mode: "cga" };

test("game time and play are equal at 30, 60, 144 and 240 Hz", async ({ arcade }) => {
  await arcade.open();
  const states = [];
  for (const hz of [30, 60, 144, 240]) {
    await arcade.start({ ...TAG, seed: 1 });
    await arcade.advance(250, 1000 / hz);
    await arcade.keys("ArrowRight");
    await arcade.advance(750, 1000 / hz);
    states.push(await arcade.state());
  }
  expect(states[0]).toMatchObject({ time: 1000, score: 1 });
  expect(states).toEqual(Array(4).fill(states[0]));
});

test("a stall of two seconds costs the player nothing", async ({ arcade }) => {
  await arcade.open();
  await arcade.start(TAG);
  await arcade.advance(2000, 2000);
  expect((await arcade.state()).time).toBeLessThan(50);
});

test("nothing is drawn at rest, and the first press after it works", async ({ arcade, page }) => {
  const looping = () => page.evaluate(() => window.testClock.looping());
  await arcade.open("game=tag&mode=cga");
  await expect.poll(looping).toBe(false);
  await arcade.keys("ArrowRight");
  expect(await looping()).toBe(true);
  await arcade.keys("Escape");
  await arcade.advance(600);
  await page.mouse.move(100, 20);
  expect(await looping()).toBe(false);
});

test("on the real clock, a run goes on to its end by itself", async ({ arcade, page }) => {
  await arcade.open("game=snake&mode=console&speed=400", { realTime: true });
  await page.keyboard.press("KeyW");
  await expect(arcade.dialog("Result")).toBeVisible();
  expect(await arcade.state()).toMatchObject({ status: "lost" });
});

test("a brick beeps once there has been a gesture, unless sound is off", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    window.tones = [];
    OscillatorNode.prototype.start = function () {
      window.tones.push(this.frequency.value);
    };
    OscillatorNode.prototype.stop = () => {};
  });
  await arcade.open("game=bricks&mode=console");
  await arcade.keys("Space");
  await arcade.advance(600, 50);
  const tones = await page.evaluate(() => window.tones);
  expect(tones).toEqual([440, 330, 880]);
  await arcade.send({ command: "set", sound: "off" });
  await arcade.advance(2000);
  expect(await page.evaluate(() => window.tones)).toEqual(tones);
});
