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

test("a key or a touch shows in the very next frame", { tag: "@pixels" }, async ({
  arcade,
  page,
}) => {
  await arcade.open("controls=on");
  await arcade.start({ game: "blocks", mode: "zen", setup: { board: ["."], queue: "OOO" } });
  // The event, one frame, and a look at the drawing buffer, with nothing between.
  const floorAfter = (kind, column) =>
    page.evaluate(
      ([type, x]) => {
        const { left, width, bottom } = document
          .querySelector("[role=img]")
          .getBoundingClientRect();
        const button = document.querySelector("[data-control=hard]");
        const { x: clientX, y: clientY } = button.getBoundingClientRect();
        const Kind = type === "keydown" ? KeyboardEvent : PointerEvent;
        button.parentElement.dispatchEvent(
          new Kind(type, { code: "Space", clientX, clientY, bubbles: true }),
        );
        window.testClock.advance(0);
        const gl = document.querySelector("canvas").getContext("webgl2");
        const pixel = new Uint8Array(4);
        gl.readPixels(
          left + (width * (x + 0.5)) / 10,
          innerHeight - bottom + 8,
          1,
          1,
          gl.RGBA,
          gl.UNSIGNED_BYTE,
          pixel,
        );
        return pixel[0] > 200;
      },
      [kind, column],
    );
  expect(await floorAfter("keydown", 4)).toBe(true);
  await arcade.advance(500);
  await arcade.keys("ArrowLeft", "ArrowLeft", "ArrowLeft");
  expect(await floorAfter("pointermove", 1)).toBe(false);
  expect(await floorAfter("pointerdown", 1)).toBe(true);
});
