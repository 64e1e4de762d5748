// Downloads and starts the wasm engine.
import createEngine from "cellcade-engine";

/** @import { FromEngine, Send } from "./bridge.js" */

/**
 * @typedef {object} Engine
 * @property {Send} send
 * @property {(url: string) => Promise<void>} loadLanguage
 * @property {(plugged: boolean) => void} readGamepads
 * @property {(present: boolean) => void} setContext says that the WebGL context is lost or back
 * @property {() => boolean} shadersFailed
 */

const NO_WASM =
  "Cellcade needs WebAssembly, which this browser lacks or has turned off. Try a current browser.";
const NO_WEBGL =
  "Cellcade needs WebGL 2, which this browser lacks or has turned off. Try a current browser, or turn on hardware acceleration.";
const NO_DOWNLOAD = "Cellcade could not download its games. Check your connection and reload.";
export const NO_SHADERS =
  "Cellcade cannot draw, because this device's graphics driver has refused its shaders. Update the browser or the driver, or try another browser.";
const LANGUAGE_PATIENCE_MS = 3000;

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
    throw new Error(allowed ? NO_DOWNLOAD : NO_WASM);
  }
}

/**
 * Rejects with an error whose message is for the player.
 * @param {string} url of the wasm
 * @param {HTMLCanvasElement} canvas
 * @param {(messages: FromEngine[]) => void} receive
 * @returns {Promise<Engine>}
 */
export async function startEngine(url, canvas, receive) {
  if (typeof WebAssembly !== "object") throw new Error(NO_WASM);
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
  if (!send) throw new Error(NO_WEBGL);

  return {
    send: (message) => JSON.parse(send(JSON.stringify(message))),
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
