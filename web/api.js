// The page API: window.cellcade, and the same commands and events for a parent, as messages.
import { FRAMED } from "./grip.js";

/** @import { Reply, Send } from "./bridge.js" */
/** @import { Opening } from "./opening.js" */

const LARGEST_COMMAND = 8 * 1024 * 1024;

export class Cellcade extends EventTarget {
  #engine;
  #opening;
  #ready = false;

  /**
   * @param {Promise<Send>} engine
   * @param {Opening} opening
   */
  constructor(engine, opening) {
    super();
    this.#engine = engine;
    this.#opening = opening;
    if (FRAMED) addEventListener("message", (event) => this.#obey(event));
  }

  /**
   * Waits for the engine and for any run that it is opening, then runs the command.
   * Rejects with an Error that names the cause.
   * @param {{command: string} & Record<string, unknown>} command
   * @returns {Promise<unknown>}
   */
  send(command) {
    return this.#run(command, false);
  }

  /**
   * @param {unknown} command
   * @param {boolean} guest whether it comes from the page that embeds this one
   * @returns {Promise<unknown>}
   */
  async #run(command, guest) {
    const json = JSON.stringify(command) ?? "null";
    if (json.length > LARGEST_COMMAND) throw new Error("command: is larger than 8 MB");
    const send = await this.#engine;
    while (this.#opening.current) await this.#opening.current;
    const reply = /** @type {Reply} */ (send({ type: "command", json, guest }));
    if (!reply.ok) throw new Error(reply.error);
    if (!this.#opening.current) return reply.result;
    const error = await this.#opening.current;
    if (error) throw new Error(error);
    return this.send({ command: "state" });
  }

  /** @param {MessageEvent} event */
  async #obey({ source, origin, data }) {
    if (source !== parent || data?.cellcade !== 1 || "event" in data || "ok" in data) return;
    const { cellcade, id, ...command } = data;
    const reply = await this.#run(command, true).then(
      (result) => ({ ok: true, result }),
      (error) => ({ ok: false, error: error.message }),
    );
    // A parent that is sandboxed, or a file, has no origin to name.
    parent.postMessage({ cellcade, id, ...reply }, /^https?:/.test(origin) ? origin : "*");
  }

  /**
   * @param {string} event
   * @param {object | null} state
   */
  announce(event, state) {
    // The score that the page opens with is no change, and `ready` carries it.
    this.#ready ||= event === "ready";
    if (event === "score" && !this.#ready) return;
    this.dispatchEvent(new CustomEvent(event, { detail: { state } }));
    if (FRAMED) parent.postMessage({ cellcade: 1, event, state }, "*");
  }
}
