// Passes the mouse, fingers, pens and the wheel on to the engine, which decides whose each press is.
// The twins under them must then not act as well.
import { isTyped, twinId } from "../a11y/twins.js";

/** @import { Send } from "../bridge/engine.js" */
/** @import { PointerKind, PointerStep } from "../bridge/messages.js" */
/** @import { Capture } from "./capture.js" */

// A wheel may count in pixels, in lines or in pages.
const WHEEL_UNITS = [1, 32, 400];

/**
 * @param {PointerEvent} event
 * @returns {PointerKind | undefined} none for a button that means nothing here
 */
function kindOf({ pointerType, button }) {
  if (pointerType !== "mouse") return button === 0 ? "finger" : undefined;
  if (button === 2) return "rightButton";
  return button === 0 ? "mouse" : undefined;
}

export class Pointers {
  /** @type {Map<number, PointerKind>} the presses that are going on, by their pointers */
  #down = new Map();
  /** The engine is using a press to scroll or to slide, so the browser must not scroll. */
  #dragging = false;
  /** A press has just ended, and the browser may yet make a click of it. */
  #clickExpected = false;
  #root;
  #send;
  #capture;

  /**
   * @param {HTMLElement} root of the twins
   * @param {Send} send
   * @param {Capture} capture
   */
  constructor(root, send, capture) {
    this.#root = root;
    this.#send = send;
    this.#capture = capture;
    this.#listenToPresses();
    this.#listenToTouches();
    this.#listenToClicks();
    this.#listenToWheel();
  }

  /**
   * @param {PointerStep} step
   * @param {PointerEvent} event
   */
  #forward(step, { pointerId: id, clientX: x, clientY: y, timeStamp: stamp }) {
    const kind = this.#down.get(id) ?? "mouse";
    if (step === "up" || step === "cancel") this.#down.delete(id);
    this.#dragging = this.#send({ type: "pointer", step, id, kind, x, y, stamp });
  }

  #listenToPresses() {
    this.#root.addEventListener("pointerdown", (event) => {
      const kind = kindOf(event);
      if (!kind || isTyped(event.target)) return;
      this.#down.set(event.pointerId, kind);
      this.#forward("down", event);
    });
    // The mouse steers whatever buttons are down. When it darts out of the page, the last move falls
    // short of the edge, and only the leaving says where it went.
    const move = (/** @type {PointerEvent} */ event) => {
      if (event.pointerType === "mouse" || this.#down.has(event.pointerId))
        this.#forward("move", event);
    };
    addEventListener("pointermove", move);
    document.documentElement.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "mouse" && move(event),
    );
    for (const step of /** @type {const} */ (["up", "cancel"])) {
      addEventListener(`pointer${step}`, (event) => {
        if (!this.#down.has(event.pointerId)) return;
        this.#clickExpected = step === "up";
        this.#forward(step, event);
      });
    }
  }

  // Cancelling either end of a touch keeps the browser from making mouse events of it. Cancelling its
  // start or a move also stops scrolling, and the magnifier of a long press.
  #listenToTouches() {
    for (const type of ["touchstart", "touchmove", "touchend"]) {
      const cancel = (/** @type {Event} */ event) => {
        if (type === "touchend") this.#clickExpected = false;
        const ours = type === "touchend" || this.#capture.swipes || this.#dragging;
        if (ours && event.cancelable && !isTyped(event.target)) event.preventDefault();
      };
      this.#root.addEventListener(type, cancel, { passive: false });
    }
  }

  #listenToClicks() {
    // A click that no pointer has made comes from a key, a gamepad or a screen reader.
    this.#root.addEventListener("click", ({ target, detail }) => {
      const fromPointer = this.#clickExpected && detail > 0;
      this.#clickExpected = false;
      if (!fromPointer && target instanceof HTMLButtonElement) {
        this.#send({ type: "activate", id: twinId(target) });
      }
    });
    // ImGui's slider follows the pointer, so the twin that the browser has moved is put back.
    const undoSlide = (/** @type {Event} */ event) => {
      const { target } = event;
      if (this.#down.size === 0 || !(target instanceof HTMLInputElement) || isTyped(target)) return;
      event.stopPropagation();
      target.value = target.defaultValue;
    };
    addEventListener("input", undoSlide, true);
    // If the first half of a double click has opened another screen, the second must not act on it.
    /** @type {EventTarget | null} */
    let firstTarget = null;
    this.#root.addEventListener("mousedown", ({ target, detail, clientX: x, clientY: y }) => {
      if (detail <= 1) firstTarget = target;
      if (detail !== 2 || !(firstTarget instanceof Element) || firstTarget.isConnected) return;
      for (const [id, kind] of this.#down)
        this.#send({ type: "pointer", step: "cancel", id, kind, x, y });
    });
  }

  #listenToWheel() {
    const onWheel = (/** @type {WheelEvent} */ event) => {
      const { target, clientX: x, clientY: y } = event;
      const ownScroll =
        target instanceof HTMLTextAreaElement && target.scrollHeight > target.clientHeight;
      // With Ctrl, the wheel zooms the page.
      if (event.ctrlKey || ownScroll) return;
      const [byX, byY] = [event.deltaX, event.deltaY].map(
        (it) => it * WHEEL_UNITS[event.deltaMode],
      );
      if (this.#send({ type: "wheel", x, y, byX, byY })) event.preventDefault();
    };
    this.#root.addEventListener("wheel", onWheel, { passive: false });
  }
}
