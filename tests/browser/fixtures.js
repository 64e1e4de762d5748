// What the browser tests share. `arcade` drives one page of the built site under a test clock.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";
import { serve } from "../../scripts/lib/server.js";
import { createDatabase } from "../bench/browser/history.js";
import { installClock, leavePixelsOut } from "./clock.js";

export { expect };

export const DATABASE = "cellcade:/some/arcade/";

/** For test.use. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The tolerance for the colour of something that is shaded, such as a tile or a snake. */
export const SHADED = 24;

/** Runs the native command line and parses what it prints. */
export function cli(args, input) {
  const options = { input: JSON.stringify(input), encoding: "utf8", maxBuffer: 1 << 26 };
  return JSON.parse(execFileSync("build/native/cellcade", args, options));
}

/** A page's state without what only the page knows, as the command line would print it. */
export function ofTheRun({ paused, speed, watching, demo, ...state }) {
  return state;
}

class Picture {
  constructor(png, scale) {
    Object.assign(this, { png, scale });
  }

  /** "#rrggbb" of a device pixel. */
  pixel(x, y) {
    const at = (Math.floor(y) * this.png.width + Math.floor(x)) * 4;
    return `#${this.png.data.subarray(at, at + 3).toString("hex")}`;
  }

  /** Whether each channel of a device pixel is within the tolerance of the colour's. */
  is(colour, x, y, tolerance = 0) {
    const [wanted, seen] = [colour, this.pixel(x, y)].map((it) => Buffer.from(it.slice(1), "hex"));
    return wanted.every((channel, i) => Math.abs(channel - seen[i]) <= tolerance);
  }

  /** How many pixels of a box, given in CSS pixels, have the colour. */
  count(colour, { x, y, width, height }, tolerance = 0) {
    let count = 0;
    for (let row = Math.ceil(y * this.scale); row < (y + height) * this.scale - 0.5; row++) {
      for (let at = Math.ceil(x * this.scale); at < (x + width) * this.scale - 0.5; at++) {
        if (this.is(colour, at, row, tolerance)) count++;
      }
    }
    return count;
  }
}

export class Arcade {
  #fingers = new Map();
  #cdp;

  constructor(page, site, host) {
    // `frame` is where the game is: the page itself, or its iframe after embed().
    Object.assign(this, { page, site, host, frame: page });
  }

  /** Opens the site with these URL parameters, such as "game=snake&mode=console". */
  async open(query = "", { realTime = false } = {}) {
    if (!realTime) await this.page.addInitScript(installClock);
    await this.page.goto(`${this.site}?${query}`);
    this.frame = this.page;
    await this.loaded();
  }

  /** Opens it in a 320 by 400 iframe of another site. */
  async embed(query = "", attributes = {}) {
    await this.page.addInitScript(installClock);
    const parameters = new URLSearchParams({ src: `${this.site}?${query}`, ...attributes });
    await this.page.goto(`${this.host}host.html?${parameters}`);
    this.frame = await (await this.page.$("iframe")).contentFrame();
    if (!("hidden" in attributes)) await this.loaded();
  }

  /** Likewise on another origin of the same site, where the browser lets a frame have storage. */
  embedOnSameSite(query, attributes) {
    this.host = this.host.replace("localhost", "127.0.0.1");
    return this.embed(query, attributes);
  }

  /** Stops the calendar at this time, in this page and in every later one. */
  async setDate(text) {
    const stop = (date) => {
      Date.now = () => date;
    };
    await this.page.context().addInitScript(stop, Date.parse(text));
    await this.page.evaluate(stop, Date.parse(text));
  }

  get databaseName() {
    return `cellcade:${new URL(this.site).pathname}`;
  }

  /** Makes the site's database as an earlier release left it, before the site is first opened. */
  async inherit(database) {
    await this.page.goto(`${this.site}licences.txt`);
    await this.page.evaluate(createDatabase, { name: this.databaseName, ...database });
  }

  async loaded() {
    await this.frame.locator(".twin").first().waitFor();
    // This waits for a saved run or a link to open.
    await this.state();
  }

  /** Another tab on the same storage. */
  async tab(query) {
    const other = new Arcade(await this.page.context().newPage(), this.site, this.host);
    await other.open(query);
    return other;
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  /** Presses each widget in turn, known by its name or a pattern. */
  async click(...names) {
    // Behind another tab, a page gets one frame a second, and a click waits for two.
    await this.page.bringToFront();
    for (const name of names) {
      await this.widget(name).click();
      await this.settle();
    }
  }

  /** Lets a screen slide in and a button spring back, unless the time could count in a run. */
  async settle() {
    await this.state();
    await this.frame.evaluate(() => {
      if (!document.querySelector("[data-field]")) window.testClock?.advance(200);
    });
  }

  notice(text) {
    return this.frame.getByRole("alert").filter({ hasText: text });
  }

  /** For what storage or a download brings in its own time, when the test clock owes no frame. */
  expectToAppear(locator) {
    return expect.poll(() => this.advance(0).then(() => locator.count())).toBe(1);
  }

  expectNotice(text) {
    return this.expectToAppear(this.notice(text));
  }

  /** Presses a button that saves a file, and returns the file's path and text. */
  async download(name) {
    const started = this.page.waitForEvent("download");
    await this.button(name).click();
    const path = await (await started).path();
    return { path, text: readFileSync(path, "utf8") };
  }

  /** Presses a button that asks for a file, and gives it these bytes or this text. */
  async upload(name, contents) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.click(name);
    await (await chooser).setFiles({
      name: "a.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(contents),
    });
  }

  /** Imports this text from the home screen, waits for the report, and goes home again. */
  async import(text) {
    await this.click("Records", "Files");
    await this.upload("Import", text);
    // Time has to pass for the progress dialog to slide in.
    const reported = () => this.advance(200).then(() => this.notice("Imported").count());
    await expect.poll(reported, { timeout: 120_000, intervals: [100] }).toBe(1);
    await this.click("Dismiss", "Close");
  }

  /** Exports from the home screen, and goes home again. */
  async export() {
    await this.click("Records", "Files");
    const { text } = await this.download("Export");
    await this.click("Close");
    return text;
  }

  /** The rows of one of the site's stores, after adding these. */
  rows(store, added = []) {
    return this.frame.evaluate(
      async ([site, name, rows]) => {
        const done = (request) =>
          new Promise((resolve) =>
            request.addEventListener("success", () => resolve(request.result)),
          );
        const database = await done(indexedDB.open(site));
        const source = database.transaction(name, "readwrite").objectStore(name);
        for (const row of rows) source.put(row);
        return done(source.getAll()).finally(() => database.close());
      },
      [this.databaseName, store, added],
    );
  }

  /** A finished run of CGA tag, in which a runner who stands still scores a point a second. */
  async scoreInTag(points, seed) {
    await this.start({ game: "tag", mode: "cga", seed });
    await this.advance(points * 1000);
    await this.page.keyboard.press("KeyQ");
    await this.advance(400);
  }

  /** A page API command; a frame follows it. */
  send(command) {
    return this.frame.evaluate(async (message) => {
      const result = await window.cellcade.send(message);
      window.testClock?.advance(0);
      return result;
    }, command);
  }

  /** A scenario that names no seed gets a fixed one, so that its test does not depend on luck. */
  start(scenario) {
    return this.send({ command: "start", seed: 1, ...scenario });
  }

  state() {
    return this.send({ command: "state" });
  }

  /** Lets this much wall time pass, in frames of up to `frameMs`. */
  advance(ms, frameMs) {
    return this.frame.evaluate(([a, b]) => window.testClock.advance(a, b), [ms, frameMs]);
  }

  /** Lets time pass without drawing, which is much quicker: for up to 250 ms between inputs. */
  skip(ms) {
    return this.frame.evaluate((a) => window.testClock.skip(a), ms);
  }

  /** Presses and releases each key in turn, then draws a frame. */
  async keys(...codes) {
    for (const code of codes) await this.page.keyboard.press(code);
    await this.advance(0);
  }

  button(name) {
    return this.frame.getByRole("button", { name, exact: true });
  }

  /** A button, radio button, tab or checkbox. */
  widget(name) {
    const [first, ...others] = ["button", "radio", "tab", "checkbox"].map((role) =>
      this.frame.getByRole(role, { name, exact: true }),
    );
    return others.reduce((all, other) => all.or(other), first).first();
  }

  dialog(name) {
    return this.frame.getByRole("dialog", { name, exact: true });
  }

  control(id) {
    return this.frame.locator(`[data-control="${id}"]`);
  }

  /** The field's box on the page. */
  field() {
    return this.frame.getByRole("img").or(this.frame.getByRole("application")).boundingBox();
  }

  /** The box of one cell of a field that is `columns` by `rows`, whether or not it is turned. */
  async cell(x, y, columns, rows) {
    const field = await this.field();
    const turned = Math.abs(field.width / field.height - rows / columns) < 0.01 && rows !== columns;
    const [across, down, left, top] = turned
      ? [rows, columns, y, columns - 1 - x]
      : [columns, rows, x, y];
    const [width, height] = [field.width / across, field.height / down];
    return { x: field.x + left * width, y: field.y + top * height, width, height };
  }

  async picture() {
    expect(test.info().tags, "only a test with this tag is painted").toContain("@pixels");
    const png = PNG.sync.read(await this.page.screenshot());
    return new Picture(png, png.width / this.page.viewportSize().width);
  }

  /** Puts finger `id` down on a control's id, a locator or {x, y}, or slides it there. */
  async touch(id, target) {
    const locator = typeof target === "string" ? this.control(target) : target;
    const box = locator.boundingBox
      ? await locator.boundingBox()
      : { width: 0, height: 0, ...target };
    const type = this.#fingers.has(id) ? "touchMove" : "touchStart";
    this.#fingers.set(id, { id, x: box.x + box.width / 2, y: box.y + box.height / 2 });
    await this.#dispatch(type, [...this.#fingers.values()]);
  }

  async lift(id) {
    const finger = this.#fingers.get(id);
    this.#fingers.delete(id);
    await this.#dispatch("touchEnd", [finger]);
  }

  /** Drags a finger this far down from a point, and lifts it once it has come to rest. */
  async swipe({ x, y }, distance) {
    for (let step = 0; step <= 5; step++) await this.touch(8, { x, y: y + (distance * step) / 5 });
    await this.advance(150);
    await this.lift(8);
    await this.advance(0);
  }

  async cancelTouches() {
    this.#fingers.clear();
    await this.#dispatch("touchCancel", []);
  }

  /** Taps each target in turn with one finger. */
  async tap(...targets) {
    for (const target of targets) {
      await this.touch(9, target);
      await this.lift(9);
    }
    await this.advance(0);
  }

  async #dispatch(type, touchPoints) {
    this.#cdp ??= await this.page.context().newCDPSession(this.page);
    await this.#cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

export const test = base.extend({
  servers: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies
    async ({}, use) => {
      // Under a sub-path and a strict policy, as the site must work anywhere.
      const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
      const headers = { "Content-Security-Policy": policy };
      const site = await serve("dist", { prefix: "/some/arcade/", headers });
      const host = await serve("tests/browser/hosts");
      await use({ site: site.url, host: host.url.replace("127.0.0.1", "localhost") });
      site.close();
      host.close();
    },
    { scope: "worker" },
  ],
  arcade: async ({ page, servers }, use, { tags }) => {
    if (!tags.includes("@pixels")) await page.context().addInitScript(leavePixelsOut);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (/INVALID_|Content Security Policy/.test(message.text())) faults.push(message.text());
    });
    await use(new Arcade(page, servers.site, servers.host));
    expect(faults).toEqual([]);
  },
});
