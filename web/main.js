// Starts the engine and connects it to the page.
import { Cellcade } from "./api.js";
import { startEngine } from "./engine.js";
import { watchFocus } from "./focus.js";
import { listenToGestures } from "./gestures.js";
import { listenToKeys } from "./keyboard.js";
import { listenToPad } from "./pad.js";
import { Speaker } from "./speaker.js";
import { Storage } from "./storage.js";
import { listenToTwins, Twins } from "./twins.js";
import { watchViewport } from "./viewport.js";

/** @import { FromEngine, Send } from "./bridge.js" */

// Some browsers never answer a request to open storage.
const STORAGE_PATIENCE_MS = 1500;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} message */
function showFailure(message) {
  const panel = element("failure");
  const [text, reload] = panel.children;
  text.textContent = message;
  reload.addEventListener("click", () => location.reload());
  panel.hidden = false;
  element("loading").hidden = true;
}

/** @param {FromEngine} message */
function receive(message) {
  if (message.type === "twins") {
    twins.update(message);
    element("loading").hidden = true;
  } else if (message.type === "event") {
    cellcade.announce(message.event, message.state);
  } else if (message.type === "beep") {
    speaker.beep(message.hz, message.ms);
  } else {
    const { type: _type, store, ...row } = message;
    storage.put(store, row);
  }
}

/** @returns {Promise<Send>} */
async function boot() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  const stored = storage.load();
  const patience = new Promise((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS));
  const send = await startEngine(element("wasm").getAttribute("href") ?? "", canvas, receive);
  await Promise.race([stored.then((rows) => send({ type: "stored", ...rows })), patience]);

  const given = [...new URLSearchParams(location.search)].filter(([, value]) => value.trim());
  const [entropy] = crypto.getRandomValues(new Uint32Array(1));
  send({ type: "boot", entropy, parameters: Object.fromEntries(given) });
  for (const listen of [listenToTwins, listenToPad, listenToGestures, listenToKeys, watchFocus]) {
    listen(element("twins"), send);
  }
  watchViewport(canvas, element("safe-area"), send);
  return send;
}

document.documentElement.classList.add("scripted");
document.documentElement.classList.toggle("framed", window.parent !== window);

const ownScript = /** @type {HTMLScriptElement} */ (document.currentScript).src;
addEventListener("error", ({ filename, error }) => {
  // A fault in somebody's event listener is theirs; one in a frame ends the loop for good.
  if (filename === ownScript || error instanceof WebAssembly.RuntimeError) {
    showFailure("Cellcade has stopped because of an error. Reload to play on.");
  }
});

const twins = new Twins(element("twins"));
const speaker = new Speaker();
const storage = new Storage(() => {
  engine.then(
    (send) => send({ type: "unkept" }),
    () => {},
  );
});
const engine = boot();
const cellcade = new Cellcade(engine);
Object.assign(window, { cellcade });
engine.then(
  async () =>
    cellcade.announce(
      "ready",
      /** @type {object | null} */ (await cellcade.send({ command: "state" })),
    ),
  (error) => showFailure(error.message),
);
