// Presses, types, touches, resizes and reloads at random, from a seed.
import { expect } from "./fixtures.js";

const KEYS =
  "ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape KeyX KeyC KeyR KeyP KeyQ KeyU KeyH KeyT Backspace Tab".split(
    " ",
  );
const SIZES = [
  [320, 400],
  [400, 320],
  [390, 700],
  [700, 390],
  [640, 480],
  [200, 120],
];

export class Monkey {
  #keys = new Set();
  #fingers = new Set();

  constructor(arcade, seed) {
    Object.assign(this, { arcade, page: arcade.page, seed });
  }

  /** Call this before the page is opened. */
  async keepInWindow() {
    await this.page.addInitScript(() => {
      // These would take the window out of the test's hands.
      Element.prototype.requestFullscreen = async () => {};
      HTMLAnchorElement.prototype.click = () => {};
    });
    this.page.on("filechooser", () => {});
  }

  below(bound) {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.seed / 2 ** 32) * bound);
  }

  pick(list) {
    return list[this.below(list.length)];
  }

  async point() {
    const centres = await this.page.$$eval("button.twin, input.twin", (widgets) =>
      widgets
        .map((it) => it.getBoundingClientRect())
        .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
    );
    const { width, height } = this.page.viewportSize();
    const { x, y } = (this.below(4) > 0 && this.pick(centres)) || {
      x: this.below(width),
      y: this.below(height),
    };
    return { x: Math.max(1, Math.min(x, width - 1)), y: Math.max(1, Math.min(y, height - 1)) };
  }

  async click() {
    const { x, y } = await this.point();
    await this.page.mouse.click(x, y);
  }

  async key() {
    const key = this.pick(KEYS);
    if (this.#keys.delete(key)) return this.page.keyboard.up(key);
    if (this.below(2)) return this.page.keyboard.press(key);
    this.#keys.add(key);
    await this.page.keyboard.down(key);
  }

  async touch() {
    const id = this.below(3);
    if (this.below(2) && this.#fingers.delete(id)) return this.arcade.lift(id);
    this.#fingers.add(id);
    await this.arcade.touch(id, await this.point());
  }

  async wheel() {
    const { x, y } = await this.point();
    await this.page.mouse.move(x, y);
    await this.page.mouse.wheel(0, this.pick([-300, 120, 600]));
  }

  resize() {
    const [width, height] = this.pick(SIZES);
    return this.page.setViewportSize({ width, height });
  }

  hide() {
    return this.page.evaluate(() => {
      for (const value of [true, false]) {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        window.testClock.advance(300);
      }
    });
  }

  loseContext() {
    return this.page.evaluate(async () => {
      const canvas = document.querySelector("canvas");
      const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      const after = (type) =>
        new Promise((resolve) =>
          canvas.addEventListener(type, () => setTimeout(resolve), { once: true }),
        );
      extension.loseContext();
      await after("webglcontextlost");
      extension.restoreContext();
      await after("webglcontextrestored");
    });
  }

  async reload() {
    await this.letGo();
    await this.arcade.reload();
  }

  async letGo() {
    for (const key of this.#keys) await this.page.keyboard.up(key);
    if (this.#fingers.size > 0) await this.arcade.cancelTouches();
    this.#keys.clear();
    this.#fingers.clear();
    await this.arcade.advance(0);
    await expect(this.page.locator("[data-held]")).toHaveCount(0);
  }

  async act() {
    const common = ["click", "key", "key", "touch", "touch"];
    const rare = ["resize", "resize", "wheel", "hide", "loseContext", "reload"];
    await this[this.pick(this.below(7) === 0 ? rare : common)]();
    await this.arcade.advance(this.pick([0, 16, 200, 600]));
  }
}
