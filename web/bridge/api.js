// The page API: window.cellcade, and the same commands and events for a parent, as messages.
import { FRAMED } from "../page/frame.js";

/** @import { Send } from "./engine.js" */
/** @import { Fault } from "./messages.js" */
/** @import { Opening } from "./opening.js" */

const LARGEST_COMMAND = 8 * 1024 * 1024;

/**
 * @param {Fault} fault
 * @returns {Error & {code: string}}
 */
const errorOf = ({ code, message }) => Object.assign(new Error(message), { code });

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
   * Waits for the engine and for any run or room that it is opening, then runs the command.
   * Rejects with an Error whose message names the cause, and whose `code` says what kind it is.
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
    if (json.length > LARGEST_COMMAND) {
      throw errorOf({ code: "invalid", message: "command: is larger than 8 MB" });
    }
    const send = await this.#engine;
    while (this.#opening.current) await this.#opening.current;
    const reply = send({ type: "command", json, guest });
    if (reply.fault) throw errorOf(reply.fault);
    if (!this.#opening.current) return reply.result;
    const { fault, result } = await this.#opening.current;
    if (fault) throw errorOf(fault);
    return result ?? this.send({ command: "state" });
  }

  /** @param {MessageEvent} event */
  async #obey({ source, origin, data }) {
    if (source !== parent || data?.cellcade !== 1 || "event" in data || "ok" in data) return;
    const { cellcade, id, ...command } = data;
    const reply = await this.#run(command, true).then(
      (result) => ({ ok: true, result }),
      (error) => ({ ok: false, error: error.message, code: error.code }),
    );
    // A parent that is sandboxed, or a file, has no origin to name.
    parent.postMessage({ cellcade, id, ...reply }, /^https?:/.test(origin) ? origin : "*");
  }

  /**
   * @param {string} event
   * @param {{state: unknown, replay?: string}} detail
   */
  announce(event, detail) {
    // The score that the page opens with is no change, and `ready` carries it.
    this.#ready ||= event === "ready";
    if (event === "score" && !this.#ready) return;
    this.dispatchEvent(new CustomEvent(event, { detail }));
    if (FRAMED) parent.postMessage({ cellcade: 1, event, ...detail }, "*");
  }
}
