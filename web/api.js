// window.cellcade: the page API.

/** @import { Reply, Send } from "./bridge.js" */
/** @import { Opening } from "./opening.js" */

const LARGEST_COMMAND = 8 * 1024 * 1024;

export class Cellcade extends EventTarget {
  #engine;
  #opening;

  /**
   * @param {Promise<Send>} engine
   * @param {Opening} opening
   */
  constructor(engine, opening) {
    super();
    this.#engine = engine;
    this.#opening = opening;
  }

  /**
   * Waits for the engine and for any run that it is opening, then runs the command.
   * Rejects with an Error that names the cause.
   * @param {{command: string} & Record<string, unknown>} command
   * @returns {Promise<unknown>}
   */
  async send(command) {
    const json = JSON.stringify(command) ?? "null";
    if (json.length > LARGEST_COMMAND) throw new Error("command: is larger than 8 MB");
    const send = await this.#engine;
    while (this.#opening.current) await this.#opening.current;
    const reply = /** @type {Reply} */ (send({ type: "command", json }));
    if (!reply.ok) throw new Error(reply.error);
    if (!this.#opening.current) return reply.result;
    const error = await this.#opening.current;
    if (error) throw new Error(error);
    return this.send({ command: "state" });
  }

  /**
   * @param {string} event
   * @param {object | null} state
   */
  announce(event, state) {
    this.dispatchEvent(new CustomEvent(event, { detail: { state } }));
  }
}
