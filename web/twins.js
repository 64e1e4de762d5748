// Keeps a transparent DOM control over each widget that the engine draws.

import { cssColour } from "./look.js";

/** @import { Send, Twin, TwinsUpdate } from "./bridge.js" */

/** @type {Record<string, string>} */
const TAGS = {
  button: "button",
  radio: "button",
  pad: "button",
  slider: "input",
  field: "input",
  link: "textarea",
  heading: "h2",
};
const LONGEST_NAME = 40;

/**
 * @param {Twin} twin
 * @returns {HTMLElement}
 */
function create({ role, id }) {
  const element = document.createElement(TAGS[role] ?? "div");
  element.className = `twin ${role}`;
  element.dataset.twin = String(id);
  if (role === "slider") Object.assign(element, { type: "range" });
  if (role === "field") Object.assign(element, { type: "text", maxLength: LONGEST_NAME });
  if (role === "link") Object.assign(element, { readOnly: true, spellcheck: false });
  if (/radio|alert|img|progressbar/.test(role)) element.setAttribute("role", role);
  // A name in Hebrew or Arabic reads from the right, with its punctuation at the left.
  if (role === "user" || role === "field") element.dir = "auto";
  // Safari tabs only to buttons that ask for it. The keyboard has keys of its own for the pad.
  if (TAGS[role] === "button") element.tabIndex = role === "pad" ? -1 : 0;
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Twin} twin
 */
function describe(element, twin) {
  const [left, top, width, height] = twin.box.map((number) => `${number}px`);
  const color = twin.lettering ? cssColour(twin.lettering) : "";
  Object.assign(element.style, { left, top, width, height, color });
  element.classList.toggle("lettered", color !== "");
  if (twin.role === "slider") {
    Object.assign(element, { min: twin.min, max: twin.max, step: twin.step, value: twin.value });
    element.setAttribute("aria-valuetext", twin.text);
  }
  // The engine trims what is typed, which must not take a space from under the fingers.
  if (twin.role === "link" || (twin.role === "field" && element !== document.activeElement)) {
    Object.assign(element, { value: twin.text });
  }
  if (twin.role === "progressbar") element.setAttribute("aria-valuenow", String(twin.value));
  if (/slider|img|progressbar|field|link/.test(twin.role)) {
    element.setAttribute("aria-label", twin.name);
  } else {
    const shown = color ? twin.text : twin.name;
    if (element.textContent !== shown) element.textContent = shown;
    if (shown === twin.name) element.removeAttribute("aria-label");
    else element.setAttribute("aria-label", twin.name);
  }
  if (twin.role === "radio") element.setAttribute("aria-checked", String(twin.value === 1));
  if (twin.role === "pad") element.setAttribute("aria-pressed", String(twin.value === 1));
  if (twin.role === "button") element.setAttribute("aria-disabled", String(twin.idle));
  if (twin.control) element.dataset.control = twin.control;
  else delete element.dataset.control;
}

/**
 * @param {EventTarget | null} target
 * @returns {number} the twin's id, or NaN
 */
export function twinId(target) {
  return Number(target instanceof HTMLElement ? target.dataset.twin : Number.NaN);
}

/**
 * @param {EventTarget | null} target
 * @returns {boolean} whether the browser's own handling of touch and of the context menu is needed
 */
export function isTyped(target) {
  return target instanceof Element && target.matches("input, textarea");
}

export class Twins {
  /** @type {Map<number, HTMLElement>} */
  #elements = new Map();
  #root;
  #zoom = 1;
  /** @type {{dialog: string, focus: number}[]} the screens on the way here, and what each was left by */
  #trail = [{ dialog: "", focus: 0 }];

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /** @param {TwinsUpdate} update */
  update({ all, zoom, dialog, twins }) {
    const fresh = twins.filter(({ id }) => !this.#elements.has(id));
    for (const twin of fresh) this.#elements.set(twin.id, create(twin));
    for (const twin of twins) describe(this.#element(twin), twin);
    if (zoom !== this.#zoom) this.#root.style.fontSize = `${16 * zoom}px`;
    this.#zoom = zoom;
    if (!all) return;
    const returnsTo = this.#elements.get(this.#follow(dialog));
    this.#arrange(twins);
    for (const [name, value] of [
      ["role", "dialog"],
      ["aria-label", dialog],
    ]) {
      if (dialog) this.#root.setAttribute(name, value);
      else this.#root.removeAttribute(name);
    }
    // Focus moves only within a page that has it; an embedded game never takes it from its host.
    const first = fresh.filter((twin) => twin.first).pop();
    if (!first || !document.hasFocus()) return;
    (returnsTo?.isConnected ? returnsTo : this.#element(first)).focus({ preventScroll: true });
  }

  /**
   * @param {string} dialog
   * @returns {number} the twin that had the focus when this screen was left, if it is come back to
   */
  #follow(dialog) {
    const trail = this.#trail;
    const place = trail.findIndex((it) => it.dialog === dialog);
    if (place === trail.length - 1) return 0;
    if (place >= 0) trail.length = place + 1;
    else {
      trail[trail.length - 1].focus = twinId(document.activeElement);
      trail.push({ dialog, focus: 0 });
    }
    return trail[trail.length - 1].focus;
  }

  /** @param {Twin} twin */
  #element({ id }) {
    return /** @type {HTMLElement} */ (this.#elements.get(id));
  }

  /**
   * Moving an element drops its focus and its fingers, so those in place are left alone.
   * @param {Twin[]} twins
   */
  #arrange(twins) {
    const wanted = new Set(twins.map(({ id }) => id));
    for (const [id, element] of this.#elements) {
      if (wanted.has(id)) continue;
      this.#elements.delete(id);
      element.remove();
    }
    const focused = this.#elements.get(twinId(document.activeElement));
    let next = this.#root.firstChild;
    for (const twin of twins) {
      const element = this.#element(twin);
      if (element === next) next = element.nextSibling;
      else this.#root.insertBefore(element, next);
    }
    if (document.hasFocus()) focused?.focus({ preventScroll: true });
  }
}

/**
 * Passes slides, typing and focus of twins on to the engine.
 * @param {HTMLElement} root
 * @param {Send} send
 */
export function listenToTwins(root, send) {
  root.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    send({ type: "activate", id: twinId(target), value: target.valueAsNumber, text: target.value });
  });
  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLTextAreaElement) target.select();
    send({ type: "focus", id: twinId(target) });
  });
}
