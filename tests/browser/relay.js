// The real server on loopback, and a proxy in front of it that adds delay and can cut the line.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";

export const SERVER = "build/native/cellcade-server";

/** Serves dist/ and relays rooms. Port 0 picks a free one. */
export async function startServer(port = 0) {
  const child = spawn(SERVER, ["--port", `${port}`, "--site", "dist"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  const [line] = await once(child.stdout, "data");
  const url = String(line).trim();
  return {
    url,
    port: Number(new URL(url).port),
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await exited;
    },
  };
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
