// The on-screen buttons: each finger holds the button under it, and may slide to another.
import { twinId } from "./twins.js";

/** @import { Send } from "./bridge.js" */

// A thumb in the gap between two buttons, or just past the edge, holds the nearest.
const REACH = 14;

/**
 * @param {HTMLElement} root
 * @param {PointerEvent} event
 * @returns {number} the id of the nearest button within reach, or 0
 */
function buttonAt(root, { clientX: x, clientY: y }) {
  let nearest = 0;
  let shortest = REACH;
  for (const button of root.querySelectorAll(".pad")) {
    const { left, top, right, bottom } = button.getBoundingClientRect();
    const distance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    if (distance < shortest) [nearest, shortest] = [twinId(button), distance];
  }
  return nearest;
}

/**
 * @param {HTMLElement} root
 * @param {PointerEvent} event
 * @returns {boolean}
 */
export function isNearPad(root, event) {
  return buttonAt(root, event) !== 0;
}

/**
 * @param {HTMLElement} root
 * @param {Send} send
 */
export function listenToPad(root, send) {
  /** @type {Map<number, number>} the button under each finger that began on the pad */
  const fingers = new Map();

  /**
   * @param {PointerEvent} event
   * @param {number} id
   */
  const moveTo = ({ pointerId, timeStamp: stamp }, id) => {
    if (fingers.get(pointerId) === id) return;
    fingers.set(pointerId, id);
    const source = `finger ${pointerId}`;
    send(id ? { type: "hold", id, source, stamp } : { type: "lift", source, stamp });
  };

  /** @param {PointerEvent} event */
  const lift = (event) => {
    if (fingers.has(event.pointerId)) moveTo(event, 0);
    fingers.delete(event.pointerId);
  };

  root.addEventListener("pointerdown", (event) => {
    const onOtherWidget =
      event.target instanceof Element && event.target.matches(".twin:not(.pad)");
    const id = onOtherWidget || event.button !== 0 ? 0 : buttonAt(root, event);
    if (id) moveTo(event, id);
  });
  addEventListener("pointermove", (event) => {
    if (fingers.has(event.pointerId)) moveTo(event, buttonAt(root, event));
  });
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);

  // A screen reader presses a button with a click alone.
  root.addEventListener("click", ({ target, detail, timeStamp: stamp }) => {
    if (detail !== 0 || !(target instanceof Element && target.matches(".pad"))) return;
    send({ type: "hold", id: twinId(target), source: "click", stamp });
    send({ type: "lift", source: "click", stamp });
  });
}
