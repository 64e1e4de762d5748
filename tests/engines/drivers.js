// Three browser engines behind the few things that the main path needs: go, run, click, press, quit.
import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { findFirefox } from "../../scripts/lib/programs.js";
import { serve } from "../../scripts/lib/server.js";

/** Waits until `ask` gives something, and returns that. */
export async function until(ask, what) {
  let fault;
  for (const end = Date.now() + 60_000; Date.now() < end; await setTimeout(100)) {
    const answer = await ask().catch((error) => {
      fault = error;
    });
    if (answer) return answer;
  }
  throw new Error(`never saw ${what}`, { cause: fault });
}

async function byPuppeteer(options) {
  const browser = await puppeteer.launch(options);
  const page = await browser.newPage();
  return {
    go: (url) => page.goto(url),
    run: (code, value) => page.evaluate(code, value),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    quit: () => browser.close(),
  };
}

async function webKit() {
  const free = await serve(".");
  free.close();
  const driver = spawn("WebKitWebDriver", [`--port=${new URL(free.url).port}`], {
    stdio: "ignore",
  });
  const call = async (path, body, method = "POST") => {
    const { value } = await (
      await fetch(free.url + path, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await until(() => call("status", undefined, "GET"), "the WebKit driver");
  const library = readdirSync("/usr/lib").find((name) => name.endsWith("-linux-gnu"));
  const folder = readdirSync(`/usr/lib/${library}`).find((name) => /^webkit2gtk-4/.test(name));
  const options = { binary: `/usr/lib/${library}/${folder}/MiniBrowser`, args: ["--automation"] };
  const { sessionId } = await call("session", {
    capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } },
  });
  const session = `session/${sessionId}`;
  const act = (type, actions) =>
    call(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    go: (url) => call(`${session}/url`, { url }),
    run: (code, value) =>
      call(`${session}/execute/sync`, {
        script: `return (${code})(arguments[0])`,
        args: [value ?? null],
      }),
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    press: (value) =>
      act("key", [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]),
    quit: () => call(session, undefined, "DELETE").finally(() => driver.kill()),
  };
}

export const DRIVERS = {
  Chromium() {
    const { executablePath, args } = launchOptions();
    return byPuppeteer({
      executablePath,
      args: [...args, ...(process.getuid() === 0 ? ["--no-sandbox"] : [])],
    });
  },
  Firefox: () =>
    byPuppeteer({
      browser: "firefox",
      executablePath: findFirefox(),
      headless: false,
      extraPrefsFirefox: { "webgl.force-enabled": true },
    }),
  WebKit: webKit,
};
