// Serves dist/ until it is interrupted: play.js SERVER [--lan] [PORT]. SERVER is the path of
// cellcade-server, and is empty if that could not be built.
import { spawn } from "node:child_process";
import { networkInterfaces } from "node:os";
import { createInterface } from "node:readline";
import { lanNotice } from "./lan.js";
import { announce, checkPort, serveOnPort } from "./port.js";

const USUAL_PORT = 8080;
const [program, ...given] = process.argv.slice(2);
const lan = given.includes("--lan");
const asked = given.find((it) => it !== "--lan");

/**
 * Starts the server. Once it listens, this program passes it its signals and ends when it does.
 * @param {string | number} port
 * @returns {Promise<string>} the port that it listens on; it rejects with the server's complaint
 */
function start(port) {
  const flags = ["--host", lan ? "0.0.0.0" : "127.0.0.1", "--port", `${port}`, "--site", "dist"];
  const env = { ...process.env, CELLCADE_DATA: process.env.CELLCADE_DATA || "build/cellcade.db" };
  const server = spawn(program, flags, { stdio: ["ignore", "pipe", "pipe"], env });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
    process.on(signal, () => server.kill());
  }
  // The log is shown only once the server listens, because a port that is taken may be no fault.
  let log = "";
  /** @param {Buffer} text */
  const keep = (text) => {
    log += text;
  };
  server.stderr.on("data", keep);
  return new Promise((resolve, reject) => {
    server.once("error", (error) => reject(error.message));
    server.once("close", () => reject(log.trim() || "the server has ended."));
    createInterface(server.stdout).once("line", (url) => {
      process.stderr.write(log);
      server.stderr.off("data", keep).pipe(process.stderr);
      server.once("close", (status) => process.exit(status ?? 1));
      resolve(/:(\d+)\/$/.exec(url)?.[1] ?? "");
    });
  });
}

checkPort(asked);
if (program) {
  // Browsers keep records for each port apart, so the usual one is tried first.
  const port = await start(asked ?? USUAL_PORT)
    .catch((complaint) => (asked === undefined ? start(0) : Promise.reject(complaint)))
    .catch((complaint) => {
      console.error(`error: ${complaint}`);
      process.exit(1);
    });
  announce(`http://127.0.0.1:${port}/`);
  if (lan) console.log(lanNotice(networkInterfaces(), port));
} else {
  const lost = `has no rooms or leaderboards${lan ? ", and is only for this machine" : ""}`;
  console.error(`note: cellcade-server could not be built, so the site ${lost}.`);
  await serveOnPort("dist", asked, { port: USUAL_PORT });
}
