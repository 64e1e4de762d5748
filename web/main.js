// Starts the engine and connects it to the page.
import { steerMenu } from "./a11y/navigation.js";
import { listenToTwins, Twins } from "./a11y/twins.js";
import { Speaker } from "./audio/speaker.js";
import { Cellcade } from "./bridge/api.js";
import { Failure, startEngine } from "./bridge/engine.js";
import { Opening } from "./bridge/opening.js";
import { Capture } from "./input/capture.js";
import { watchFocus } from "./input/focus.js";
import { watchGamepads } from "./input/gamepads.js";
import { listenToKeys } from "./input/keyboard.js";
import { Pointers } from "./input/pointers.js";
import { Leaderboards } from "./net/leaderboards.js";
import { RoomSocket } from "./net/socket.js";
import { keepTicket, takeTicket } from "./net/ticket.js";
import { openInNewTab, parameter, parameters } from "./page/address.js";
import {
  applyAppearance,
  previewBackground,
  toggleFullscreen,
  watchSystem,
} from "./page/appearance.js";
import { watchContext } from "./page/context.js";
import { Covers } from "./page/covers.js";
import { Files, showLicences } from "./page/files.js";
import { FRAMED } from "./page/frame.js";
import { History, historyNote } from "./page/history.js";
import { goOffline } from "./page/offline.js";
import { currentUrl, fileOf } from "./page/paths.js";
import { share, sharePicture } from "./page/sharing.js";
import { readSite } from "./page/site.js";
import { watchTheDay } from "./page/today.js";
import { watchViewport } from "./page/viewport.js";
import { Mirror } from "./storage/mirror.js";

/** @import { Engine, Send } from "./bridge/engine.js" */
/** @import { FromEngine, ShareOutcome } from "./bridge/messages.js" */
/** @import { Change } from "./storage/rows.js" */

// Some browsers never answer a request to open storage, and an upgrade may take a while.
const STORAGE_PATIENCE_MS = 1500;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {ShareOutcome} outcome */
const reportShared = async (outcome) => (await started)({ type: "shared", outcome });

/** The timer of the engine's one alarm. */
let alarm = 0;

/**
 * What the page does with each message from the engine. tsc fails if one is missing.
 * @type {{[Message in FromEngine as Message["type"]]: (message: Message) => unknown}}
 */
const HANDLERS = {
  twins(update) {
    covers.hideLoading();
    twins.update(update);
  },
  say({ text }) {
    element("live").textContent = text;
  },
  navigate: ({ code }) => steerMenu(element("twins"), code),
  capture: (wanted) => capture.set(wanted),
  setAlarm({ ms }) {
    clearTimeout(alarm);
    alarm = window.setTimeout(async () => (await started)({ type: "alarm" }), ms);
  },
  vibrate: ({ ms }) => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(ms),
  event: ({ type, event, ...detail }) => cellcade.announce(event, detail),
  note: (note) => speaker.play(note),
  song: (song) => speaker.setSong(song),
  audio: (wanted) => speaker.set(wanted),
  appearance(appearance) {
    applyAppearance(appearance);
    covers.chooseLanguage([appearance.language]);
  },
  async language({ tag }) {
    keepOffline(fileOf(tag));
    await (await loaded).loadLanguage(fileOf(tag));
  },
  place: (place) => browserHistory.show(place),
  unlink: () => browserHistory.dropLink(),
  tab: async (place) =>
    openInNewTab(place) || (await started)({ type: "problem", code: "tabRefused" }),
  fullscreen: () => toggleFullscreen(),
  licences: () => showLicences(fileOf("licences")),
  // `receive` has stored a turn's changes already.
  change: () => {},
  fetch: ({ id }) => mirror.fetch(id),
  opening: ({ more }) => opening.goOn(more),
  opened: (outcome) => opening.end(outcome),
  share: (request) => share(request).then(reportShared),
  picture: (request) => sharePicture(request, canvas).then(reportShared),
  export: () => files.export(),
  pick: () => files.pick(),
  socket: (request) => socket.use(request),
  ticket: (ticket) => keepTicket(ticket),
  async makeQr({ text }) {
    /** @type {typeof import("./net/qr.js") | undefined} the room does without if it cannot be had */
    const maker = await import(fileOf("qr")).catch(() => undefined);
    if (maker) (await started)({ type: "qr", text, rows: maker.qrRows(text) });
  },
  changeMembership: (change) => leaderboards.changeMembership(change),
  postRun: (run) => leaderboards.post(run),
  askLeaderboard: (question) => leaderboards.ask(question),
  downloadRun: (run) => leaderboards.download(run),
};

/** @type {FromEngine[]} */
const inbox = [];

/**
 * A handler may send to the engine and so bring on another turn. Messages are still handled in the
 * order that they were sent in, or older ones would overwrite newer.
 * @param {FromEngine[]} messages of one turn, whose changes to storage stand or fall together
 */
function receive(messages) {
  const changes = messages.filter((message) => message.type === "change");
  if (changes.length > 0) mirror.keep(/** @type {Change[]} */ (changes));
  inbox.push(...messages);
  for (let message = inbox.shift(); message; message = inbox.shift()) {
    /** @type {(message: FromEngine) => unknown} */ (HANDLERS[message.type])(message);
  }
}

/**
 * Keeps the engine informed of the player and of other tabs.
 * @param {Engine} engine
 */
function listen({ send, readGamepads }) {
  const root = element("twins");
  browserHistory.follow(send);
  watchGamepads(readGamepads, () => speaker.allow());
  watchTheDay(send);
  addEventListener("hashchange", () => send({ type: "fragment", text: location.hash }));
  addEventListener("online", () => send({ type: "online" }));
  // Other tabs may have played meanwhile.
  addEventListener("focus", () => mirror.refresh());
  document.addEventListener("visibilitychange", () => document.hidden || mirror.refresh());
  listenToTwins(root, twins, send);
  listenToKeys(root, send, capture);
  new Pointers(root, send, capture);
}

/** Sends the runs that are waiting, now and whenever the connection or the storage has changed. */
function keepLeaderboardsAwake() {
  mirror.onRefresh = () => leaderboards.wake();
  addEventListener("online", () => leaderboards.wake());
  leaderboards.wake();
}

/** While the engine downloads, the page shows the game's poster, or the background that is asked for. */
async function prepareLoadingPage() {
  const [background, game] = [parameter("background"), parameter("game")?.trim()];
  if (background) previewBackground(background);
  covers.setPoster(background ? "" : fileOf(`poster-${game ?? "home"}`));
  const { title, games } = (await site).forEngine;
  if (title) covers.setTitle(title);
  // The home page's poster shows every game, and this site may have only some.
  if (!game && games.length > 0) covers.setPoster("");
}

/** Until the engine runs, the loading page follows the address's language or the stored one. */
async function translateCovers() {
  const asked = parameter("lang");
  covers.chooseLanguage([asked]);
  const [stored] = await mirror.storage.read("settings", ["lang"]).catch(() => []);
  if (!asked && stored) covers.chooseLanguage([String(stored.value)]);
}

/** @returns {Promise<Send>} */
async function boot() {
  // Storage is read while the engine downloads.
  const stored = mirror.refresh();
  prepareLoadingPage();
  translateCovers();
  const engine = await loaded;
  const { send } = engine;
  if (engine.shadersFailed()) throw new Failure("noShaders");
  const restoreContext = watchContext(canvas, capture, (present) => {
    engine.setContext(present);
    if (present && engine.shadersFailed()) covers.showFailure("noShaders");
  });
  files = new Files(mirror, send);
  // A context that is lost while nobody listens is lost for good, so no wait comes before here.
  const { address, server, fullscreen, forEngine } = await site;
  leaderboards = new Leaderboards(server, mirror.storage, started);
  await Promise.race([stored, new Promise((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS))]);

  // The first run is picked to suit the screen, so the engine learns of that before it starts.
  watchSystem(send);
  watchViewport(canvas, element("safe-area"), send);
  if (matchMedia("(pointer: coarse)").matches) send({ type: "touched" });
  send({
    type: "boot",
    entropy: crypto.getRandomValues(new Uint32Array(1))[0],
    parameters: parameters(),
    fragment: currentUrl().hash,
    note: historyNote(),
    address,
    server: server.replace(/^http/, "ws"),
    ticket: takeTicket(),
    site: forEngine,
    languages: [...navigator.languages],
    framed: FRAMED,
    canShare: "share" in navigator,
    // Firefox for Android has the function, and it does nothing.
    canVibrate: "vibrate" in navigator && !navigator.userAgent.includes("Firefox/"),
    canFillScreen: fullscreen && document.fullscreenEnabled === true,
  });
  listen(engine);
  if (server) keepLeaderboardsAwake();
  watchFocus(element("twins"), send, capture, restoreContext);
  return send;
}

document.documentElement.classList.add("scripted");

const ownScript = /** @type {HTMLScriptElement} */ (document.currentScript).src || location.href;
addEventListener("error", ({ filename, error }) => {
  // A fault in somebody's event listener is theirs. One in a frame ends the loop for good.
  if (filename === ownScript || error instanceof WebAssembly.RuntimeError)
    covers.showFailure("crashed");
});

const covers = new Covers();
const capture = new Capture();
const twins = new Twins(element("twins"), capture);
const speaker = new Speaker();
const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const browserHistory = new History();
const loaded = startEngine(fileOf("wasm"), canvas, receive);
/** @type {Promise<Send>} never settles if the engine fails to load, which `boot` reports */
const started = new Promise((resolve) =>
  loaded.then(
    ({ send }) => resolve(send),
    () => {},
  ),
);
const site = readSite();
const mirror = new Mirror(
  site.then(({ database }) => database),
  started,
);
/** @type {Leaderboards} */
let leaderboards;
const opening = new Opening(async () => (await started)({ type: "work" }));
const socket = new RoomSocket(async (event, text) =>
  (await started)({ type: "socketNews", event, text }),
);
/** @type {Files} */
let files;
const engine = boot();
const keepOffline = goOffline(engine);
const cellcade = new Cellcade(engine, opening);
Object.assign(window, { cellcade });
engine.then(
  async () => cellcade.announce("ready", { state: await cellcade.send({ command: "state" }) }),
  (error) => covers.showFailure(error instanceof Failure ? error.reason : "crashed"),
);
