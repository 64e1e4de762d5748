// Serves a debug build, and rebuilds and reloads it on each save: dev.js ENGINE_FOLDER [PORT].
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { watch } from "chokidar";
import { serveOnPort } from "./port.js";
import { Site } from "./site.js";

/** @import { IncomingMessage, ServerResponse } from "node:http" */

const OUTPUT = "build/dev";
const ENGINE_SOURCES = ["src", "cmake", "CMakeLists.txt"];
const SCHEMA = ["web/bridge/messages.d.ts", "web/bridge/leaderboards.d.ts"];
const PAGE_SOURCES = ["web", "shell.html"];
// An editor may save several files, or one file in several steps.
const SETTLE_MS = 60;
const RELOADER = `<script>new EventSource("changes").onmessage = () => location.reload();</script>`;

const [engineFolder, port] = process.argv.slice(2);
/** @type {Set<ServerResponse>} */
const openPages = new Set();

/**
 * @param {IncomingMessage} _request
 * @param {ServerResponse} response
 */
function streamChanges(_request, response) {
  response.writeHead(200, { "Content-Type": "text/event-stream" }).flushHeaders();
  openPages.add(response);
  response.on("close", () => openPages.delete(response));
}

/** @returns {Promise<void>} rejects if the compiler has failed, which has then said why */
async function buildEngine() {
  const command = ["--build", engineFolder, "-j", process.env.JOBS ?? "2"];
  const [status] = await once(spawn("cmake", command, { stdio: "inherit" }), "exit");
  if (status !== 0) throw new Error("the engine does not compile");
}

/** It has no manifest, so no service worker comes between the page and the newest build. */
async function writeSite() {
  const site = await Site.of(engineFolder, { minify: false });
  site.add(
    "index.html",
    (await site.page({ hosted: false })).replace("</body>", `${RELOADER}</body>`),
  );
  await site.writeTo(OUTPUT);
  for (const name of await readdir(OUTPUT)) {
    if (name.startsWith("cellcade-") && !site.files.has(name)) await rm(join(OUTPUT, name));
  }
}

/** @param {string} path */
const isEngineSource = (path) =>
  SCHEMA.includes(path) || ENGINE_SOURCES.includes(path.split("/")[0]);

/** @param {boolean} withEngine */
async function rebuild(withEngine) {
  const began = performance.now();
  try {
    if (withEngine) await buildEngine();
    await writeSite();
  } catch (error) {
    console.error(`Not reloaded: ${/** @type {Error} */ (error).message.split("\n")[0]}`);
    return;
  }
  for (const page of openPages) page.write("data: reload\n\n");
  console.log(`Rebuilt in ${((performance.now() - began) / 1000).toFixed(1)} s`);
}

/**
 * Rebuilds take turns, and saves that are made during one are all served by the next.
 * @param {Promise<unknown>} turn the first rebuild waits for this
 * @returns {(event: string, path: unknown) => void}
 */
function rebuilder(turn) {
  /** @type {string[]} */
  const saved = [];
  return (_event, path) => {
    if (saved.push(String(path)) > 1) return;
    turn = turn
      .then(() => new Promise((resolve) => setTimeout(resolve, SETTLE_MS)))
      .then(() => rebuild(saved.splice(0).some(isEngineSource)));
  };
}

const written = writeSite();
const watcher = watch([...ENGINE_SOURCES, ...PAGE_SOURCES], { ignoreInitial: true });
await Promise.all([written, once(watcher.on("all", rebuilder(written)), "ready")]);
await serveOnPort(OUTPUT, port, { port: 8081, routes: { "/changes": streamChanges } });
