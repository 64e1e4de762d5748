// Starts and stops the programs that the server's tests need, all on 127.0.0.1.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** @import { ChildProcess, SpawnOptions } from "node:child_process" */

export const SERVER = "build/native/cellcade-server";

// Nothing should take nearly this long, even on a busy machine.
const PATIENCE_MS = 60_000;

/**
 * Tries again and again, and rejects if the condition has not come true after a long time.
 * @param {() => unknown} condition
 * @param {string} what is being waited for
 */
export async function eventually(condition, what) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`waited in vain for ${what}`);
    await sleep(20);
  }
}

/** @returns {Promise<number>} */
export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/** A program that can be started and stopped again and again, and does not outlive this one. */
export class Daemon {
  /** All that it has written, over all its lives. */
  log = "";
  #command;
  #options;
  #ready;
  /** @type {ChildProcess | undefined} */
  #child;

  /**
   * @param {string[]} command
   * @param {RegExp} ready what it writes once it is listening
   * @param {SpawnOptions} [options]
   */
  constructor(command, ready, options = {}) {
    this.#command = command;
    this.#ready = ready;
    this.#options = options;
  }

  get pid() {
    return this.#child?.pid;
  }

  /** Does nothing if it is running. */
  async start() {
    if (this.#child) return;
    const [program, ...flags] = this.#command;
    const child = spawn(program, flags, { ...this.#options, stdio: ["ignore", "pipe", "pipe"] });
    const from = this.log.length;
    /** @param {unknown} text */
    const keep = (text) => {
      this.log += text;
    };
    // nginx, PostgreSQL and cellcade-server all end promptly on this signal.
    const interrupt = () => child.kill("SIGINT");
    process.on("exit", interrupt);
    child.stdout.on("data", keep);
    child.stderr.on("data", keep);
    child.on("error", keep).on("close", () => {
      process.off("exit", interrupt);
      this.#child = undefined;
    });
    this.#child = child;
    await eventually(() => !this.#child || this.#ready.test(this.log.slice(from)), program);
    if (!this.#child) throw new Error(`${program} has not started:\n${this.log.slice(from)}`);
  }

  /**
   * Does nothing unless it is running.
   * @param {NodeJS.Signals} [signal]
   */
  async stop(signal = "SIGINT") {
    if (this.#child?.kill(signal)) await once(this.#child, "close");
  }
}
