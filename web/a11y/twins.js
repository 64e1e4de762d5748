// Keeps a transparent DOM element over each widget that the engine draws, and looks after the focus.
import { createElement, describeElement, setAttribute } from "./elements.js";
import { widgetsIn } from "./navigation.js";

/** @import { Send } from "../bridge/engine.js" */
/** @import { TwinState, UpdateTwins } from "../bridge/messages.js" */
/** @import { Capture } from "../input/capture.js" */

/**
 * @param {EventTarget | null} target
 * @returns {number} the twin's id, or NaN
 */
export function twinId(target) {
  return Number(target instanceof HTMLElement ? target.dataset.twin : Number.NaN);
}

/**
 * @param {EventTarget | null} target
 * @returns {boolean} whether it takes text or a colour, so that presses on it are the browser's own business
 */
export function isTyped(target) {
  return target instanceof Element && target.matches("input:not([type=range]), textarea");
}

export class Twins {
  /** @type {Map<number, HTMLElement>} */
  #elements = new Map();
  /** @type {{screen: string, focus: number}[]} the screens on the way here, and what each was left by */
  #trail = [];
  /** Where the scroll area stood when the engine and the page last agreed on it. */
  #scrollTop = 0;
  #root;
  #capture;

  /**
   * @param {HTMLElement} root
   * @param {Capture} capture
   */
  constructor(root, capture) {
    this.#root = root;
    this.#capture = capture;
  }

  /** @param {UpdateTwins} update */
  update({ all, zoom, screen, modal, twins }) {
    const fresh = twins.filter(({ id }) => !this.#elements.has(id));
    for (const twin of fresh) this.#elements.set(twin.id, createElement(twin));
    for (const twin of twins) describeElement(this.#element(twin), twin);
    const restoreFocus = all ? this.#planFocus(screen, twins, fresh) : undefined;
    if (all) {
      this.#root.style.fontSize = `${16 * zoom}px`;
      setAttribute(this.#root, "role", modal && "dialog");
      setAttribute(this.#root, "aria-label", modal && screen);
      this.#arrange(twins);
    }
    for (const twin of twins.filter(({ role }) => role === "scroll")) {
      const area = this.#element(twin);
      area.scrollTop = twin.value;
      this.#scrollTop = area.scrollTop;
    }
    // Focus moves only within a page that has it. An embedded game never takes it from its host.
    if (document.hasFocus()) restoreFocus?.()?.focus({ preventScroll: true });
  }

  /**
   * The browser scrolls the area by itself to show what a screen reader or a search has come to.
   * @param {Send} send
   */
  reportScrolling(send) {
    const top = this.#root.querySelector(".scroll")?.scrollTop;
    if (top === undefined || top === this.#scrollTop) return;
    this.#scrollTop = top;
    send({ type: "scroll", top });
  }

  /** @param {{id: number}} twin */
  #element({ id }) {
    return /** @type {HTMLElement} */ (this.#elements.get(id));
  }

  /**
   * Looks at the focus before the twins are rearranged.
   * @param {string} screen
   * @param {TwinState[]} twins
   * @param {TwinState[]} fresh those that have just appeared
   * @returns {() => HTMLElement | undefined} says afterwards which twin should have it
   */
  #planFocus(screen, twins, fresh) {
    const before = this.#elements.get(twinId(document.activeElement));
    const place = before ? widgetsIn(this.#root).indexOf(before) : -1;
    const sameScreen = this.#trail[this.#trail.length - 1]?.screen === screen;
    const returnsTo = this.#followTrail(screen);
    const firstOf = (/** @type {TwinState[]} */ list) =>
      this.#elements.get(list.filter(({ first }) => first).pop()?.id ?? 0);
    return () => {
      const left = this.#capture.keys ? undefined : this.#elements.get(returnsTo);
      // A twin that asks for the focus does not take it from one that the player is using.
      const kept = before?.isConnected && !before.matches("[data-field]") ? before : undefined;
      const chosen = left ?? kept ?? firstOf(fresh) ?? (before?.isConnected ? before : undefined);
      if (chosen || (sameScreen && !before)) return chosen;
      const widgets = widgetsIn(this.#root);
      return firstOf(twins) ?? widgets[sameScreen ? Math.min(place, widgets.length - 1) : 0];
    };
  }

  /**
   * @param {string} screen
   * @returns {number} the twin that had the focus when this screen was left, if it is come back to
   */
  #followTrail(screen) {
    const trail = this.#trail;
    const place = trail.findIndex((it) => it.screen === screen);
    if (place >= 0) return trail.splice(place + 1).length > 0 ? trail[place].focus : 0;
    if (trail.length > 0) trail[trail.length - 1].focus = twinId(document.activeElement);
    trail.push({ screen, focus: 0 });
    return 0;
  }

  /**
   * Moving an element drops its focus and its fingers, so those in place are left alone.
   * @param {TwinState[]} twins in order, each after its parent
   */
  #arrange(twins) {
    const wanted = new Set(twins.map(({ id }) => id));
    for (const [id, element] of this.#elements) {
      if (wanted.has(id)) continue;
      this.#elements.delete(id);
      element.remove();
    }
    /** @type {Map<HTMLElement, ChildNode | null>} the child that should come next in each parent */
    const next = new Map();
    for (const twin of twins) {
      const parent = this.#elements.get(twin.parent) ?? this.#root;
      const element = this.#element(twin);
      const expected = next.has(parent) ? (next.get(parent) ?? null) : parent.firstChild;
      if (element !== expected) parent.insertBefore(element, expected);
      next.set(parent, element.nextSibling);
    }
  }
}

/**
 * Passes the typing, the focus and the scrolling of twins on to the engine.
 * @param {HTMLElement} root
 * @param {Twins} twins
 * @param {Send} send
 */
export function listenToTwins(root, twins, send) {
  root.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const change =
      target.type === "range" ? { value: target.valueAsNumber } : { text: target.value };
    send({ type: "activate", id: twinId(target), ...change });
  });
  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLTextAreaElement) target.select();
    twins.reportScrolling(send);
    send({ type: "focus", id: twinId(target) });
  });
  for (const type of ["scroll", "pointerdown"]) {
    root.addEventListener(type, () => twins.reportScrolling(send), true);
  }
}
