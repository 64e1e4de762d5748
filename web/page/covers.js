// What covers the canvas while the engine loads, or if it cannot run. The engine does all other
// translating, so these few texts are translated here.
import strings from "cellcade-strings";

/** @import { FailureCode } from "../bridge/engine.js" */

/**
 * @param {string} tag such as "zh-TW"
 * @returns {string | undefined} the one of our languages that it stands for
 */
function languageOf(tag) {
  try {
    const { language, script } = new Intl.Locale(tag.trim().replace(/_/g, "-")).maximize();
    return [language, `${language}-${script}`].find((it) => it === "en" || it in strings);
  } catch {
    // The address or the stored setting may hold anything.
  }
}

/**
 * @param {FailureCode} code
 * @param {(english: string) => string} [tr] translates; without it the words are English
 * @returns {string}
 */
export function describeFailure(code, tr = (english) => english) {
  /** @type {Record<FailureCode, string>} */
  const reasons = {
    noWasm: tr(
      "Cellcade needs WebAssembly, which this browser lacks or has turned off. Try a current browser.",
    ),
    noWebGl: tr(
      "Cellcade needs WebGL 2, which this browser lacks or has turned off. Try a current browser, or turn on hardware acceleration.",
    ),
    noDownload: tr("Cellcade could not download its games. Check your connection and reload."),
    noShaders: tr(
      "Cellcade cannot draw, because this device's graphics driver has refused its shaders. Update the browser or the driver, or try another browser.",
    ),
    crashed: tr("Cellcade has stopped because of an error. Reload to play on."),
  };
  return reasons[code];
}

export class Covers {
  #loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
  #words = /** @type {HTMLElement} */ (document.getElementById("loading-words"));
  #failure = /** @type {HTMLElement} */ (document.getElementById("failure"));
  #language = "en";
  #title = "Cellcade";
  /** @type {FailureCode | undefined} */
  #code;

  constructor() {
    this.#failure.querySelector("button")?.addEventListener("click", () => location.reload());
  }

  /** @param {(string | undefined)[]} tags the most wanted first, and before the browser's own */
  chooseLanguage(tags) {
    const all = [...tags, ...navigator.languages];
    this.#language = all.map((tag) => tag && languageOf(tag)).find(Boolean) ?? "en";
    this.#write();
  }

  /** @param {string} title the site's own */
  setTitle(title) {
    this.#title = title;
    document.querySelector("h1")?.replaceChildren(title);
    this.#write();
  }

  /** @param {string} url of a small picture of the game that is coming, or "" for none */
  setPoster(url) {
    const shown = this.#loading.querySelector("img");
    if (shown?.src === url) return;
    shown?.remove();
    if (!url) return;
    this.#loading.prepend(Object.assign(new Image(), { src: url, alt: "", className: "poster" }));
  }

  hideLoading() {
    this.#loading.hidden ||= true;
  }

  /** @param {FailureCode} code */
  showFailure(code) {
    this.#code = code;
    this.#write();
    this.#failure.hidden = false;
    this.hideLoading();
  }

  #write() {
    const tr = (/** @type {string} */ english) => strings[this.#language]?.[english] ?? english;
    const [reason, reload] = this.#failure.children;
    this.#words.textContent = tr("Loading %1").replace("%1", () => this.#title);
    reload.textContent = tr("Reload");
    if (this.#code) reason.textContent = describeFailure(this.#code, tr);
    this.#loading.lang = this.#failure.lang = this.#language;
  }
}
