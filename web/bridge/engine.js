// Downloads and starts the wasm engine.
import createEngine from "cellcade-engine";
import { describeFailure } from "../page/covers.js";

/** @import { FromEngine, Replies, ToEngine } from "./messages.js" */

/**
 * Sends a message, and returns the engine's answer to it.
 * @typedef {<Message extends ToEngine>(message: Message) =>
 *   Message["type"] extends keyof Replies ? Replies[Message["type"]] : null} Send
 */

/**
 * @typedef {object} Engine
 * @property {Send} send
 * @property {(url: string) => Promise<void>} loadLanguage
 * @property {(plugged: boolean) => void} readGamepads
 * @property {(present: boolean) => void} setContext says that the WebGL context is lost or back
 * @property {() => boolean} shadersFailed
 */

const LANGUAGE_PATIENCE_MS = 3000;

/** @typedef {"noWasm" | "noWebGl" | "noDownload" | "noShaders" | "crashed"} FailureCode */

/** Why the engine cannot run. The page API's commands reject with it too. */
export class Failure extends Error {
  code = "unavailable";

  /** @param {FailureCode} reason */
  constructor(reason) {
    super(describeFailure(reason));
    this.reason = reason;
  }
}

/**
 * @param {string} url
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(url) {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`status ${response.status}`);
    // Streaming needs the right type, which not every host sends.
    return response.headers.get("Content-Type") === "application/wasm"
      ? await WebAssembly.compileStreaming(response)
      : await WebAssembly.compile(await response.arrayBuffer());
  } catch {
    // The smallest module there is tells a forbidden compiler from a broken download.
    const allowed = await WebAssembly.compile(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)).catch(
      () => null,
    );
    throw new Failure(allowed ? "noDownload" : "noWasm");
  }
}

/**
 * Rejects with a Failure.
 * @param {string} url of the wasm
 * @param {HTMLCanvasElement} canvas
 * @param {(messages: FromEngine[]) => void} receive
 * @returns {Promise<Engine>}
 */
export async function startEngine(url, canvas, receive) {
  if (typeof WebAssembly !== "object") throw new Failure("noWasm");
  const module = await compile(url);
  /** @type {Awaited<ReturnType<typeof createEngine>>} */
  const engine = await new Promise((resolve, reject) => {
    createEngine({
      canvas,
      deliver: (json) => receive(JSON.parse(json)),
      instantiateWasm: (imports, done) =>
        WebAssembly.instantiate(module, imports).then(done, reject),
    }).then(resolve, reject);
  });
  const { send } = engine;
  if (!send) throw new Failure("noWebGl");

  return {
    send(message) {
      const { reply, fault } = JSON.parse(send(JSON.stringify(message)));
      if (fault) throw new TypeError(`the engine refused "${message.type}": ${fault.message}`);
      return reply;
    },
    async loadLanguage(address) {
      // The engine takes an error page, or nothing, for a failed download. A slow one counts as
      // failed too, so that the game starts in English, but is still used if it arrives.
      const timer = setTimeout(() => engine.sendLanguage(new Uint8Array()), LANGUAGE_PATIENCE_MS);
      const pack = await fetch(address)
        .then((response) => response.arrayBuffer())
        .catch(() => new ArrayBuffer(0));
      clearTimeout(timer);
      engine.sendLanguage(new Uint8Array(pack));
    },
    readGamepads: (plugged) => engine._cellcade_gamepads(Number(plugged)),
    setContext: (present) => engine._cellcade_context(Number(present)),
    shadersFailed: () =>
      !engine._cellcade_can_draw() && !canvas.getContext("webgl2")?.isContextLost(),
  };
}
