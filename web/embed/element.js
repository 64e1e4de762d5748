// <cellcade-game>: the arcade in an iframe, with attributes, promises and DOM events.
import { STYLE } from "./style.js";

/** @import { CellcadeGame as Declared } from "./types.js" */

const SETTINGS = ["speed", "sound", "theme", "lang", "controls", "accent", "background", "hud"];
const FRAGMENTS = ["replay", "custom", "room", "run"];
const OBSERVED = ["src", "game", "mode", "seed", "menu", "demo", ...SETTINGS, ...FRAGMENTS];
const SWITCHES = ["menu", "demo", "sound", "controls"];
const PATIENCE_MS = 60_000;

/** @type {URL} the page that an element with no `src` shows */
let defaultPage;

/**
 * @param {string | null} src names a site's folder, or one of its pages
 * @returns {URL}
 */
function pageOf(src) {
  if (!src?.trim()) return new URL(defaultPage);
  const link = Object.assign(document.createElement("a"), { href: src });
  if (!["https:", "http:", location.protocol].includes(link.protocol)) {
    throw new Error(`src: "${src}" is not the address of a site`);
  }
  const url = new URL(link.href);
  // Not every host answers for a folder with its index.html.
  if (!/\.html?$/.test(url.pathname)) url.pathname = url.pathname.replace(/\/?$/, "/index.html");
  return url;
}

/**
 * Any attribute that means nothing to HTML is taken for a game's option, so a new game's options work
 * without being listed here. The page ignores those that it does not know.
 * @param {string} name
 * @returns {boolean}
 */
function isOption(name) {
  const ofHtml = Object.keys(HTMLElement.prototype).some((key) => key.toLowerCase() === name);
  const reserved = /^(id|class|slot|part|exportparts|is|role|hidden|width|height|item.*|on.*)$/;
  return /^[a-z]+$/.test(name) && !ofHtml && !reserved.test(name) && !OBSERVED.includes(name);
}

/**
 * An attribute with no value turns a switch or an option on. Any other counts as absent, since that
 * is how a template writes a value that it does not have.
 * @param {string} name
 * @param {string | null} text the attribute's
 * @returns {string | null} the parameter's value
 */
function parameterOf(name, text) {
  if (text === null || text.trim()) return text;
  return SWITCHES.includes(name) || (isOption(name) && name !== "group") ? "on" : null;
}

// A server that renders pages may import this file, and has no HTMLElement.
const Base = globalThis.HTMLElement ?? Object;

/** @implements {Declared} */
class CellcadeGame extends Base {
  static observedAttributes = OBSERVED;

  #shadow = this.attachShadow({ mode: "open" });
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  #ready = false;
  #timer = 0;
  #lastId = 0;
  /** @type {Map<number, {command: object, resolve(result: any): void, reject(error: Error): void}>} */
  #waiting = new Map();
  #nearness = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#load(),
    { rootMargin: "400px" },
  );

  #options = new MutationObserver((changes) => this.#followOptions(changes));

  constructor() {
    super();
    this.#options.observe(this, { attributes: true, attributeOldValue: true });
    try {
      // Unlike a style element, this is allowed under a strict content security policy.
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLE);
      this.#shadow.adoptedStyleSheets = [sheet];
    } catch {
      this.#shadow.append(Object.assign(document.createElement("style"), { textContent: STYLE }));
    }
  }

  connectedCallback() {
    addEventListener("message", this.#receive);
    this.#nearness.observe(this);
  }

  disconnectedCallback() {
    removeEventListener("message", this.#receive);
    this.#nearness.disconnect();
    this.#unload("the element was removed");
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    const value = parameterOf(name, after);
    if (!this.#frame || parameterOf(name, before) === value) return;
    if (SETTINGS.includes(name) && value !== null) {
      this.set({ [name]: value }).catch((error) => console.warn(`Cellcade: ${error.message}`));
      return;
    }
    // A new frame, because a new address for the old one would add to the page's history.
    this.#unload("the game was reloaded");
    this.#load();
  }

  /** @param {MutationRecord[]} changes */
  #followOptions(changes) {
    for (const { attributeName: name, oldValue } of changes) {
      if (name && isOption(name))
        this.attributeChangedCallback(name, oldValue, this.getAttribute(name));
    }
  }

  #load() {
    if (this.#frame) return;
    // The new frame has the options as they are now.
    this.#options.takeRecords();
    const url = pageOf(this.getAttribute("src"));
    const failure = `the game did not load from ${url}`;
    for (const name of [...OBSERVED, ...this.getAttributeNames().filter(isOption)]) {
      const value = parameterOf(name, this.getAttribute(name));
      if (value === null || name === "src") continue;
      if (FRAGMENTS.includes(name)) url.hash = `${name}=${value}`;
      else url.searchParams.set(name, value);
    }
    this.#frame = Object.assign(document.createElement("iframe"), {
      title: this.title || "Cellcade",
      allow: "fullscreen; gamepad",
      // A host that redirects index.html may drop the query, and the game then reads it here.
      name: `cellcade${url.search}`,
      src: url.href,
    });
    this.#matchScheme(this.getAttribute("background"));
    this.#shadow.append(this.#frame);
    this.#timer = window.setTimeout(() => this.#refuse(failure), PATIENCE_MS);
  }

  /**
   * A browser paints a frame opaque unless it has the colour scheme of the page within it.
   * @param {unknown} background
   */
  #matchScheme(background) {
    const transparent = String(background).trim().toLowerCase() === "transparent";
    this.#frame?.style.setProperty("color-scheme", transparent ? "light" : "");
  }

  /** @param {string} cause */
  #unload(cause) {
    clearTimeout(this.#timer);
    this.#frame?.remove();
    this.#frame = undefined;
    this.#ready = false;
    this.#refuse(cause);
  }

  /** @param {string} cause */
  #refuse(cause) {
    for (const { reject } of this.#waiting.values()) reject(new Error(cause));
    this.#waiting.clear();
  }

  /** @param {number} id */
  #post(id) {
    const { command, reject } = /** @type {any} */ (this.#waiting.get(id));
    try {
      this.#frame?.contentWindow?.postMessage({ ...command, cellcade: 1, id }, "*");
    } catch (error) {
      this.#waiting.delete(id);
      reject(error);
    }
  }

  /** @param {MessageEvent} message */
  #receive = ({ source, data }) => {
    if (!source || source !== this.#frame?.contentWindow || data?.cellcade !== 1) return;
    if (data.event === "ready") {
      this.#ready = true;
      clearTimeout(this.#timer);
      for (const id of this.#waiting.keys()) this.#post(id);
    }
    if (data.event) {
      const { cellcade, event: name, ...detail } = data;
      this.dispatchEvent(new CustomEvent(name, { detail }));
      return;
    }
    const asked = this.#waiting.get(data.id);
    this.#waiting.delete(data.id);
    if (data.ok) asked?.resolve(data.result);
    else asked?.reject(Object.assign(new Error(data.error), { code: data.code }));
  };

  /** @type {Declared["send"]} */
  send(command) {
    return new Promise((resolve, reject) => {
      if (!this.isConnected) throw new Error("the element is not in a document");
      this.#followOptions(this.#options.takeRecords());
      this.#load();
      const id = ++this.#lastId;
      this.#waiting.set(id, { command, resolve, reject });
      if (this.#ready) this.#post(id);
    });
  }

  /** @type {Declared["start"]} */
  start(scenario) {
    return this.send({ ...scenario, command: "start" });
  }

  pause() {
    return this.send({ command: "pause" });
  }

  resume() {
    return this.send({ command: "resume" });
  }

  /** @type {Declared["input"]} */
  input(control, value) {
    return this.send({ command: "input", control, value });
  }

  /** @type {Declared["set"]} */
  async set(settings) {
    const state = await this.send({ ...settings, command: "set" });
    if (settings.background) this.#matchScheme(settings.background);
    return state;
  }

  state() {
    return this.send({ command: "state" });
  }

  games() {
    return this.send({ command: "games" });
  }

  /** @returns {Declared["replay"]} */
  get replay() {
    return () => this.send({ command: "replay" });
  }

  /**
   * This name is both a method and an attribute. React and Vue assign to a property where there is
   * one, in place of setting the attribute, and so they would replace a plain method.
   * @param {unknown} text
   */
  set replay(text) {
    if (text) this.setAttribute("replay", String(text));
    else this.removeAttribute("replay");
  }

  /** @type {Declared["watch"]} */
  watch(load) {
    return this.send({ command: "replay", load });
  }
}

/**
 * Does nothing if the element is defined already.
 * @param {URL} page what an element with no `src` shows
 */
export function defineElement(page) {
  if (customElements.get("cellcade-game")) return;
  defaultPage = page;
  customElements.define("cellcade-game", CellcadeGame);
}
