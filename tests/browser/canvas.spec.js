import { expect, test } from "./fixtures.js";

const DOS = { game: "blocks", mode: "dos", setup: { board: ["#########."] }, until: 0 };
const MAGENTA = "#aa00aa";

const bufferSize = (frame) =>
  frame.evaluate(() => {
    window.testClock.advance(0);
    const { width, height } = document.querySelector("canvas");
    return [width, height];
  });

async function expectBlocksShown(arcade) {
  const picture = await arcade.picture();
  expect(picture.count(MAGENTA, await arcade.cell(0, 15, 10, 16))).toBeGreaterThan(50);
  expect(picture.count(MAGENTA, await arcade.cell(9, 15, 10, 16))).toBe(0);
  const text = await arcade.frame.getByText("Lines 0").boundingBox();
  expect(picture.count("#eef1fb", text)).toBeGreaterThan(10);
}

test("a frame that starts hidden answers commands and draws once it is shown", {
  tag: "@pixels",
}, async ({ arcade, page }) => {
  await arcade.embed("", { hidden: "" });
  expect(await arcade.start(DOS)).toMatchObject({ mode: "dos" });
  await page.locator("iframe").evaluate((frame) => frame.removeAttribute("hidden"));
  await expect.poll(() => bufferSize(arcade.frame)).toEqual([320, 400]);
  await expectBlocksShown(arcade);
});

test("the picture follows rotation and zoom", { tag: "@pixels" }, async ({ arcade, page }) => {
  await arcade.open();
  await arcade.start(DOS);
  for (const [width, height] of [
    [390, 700],
    [700, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => bufferSize(page)).toEqual([width, height]);
    await expectBlocksShown(arcade);
  }
  const cdp = await page.context().newCDPSession(page);
  const metrics = { width: 350, height: 400, deviceScaleFactor: 2, mobile: false };
  await cdp.send("Emulation.setDeviceMetricsOverride", metrics);
  await expect.poll(() => bufferSize(page)).toEqual([700, 800]);
});

test("at 4K the field and the widgets grow with the screen", { tag: "@pixels" }, async ({
  arcade,
  page,
}) => {
  await page.setViewportSize({ width: 3840, height: 2160 });
  await arcade.open();
  await arcade.start(DOS);
  expect((await arcade.field()).height).toBeGreaterThan(1900);
  expect((await arcade.button("Games").boundingBox()).height).toBe(132);
  await expectBlocksShown(arcade);
});

for (const ratio of [1, 1.25, 2.625, 3]) {
  test.describe(() => {
    test.use({ deviceScaleFactor: ratio, viewport: { width: 400, height: 480 } });
    test(`cells are sharp and even at a ratio of ${ratio}`, { tag: "@pixels" }, async ({
      arcade,
    }) => {
      await arcade.open();
      await arcade.start(DOS);
      expect(await bufferSize(arcade.page)).toEqual([400 * ratio, 480 * ratio]);
      const [picture, field] = [await arcade.picture(), await arcade.field()];
      const y = (field.y + (field.height * 15.5) / 16) * ratio;
      const runs = [];
      for (let x = Math.round(field.x * ratio); x < (field.x + field.width) * ratio - 1; x++) {
        if (runs.at(-1)?.colour !== picture.pixel(x, y))
          runs.push({ colour: picture.pixel(x, y), length: 0 });
        runs.at(-1).length++;
      }
      expect(new Set(runs.map(({ colour }) => colour))).toEqual(
        new Set(["#ffffff", MAGENTA, "#000000"]),
      );
      const widths = runs.filter(({ colour }) => colour === MAGENTA).map(({ length }) => length);
      expect(widths).toEqual(Array(9).fill(widths[0]));
    });
  });
}

test("the heap does not grow across 200 resizes", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      window.memory = Object.values(instance.exports).find(
        (item) => item instanceof WebAssembly.Memory,
      );
      return instance;
    };
  });
  await arcade.open("game=blocks&mode=dos");
  const sizes = await page.evaluate(async () => {
    const seen = [];
    const canvas = document.querySelector("canvas");
    for (let i = 0; i < 200; i++) {
      await new Promise((resolve) => {
        const observer = new ResizeObserver(() => resolve(observer.disconnect()));
        Object.assign(canvas.style, {
          width: `${320 + i * 2}px`,
          height: `${400 + (i % 50) * 3}px`,
        });
        observer.observe(canvas);
      });
      window.testClock.advance(0);
      seen.push([canvas.width, window.memory.buffer.byteLength]);
    }
    return seen;
  });
  expect(new Set(sizes.map(([width]) => width)).size).toBe(200);
  expect(sizes.at(-1)[1]).toBe(sizes[0][1]);
});

for (const game of ["blocks", "snake", "bricks", "tag"]) {
  test(`a frame of ${game} is three calls: the backdrop, the shapes and ImGui's 32-bit list`, async ({
    arcade,
    page,
  }) => {
    await arcade.open();
    await arcade.start({ game });
    const calls = await page.evaluate(() => {
      const seen = [];
      const gl = document.querySelector("canvas").getContext("webgl2");
      gl.drawElements = (_mode, _count, type) =>
        seen.push(type === gl.UNSIGNED_INT ? "wide" : "narrow");
      gl.drawArraysInstanced = () => seen.push("shapes");
      gl.drawArrays = () => seen.push("backdrop");
      window.testClock.advance(16);
      return seen;
    });
    expect(calls).toEqual(["backdrop", "shapes", "wide"]);
  });
}

test("a lost context pauses, and picture and text return with it, twice", {
  tag: "@pixels",
}, async ({ arcade, page }) => {
  await arcade.open();
  const canvas = page.locator("canvas");
  await canvas.evaluate((element) => {
    window.loser = element.getContext("webgl2").getExtension("WEBGL_lose_context");
  });
  const cause = (method, event) =>
    canvas.evaluate(
      (element, [name, type]) =>
        new Promise((resolve) => {
          element.addEventListener(type, () => setTimeout(resolve), { once: true });
          window.loser[name]();
        }),
      [method, event],
    );
  await arcade.start({ ...DOS, until: null });
  for (let round = 0; round < 2; round++) {
    await cause("loseContext", "webglcontextlost");
    expect(await arcade.state()).toMatchObject({ paused: true });
    await cause("restoreContext", "webglcontextrestored");
    await arcade.advance(0);
    await expect(arcade.dialog("Paused")).toBeVisible();
    await arcade.send({ command: "resume" });
    await expectBlocksShown(arcade);
    expect((await arcade.picture()).pixel(1, 1), "the backdrop").toBe("#24262e");
  }
});

test("flat varyings come from the first vertex where that can be chosen, as Metal prefers", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    const extension = {
      FIRST_VERTEX_CONVENTION_WEBGL: "first",
      provokingVertexWEBGL: (vertex) => Object.assign(window, { vertex }),
    };
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === "WEBGL_provoking_vertex" ? extension : getExtension.call(this, name);
    };
  });
  await arcade.open();
  expect(await page.evaluate(() => window.vertex)).toBe("first");
});
