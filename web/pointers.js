// Gives each press of a mouse, finger or pen exactly one owner: an on-screen game button, a menu
// widget, or the field. The owner then hears how that press moves and ends.
import { pressPad } from "./pad.js";
import { isTyped, twinId } from "./twins.js";

/** @import { PointerStep, Send } from "./bridge.js" */
/** @import { Grip } from "./grip.js" */

/** @typedef {(step: PointerStep, event: PointerEvent) => void} Owner */

// By this many pixels, a browser has decided whether a finger scrolls.
const SLOP = 16;

/**
 * The engine decides what presses on the field mean.
 * @param {Send} send
 * @returns {Owner}
 */
function theField(send) {
  return (step, { pointerId, pointerType, clientX: x, clientY: y, timeStamp: stamp }) => {
    const finger = pointerType !== "mouse";
    send({ type: "pointer", step, source: `finger ${pointerId}`, finger, x, y, stamp });
  };
}

/**
 * Browsers make no click from a second finger, so fingers and pens are followed here. A press that
 * is cancelled, or slides off, does nothing.
 * @param {HTMLButtonElement} button
 * @param {Send} send
 * @returns {Owner}
 */
function aMenuButton(button, send) {
  return (step, { clientX, clientY }) => {
    if (step !== "up" || document.elementFromPoint(clientX, clientY) !== button) return;
    send({ type: "activate", id: twinId(button) });
  };
}

/**
 * A slider jumps to a finger as soon as it lands. Where that finger may yet turn out to be
 * scrolling the host, the engine hears nothing until it has moved sideways or been lifted.
 * @param {HTMLInputElement} slider
 * @param {PointerEvent} press
 * @returns {Owner}
 */
function aSlider(slider, press) {
  const before = slider.value;
  const holdBack = (/** @type {Event} */ event) => event.stopPropagation();
  slider.addEventListener("input", holdBack);
  return (step, { clientX }) => {
    if (step === "down" || (step === "move" && Math.abs(clientX - press.clientX) < SLOP)) return;
    slider.removeEventListener("input", holdBack);
    if (step === "cancel") slider.value = before;
    else slider.dispatchEvent(new Event("input", { bubbles: true }));
  };
}

/**
 * Passes on the clicks of a mouse, a key, a gamepad or a screen reader.
 * @param {HTMLElement} root
 * @param {Send} send
 * @param {Grip} grip
 */
function listenToClicks(root, send, grip) {
  // A finger or a pen has acted on its way up, so the click that may follow must not act again.
  let handled = false;
  addEventListener("pointerup", ({ pointerType }) => {
    handled = pointerType !== "mouse";
  });
  root.addEventListener("click", ({ target, detail, timeStamp: stamp }) => {
    const repeats = handled && detail > 0;
    handled = false;
    if (repeats || !(target instanceof HTMLButtonElement)) return;
    if (!target.matches(".pad")) {
      send({ type: "activate", id: twinId(target) });
    } else if (detail === 0) {
      send({ type: "hold", id: twinId(target), source: "click", stamp });
      send({ type: "lift", source: "click", stamp });
    }
  });
  // Cancelling either end of a touch keeps the browser from making mouse events of it. Cancelling
  // its start also stops scrolling and the magnifier of a long press.
  for (const type of ["touchstart", "touchend"]) {
    const cancel = (/** @type {Event} */ event) => {
      if (isTyped(event.target) || (type === "touchstart" && !grip.swipes)) return;
      if (event.cancelable) event.preventDefault();
      handled = false;
    };
    root.addEventListener(type, cancel, { passive: false });
  }
}

/**
 * @param {HTMLElement} root of the twins
 * @param {Send} send
 * @param {Grip} grip
 */
export function listenToPointers(root, send, grip) {
  /** @type {Map<number, Owner>} */
  const owners = new Map();
  const field = theField(send);

  /**
   * @param {PointerEvent} event
   * @returns {Owner | undefined} nobody, where the browser's own handling is right
   */
  const ownerOf = (event) => {
    const { target } = event;
    const mouse = event.pointerType === "mouse";
    // A thumb that lands near a game button means that button, whatever else lies there.
    const aimed = mouse && target instanceof Element && target.matches(".twin:not(.pad)");
    const pad = aimed ? undefined : pressPad(root, send, event, !mouse && !grip.swipes);
    if (pad || target === root) return pad ?? field;
    if (!mouse && target instanceof HTMLButtonElement) return aMenuButton(target, send);
    const isSlider = target instanceof HTMLInputElement && target.type === "range";
    if (isSlider && !mouse && !grip.swipes) return aSlider(target, event);
  };

  root.addEventListener("pointerdown", (event) => {
    const owner = event.button === 0 ? ownerOf(event) : undefined;
    if (owner) owners.set(event.pointerId, owner);
    owner?.("down", event);
  });
  // The mouse steers whatever buttons are down. When it darts out of the page, the last move falls
  // short of the edge, and only the leaving says where it went.
  const move = (/** @type {PointerEvent} */ event) => {
    const owner =
      owners.get(event.pointerId) ?? (event.pointerType === "mouse" ? field : undefined);
    owner?.("move", event);
  };
  addEventListener("pointermove", move);
  document.documentElement.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "mouse" && move(event),
  );
  for (const step of /** @type {const} */ (["up", "cancel"])) {
    addEventListener(`pointer${step}`, (event) => {
      const owner = owners.get(event.pointerId);
      owners.delete(event.pointerId);
      owner?.(step, event);
    });
  }
  listenToClicks(root, send, grip);
}
