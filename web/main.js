// Starts the engine and connects it to the page.
import { Address, openInNewTab, parameters } from "./address.js";
import { Cellcade } from "./api.js";
import { startEngine } from "./engine.js";
import { Files, handOver, showLicences } from "./files.js";
import { watchFocus } from "./focus.js";
import { watchGamepads } from "./gamepads.js";
import { listenToGestures } from "./gestures.js";
import { listenToKeys } from "./keyboard.js";
import { toggleFullscreen, watchSystem, wear } from "./look.js";
import { Mirror } from "./mirror.js";
import { steerMenu } from "./navigation.js";
import { goOffline } from "./offline.js";
import { Opening } from "./opening.js";
import { listenToPad } from "./pad.js";
import { Speaker } from "./speaker.js";
import { listenToTwins, Twins } from "./twins.js";
import { watchViewport } from "./viewport.js";

/** @import { Change, FromEngine, Send } from "./bridge.js" */

// Some browsers never answer a request to open storage.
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
      return history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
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

/** @returns {Promise<Send>} */
async function boot() {
  const patience = new Promise((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS));
  const send = await started;
  files = new Files(mirror, send);
  if (await Promise.race([mirror.storage.available().then(() => true), patience])) {
    await mirror.refresh();
  } else {
    mirror.refresh();
  }

  watchSystem(send);
  send({
    type: "boot",
    entropy: crypto.getRandomValues(new Uint32Array(1))[0],
    parameters: parameters(),
    fragment: location.hash,
    address: location.href.replace(/[?#].*/, ""),
    zone: -new Date().getTimezoneOffset(),
    languages: navigator.languages,
    framed: parent !== window,
    canShare: "share" in navigator,
    canVibrate: "vibrate" in navigator,
    canFillScreen: document.fullscreenEnabled === true,
  });
  address.follow(send);
  watchGamepads((await loaded).readGamepads, () => speaker.allow());
  addEventListener("hashchange", () => send({ type: "fragment", text: location.hash }));
  // Other tabs may have played meanwhile.
  addEventListener("focus", () => mirror.refresh());
  document.addEventListener("visibilitychange", () => document.hidden || mirror.refresh());
  for (const listen of [listenToTwins, listenToPad, listenToGestures, listenToKeys, watchFocus]) {
    listen(element("twins"), send);
  }
  watchViewport(canvas, element("safe-area"), send);
  return send;
}

document.documentElement.classList.add("scripted");
document.documentElement.classList.toggle("framed", window.parent !== window);

const ownScript = /** @type {HTMLScriptElement} */ (document.currentScript).src || location.href;
addEventListener("error", ({ filename, error }) => {
  // A fault in somebody's event listener is theirs; one in a frame ends the loop for good.
  if (filename === ownScript || error instanceof WebAssembly.RuntimeError) {
    showFailure("Cellcade has stopped because of an error. Reload to play on.");
  }
});

const twins = new Twins(element("twins"));
const speaker = new Speaker();
const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const address = new Address();
const loaded = startEngine(fileOf("wasm"), canvas, receiveAll);
const started = loaded.then(({ send }) => send);
const mirror = new Mirror(started);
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
