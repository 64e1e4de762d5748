// Starts the engine and connects it to the page.
import { Address, currentUrl, openInNewTab, parameters } from "./address.js";
import { Cellcade } from "./api.js";
import { watchContext } from "./context.js";
import { NO_SHADERS, startEngine } from "./engine.js";
import { Files, handOver, showLicences } from "./files.js";
import { watchFocus } from "./focus.js";
import { watchGamepads } from "./gamepads.js";
import { FRAMED, Grip } from "./grip.js";
import { listenToKeys } from "./keyboard.js";
import { toggleFullscreen, watchSystem, wear } from "./look.js";
import { steerMenu } from "./navigation.js";
import { goOffline } from "./offline.js";
import { Opening } from "./opening.js";
import { listenToPointers } from "./pointers.js";
import { databaseName, linkAddress } from "./site.js";
import { Speaker } from "./speaker.js";
import { Mirror } from "./storage/mirror.js";
import { watchTheDay } from "./today.js";
import { listenToTwins, Twins } from "./twins.js";
import { watchViewport } from "./viewport.js";

/** @import { Change, FromEngine, Send } from "./bridge.js" */
/** @import { Engine } from "./engine.js" */

// Some browsers never answer a request to open storage, and an upgrade may take a while.
const STORAGE_PATIENCE_MS = 1500;
const NO_NEW_TAB = "This page may not open a new tab.";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} name
 * @returns {string} its address, which in the single-file build holds the file itself
 */
const fileOf = (name) => element("files").getAttribute(`data-${name.toLowerCase()}`) ?? "";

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
  switch (message.type) {
    case "twins":
      element("loading").hidden = true;
      return twins.update(message);
    case "event":
      return cellcade.announce(message.event, message.state);
    case "note":
      return speaker.play(message);
    case "mood":
      wear(message);
      return speaker.set(message);
    case "say":
      element("live").textContent = message.text;
      return;
    case "vibrate":
      return navigator.userActivation?.hasBeenActive && navigator.vibrate?.(message.ms);
    case "navigate":
      return steerMenu(element("twins"), message.code);
    case "place":
      return address.show(message);
    case "language":
      keepOffline(fileOf(message.tag));
      return loaded.then(({ loadLanguage }) => loadLanguage(fileOf(message.tag)));
    case "fullscreen":
      return toggleFullscreen();
    case "licences":
      return showLicences(fileOf("licences"));
    case "tab":
      if (openInNewTab(message.query)) return;
      return started.then((send) => send({ type: "notice", text: NO_NEW_TAB }));
    case "fetch":
      opening.begin();
      return mirror.fetch(message.id);
    case "busy":
      return opening.goOn();
    case "opened":
      return opening.end(message.error);
    case "hand":
      return handOver(message).then(async (text) => (await started)({ type: "handed", text }));
    case "export":
      return files.export();
    case "pick":
      return files.pick();
    case "unlink":
      return address.dropLink();
    case "grip":
      return grip.set(message);
  }
}

/** @param {FromEngine[]} messages of one turn, whose changes to storage stand or fall together */
function receiveAll(messages) {
  /** @type {Change[]} */
  const changes = [];
  for (const message of messages) {
    if (message.type === "remove") changes.push(message);
    if (message.type !== "store") continue;
    const { type: _type, store, ...row } = message;
    changes.push({ store, id: row.id, row });
  }
  if (changes.length > 0) mirror.keep(changes);
  for (const message of messages) receive(message);
}

/**
 * Keeps the engine informed of the player, the screen and other tabs.
 * @param {Engine} engine
 */
function listen({ send, readGamepads }) {
  address.follow(send);
  watchGamepads(readGamepads, () => speaker.allow());
  watchTheDay(send);
  addEventListener("hashchange", () => send({ type: "fragment", text: location.hash }));
  addEventListener("online", () => send({ type: "online" }));
  // Other tabs may have played meanwhile.
  addEventListener("focus", () => mirror.refresh());
  document.addEventListener("visibilitychange", () => document.hidden || mirror.refresh());
  for (const listenTo of [listenToTwins, listenToPointers, listenToKeys]) {
    listenTo(element("twins"), send, grip);
  }
  watchViewport(canvas, element("safe-area"), send);
}

/** @returns {Promise<Send>} */
async function boot() {
  // Storage is read while the engine downloads.
  const stored = mirror.refresh();
  const engine = await loaded;
  const { send } = engine;
  if (engine.shadersFailed()) throw new Error(NO_SHADERS);
  const restoreContext = watchContext(canvas, grip, (present) => {
    engine.setContext(present);
    if (present && engine.shadersFailed()) showFailure(NO_SHADERS);
  });
  files = new Files(mirror, send);
  await Promise.race([stored, new Promise((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS))]);

  watchSystem(send);
  send({
    type: "boot",
    entropy: crypto.getRandomValues(new Uint32Array(1))[0],
    parameters: parameters(),
    fragment: currentUrl().hash,
    note: history.state?.note,
    address: linkAddress(),
    languages: navigator.languages,
    framed: FRAMED,
    canShare: "share" in navigator,
    // Firefox for Android has the function, and it does nothing.
    canVibrate: "vibrate" in navigator && !navigator.userAgent.includes("Firefox/"),
    canFillScreen: document.fullscreenEnabled === true,
  });
  listen(engine);
  watchFocus(element("twins"), send, grip, restoreContext);
  return send;
}

document.documentElement.classList.add("scripted");

const ownScript = /** @type {HTMLScriptElement} */ (document.currentScript).src || location.href;
addEventListener("error", ({ filename, error }) => {
  // A fault in somebody's event listener is theirs; one in a frame ends the loop for good.
  if (filename === ownScript || error instanceof WebAssembly.RuntimeError) {
    showFailure("Cellcade has stopped because of an error. Reload to play on.");
  }
});

const grip = new Grip();
const twins = new Twins(element("twins"));
const speaker = new Speaker();
const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const address = new Address();
const loaded = startEngine(fileOf("wasm"), canvas, receiveAll);
/** @type {Promise<Send>} never settles if the engine fails to load, which `boot` reports */
const started = new Promise((resolve) =>
  loaded.then(
    ({ send }) => resolve(send),
    () => {},
  ),
);
const mirror = new Mirror(databaseName(), started);
const opening = new Opening(async () => (await started)({ type: "work" }));
/** @type {Files} */
let files;
const engine = boot();
const keepOffline = goOffline(engine);
const cellcade = new Cellcade(engine, opening);
Object.assign(window, { cellcade });
engine.then(
  async () =>
    cellcade.announce(
      "ready",
      /** @type {object | null} */ (await cellcade.send({ command: "state" })),
    ),
  (error) => showFailure(error.message),
);
