// The on-screen buttons: each finger holds the button under it, and may slide to another.
import { twinId } from "./twins.js";

/** @import { Send } from "./bridge.js" */
/** @import { Owner } from "./pointers.js" */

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
 * @param {Send} send
 * @param {PointerEvent} press
 * @param {boolean} mayScroll whether the finger may yet turn out to be scrolling the host. It then
 *   acts only when it lifts, as a tap.
 * @returns {Owner | undefined} nobody, unless the press is within reach of a button
 */
export function pressPad(root, send, press, mayScroll) {
  if (!buttonAt(root, press)) return;
  const source = `finger ${press.pointerId}`;
  let held = 0;
  /** @type {(id: number, stamp: number) => void} */
  const moveTo = (id, stamp) => {
    if (held === id) return;
    held = id;
    send(id ? { type: "hold", id, source, stamp } : { type: "lift", source, stamp });
  };
  return (step, event) => {
    const down = step === "down" || step === "move";
    if (mayScroll ? step === "up" : down) moveTo(buttonAt(root, event), event.timeStamp);
    if (!down) moveTo(0, event.timeStamp);
  };
}
