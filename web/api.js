// window.cellcade: the page API.

/** @import { Reply, Send } from "./bridge.js" */

const LARGEST_COMMAND = 8 * 1024 * 1024;

export class Cellcade extends EventTarget {
  #engine;

  /** @param {Promise<Send>} engine */
  constructor(engine) {
    super();
    this.#engine = engine;
  }

  /**
   * Waits for the engine, then runs the command. Rejects with an Error that names the cause.
   * @param {{command: string} & Record<string, unknown>} command
   * @returns {Promise<unknown>}
   */
  async send(command) {
    const json = JSON.stringify(command) ?? "null";
    if (json.length > LARGEST_COMMAND) throw new Error("command: is larger than 8 MB");
    const send = await this.#engine;
    const reply = /** @type {Reply} */ (send({ type: "command", json }));
    if (!reply.ok) throw new Error(reply.error);
    return reply.result;
  }

  /**
   * @param {string} event
   * @param {object | null} state
   */
  announce(event, state) {
    this.dispatchEvent(new CustomEvent(event, { detail: { state } }));
  }
}
