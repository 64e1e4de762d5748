// The server of scripts/dev, on a copy of the page's sources and with a stand-in for the compiler.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "./fixtures.js";

const ENGINE = [
  "engine.js",
  "engine.wasm",
  "notices.txt",
  "games.txt",
  "generated/languages",
  "generated/page-strings.json",
].map((name) => `build/web/${name}`);

test("a save reloads the page, with its run, and a mistake leaves the page as it is", async ({
  arcade,
  page,
}, info) => {
  const root = info.outputPath();
  const at = (name) => join(root, name);
  for (const name of ["web", "shell.html", "LICENSE", ...ENGINE])
    cpSync(name, at(name), { recursive: true });
  symlinkSync(resolve("node_modules"), at("node_modules"));
  for (const name of ["src", "bin"]) mkdirSync(at(name));
  writeFileSync(at("bin/cmake"), "#!/bin/sh\ntouch compiled\n! grep -q mistake src/screen.cpp\n", {
    mode: 0o755,
  });
  const env = { ...process.env, PATH: `${at("bin")}:${process.env.PATH}` };
  const server = spawn("node", [resolve("scripts/lib/dev.js"), "build/web", "0"], {
    cwd: root,
    env,
  });
  let said = "";
  for (const stream of [server.stdout, server.stderr])
    stream.on("data", (text) => {
      said += text;
    });
  const save = async (name, text, outcome) => {
    said = "";
    writeFileSync(at(name), text, { flag: name.startsWith("web") ? "a" : "w" });
    await expect.poll(() => said).toContain(outcome);
  };
  const reloadBy = (name, text) =>
    Promise.all([page.waitForEvent("load"), save(name, text, "Rebuilt")]).then(() =>
      arcade.loaded(),
    );
  try {
    await expect.poll(() => said).toContain("Cellcade is at");
    arcade.site = /http\S+/.exec(said)[0];
    await arcade.open("game=blocks&mode=zen");
    await arcade.keys("Space", "Escape");
    await reloadBy("web/style.css", "main { color: rgb(1, 2, 3) }");
    await expect(page.locator("main")).toHaveCSS("color", "rgb(1, 2, 3)");
    expect(existsSync(at("compiled"))).toBe(false);

    await page.evaluate(() => Object.assign(window, { unchanged: true }).unchanged);
    await save("src/screen.cpp", "a mistake", "Not reloaded: the engine does not compile");
    expect(await page.evaluate(() => window.unchanged)).toBe(true);
    await reloadBy("src/screen.cpp", "mended");
    await save("web/main.js", "window.answer = (", "Not reloaded");
    await reloadBy("web/main.js", "42);");
    expect(await page.evaluate(() => window.answer)).toBe(42);
    expect(await arcade.state()).toMatchObject({ pieces: 1 });
  } finally {
    server.kill();
    await once(server, "exit");
  }
});
