// The main path and an online match in three engines, on the real clock: main-path.js ENGINE... It needs a display.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { serve } from "../../scripts/lib/server.js";
import { startServer } from "../browser/relay.js";
import { DRIVERS, until } from "./drivers.js";

const site = await serve("dist", { prefix: "/arcade/" });
const host = await serve("tests/browser/hosts");
after(() => {
  site.close();
  host.close();
});

/** Gives the middle of a button once it is in view. Focus scrolls the screen to a button below the fold. */
const centreOf = (name) => {
  const widget = [...document.querySelectorAll("button.twin")].find(
    (it) => it.textContent === name,
  );
  if (!widget) return null;
  const box = widget.getBoundingClientRect();
  if (box.bottom <= innerHeight) return [box.x + box.width / 2, box.y + box.height / 2];
  widget.focus();
  return null;
};

const playToEnd = async (load) => {
  await window.cellcade.send({ command: "replay", load });
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  const position = document.querySelector("[aria-label=Position]");
  position.value = position.max;
  position.dispatchEvent(new Event("input", { bubbles: true }));
  return window.cellcade.send({ command: "state" });
};

const send = (browser, command) => browser.run((it) => window.cellcade.send(it), command);

const isInPhase = async (browser, phase) =>
  (await send(browser, { command: "state" })).online.phase === phase;

assert.ok(process.argv.length > 2, `name some of ${Object.keys(DRIVERS)}`);
for (const name of process.argv.slice(2)) {
  test(name, async (t) => {
    const browser = await DRIVERS[name]();
    t.after(() => browser.quit());
    const find = (label) => until(() => browser.run(centreOf, label), label);
    const click = async (label) => browser.click(...(await find(label)));
    const state = () => send(browser, { command: "state" });

    await t.test("load, choose, play, resume and result", async () => {
      await browser.go(site.url);
      for (const label of ["Tag modes", "CGA", "Play CGA", "Start"]) await click(label);
      await until(async () => (await state()).time > 1500, "time pass");
      await browser.press("p");
      const before = await state();
      assert.equal(before.paused, true);
      await find("Resume");
      await browser.go(`${site.url}?`);
      await click("Continue Tag");
      await until(async () => (await state()).time > before.time, "the run go on");
      assert.equal((await state()).seed, before.seed);
      await browser.press("q");
      await find("Again");
    });

    await t.test("every stored replay ends as it does natively", async () => {
      for (const file of readdirSync("tests/replays").map((it) => `tests/replays/${it}`)) {
        const native = JSON.parse(execFileSync("build/native/cellcade", ["verify", file]));
        const ended = await browser.run(playToEnd, JSON.parse(readFileSync(file, "utf8")).replay);
        // Watching a run earns nothing, so the page never calls it ranked.
        assert.deepEqual({ ...ended, ...native, ranked: false }, ended, file);
      }
    });

    await t.test("an online match against Chromium, joined from a game's page", async () => {
      const server = await startServer();
      t.after(() => server.close());
      const rival = await DRIVERS.Chromium();
      try {
        await rival.go(`${server.url}?hud=minimal`);
        const { room } = await send(rival, { command: "host", game: "blocks", mode: "versus" });
        await browser.go(`${server.url}blocks/#room=${room}`);
        await click("Ready");
        await send(rival, { command: "ready" });
        await until(() => isInPhase(browser, "playing"), "the match begin");
        await until(async () => {
          await browser.press(" ");
          return isInPhase(browser, "over");
        }, "the well fill up");
        await until(() => isInPhase(rival, "over"), "the rival hear of it");
        const replay = await send(browser, { command: "replay" });
        assert.equal(await send(rival, { command: "replay" }), replay);
        const verified = JSON.parse(execFileSync("build/native/cellcade", ["verify", replay]));
        assert.deepEqual([verified.winner, verified.ranked], [1, true]);
      } finally {
        await rival.quit();
      }
    });

    await t.test("embedded in another site", async () => {
      const src = encodeURIComponent(`${site.url}?game=snake&mode=console`);
      await browser.go(`${host.url.replace("127.0.0.1", "localhost")}host.html?src=${src}`);
      const heard = (event) =>
        until(
          () => browser.run((it) => window.heard.some((message) => message.event === it), event),
          event,
        );
      await heard("ready");
      await browser.click(10, 440);
      await browser.press("w");
      await heard("end");
      assert.equal(
        (await browser.run(() => window.ask({ command: "state" }))).result.status,
        "lost",
      );
    });
  });
}
