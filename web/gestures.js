// Passes on the mouse, and fingers that begin away from any button. The engine decides what they mean.
import { isNearPad } from "./pad.js";

/** @import { PointerStep, Send } from "./bridge.js" */

/**
 * @param {HTMLElement} root of the twins
 * @param {Send} send
 */
export function listenToGestures(root, send) {
  /** @type {Set<number>} */
  const down = new Set();

  /**
   * @param {PointerStep} step
   * @param {PointerEvent} event
   */
  const pass = (step, { pointerId, pointerType, clientX: x, clientY: y, timeStamp: stamp }) => {
    const finger = pointerType !== "mouse";
    send({ type: "pointer", step, source: `finger ${pointerId}`, finger, x, y, stamp });
  };

  root.addEventListener("pointerdown", (event) => {
    if (event.target !== root || event.button !== 0 || isNearPad(root, event)) return;
    down.add(event.pointerId);
    pass("down", event);
  });
  addEventListener("pointermove", (event) => {
    const hovering = event.pointerType === "mouse" && event.buttons === 0;
    if (hovering || down.has(event.pointerId)) pass("move", event);
  });
  addEventListener("pointerup", (event) => down.delete(event.pointerId) && pass("up", event));
  addEventListener(
    "pointercancel",
    (event) => down.delete(event.pointerId) && pass("cancel", event),
  );
}
