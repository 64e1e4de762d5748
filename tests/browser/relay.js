// The real server on loopback, and a proxy in front of it that adds delay and can cut the line.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SERVER } from "../server/processes.js";

/** Serves a site, rooms and leaderboards. Started again, it has the same port and the same data. */
export async function startServer({ program = SERVER, site = "dist" } = {}) {
  const folder = await mkdtemp(join(tmpdir(), "cellcade-"));
  const data = join(folder, "leaderboards.db");
  let child;
  let exited;
  const server = {
    port: 0,
    data,
    async start() {
      child = spawn(program, ["--port", `${server.port}`, "--site", site, "--data", data], {
        stdio: ["ignore", "pipe", "ignore"],
      });
      exited = once(child, "exit");
      const [line] = await once(child.stdout, "data");
      server.url = String(line).trim();
      server.port = Number(new URL(server.url).port);
    },
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await exited;
    },
    async close() {
      await server.stop();
      await rm(folder, { recursive: true });
    },
  };
  await server.start();
  return server;
}

/** Holds everything back for `delayMs` in each direction. */
export async function startProxy(port, delayMs) {
  const sockets = new Set();
  let isCut = false;
  const proxy = createServer({ noDelay: true }, (near) => {
    if (isCut) return near.destroy();
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("data", (bytes) => setTimeout(() => to.write(bytes), delayMs));
      from.on("error", () => {});
      from.on("close", () => {
        sockets.delete(from);
        setTimeout(() => to.end(), delayMs);
      });
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const cut = (wanted = true) => {
    isCut = wanted;
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${proxy.address().port}/`,
    cut,
    close() {
      cut();
      proxy.close();
    },
  };
}
