// Gaining and losing the player's attention.
import { isTyped } from "../a11y/twins.js";
import { FRAMED } from "../page/frame.js";

/** @import { Send } from "../bridge/engine.js" */
/** @import { Capture } from "./capture.js" */

/** A pointer hides the focus ring. Keys show it, and so does coming into a frame without a pointer. */
function watchFocusRing() {
  const { classList } = document.documentElement;
  let pointed = false;
  const hide = () => {
    pointed = true;
    classList.remove("keyboard");
  };
  addEventListener("pointerdown", hide, true);
  addEventListener("blur", () => {
    pointed = false;
  });
  addEventListener("focus", () => FRAMED && !pointed && classList.add("keyboard"));
}

/**
 * @param {HTMLElement} root of the twins
 * @param {Send} send
 * @param {Capture} capture
 * @param {() => void} onAttention is called when the game is touched or comes into view
 */
export function watchFocus(root, send, capture, onAttention) {
  watchFocusRing();
  addEventListener(
    "pointerdown",
    () => {
      // A tap, unlike a click, does not focus a frame by itself.
      window.focus();
      onAttention();
    },
    true,
  );
  // Showing the buttons moves everything, so it waits until this touch has found its target. A
  // phone's stylus calls itself a pen, but makes touch events as a finger does.
  addEventListener("touchend", () => send({ type: "touched" }));
  addEventListener("focus", onAttention);
  // Where there is something to play, a widget used by pointer hands the keys back to the game.
  addEventListener("pointerup", () => {
    setTimeout(() => {
      const { activeElement } = document;
      const field = root.querySelector("[data-field]");
      if (!(activeElement instanceof HTMLElement) || !root.contains(activeElement)) return;
      if (field instanceof HTMLElement) field.focus({ preventScroll: true });
      else if (root.querySelector(".gameButton")) activeElement.blur();
    });
  });
  addEventListener("blur", () => send({ type: "release", pause: true }));
  addEventListener("pagehide", () => send({ type: "release", pause: true }));
  let seen = true;
  const tellIfSeen = () => {
    if (seen === (capture.onScreen && !document.hidden)) return;
    seen = !seen;
    send({ type: "visibility", visible: seen });
    if (seen) onAttention();
  };
  document.addEventListener("visibilitychange", tellIfSeen);
  new IntersectionObserver((entries) => {
    capture.onScreen = entries[entries.length - 1].isIntersecting;
    // Chromium does not pass Space on from a frame to its host, so the host gets the keys back.
    if (!capture.onScreen && document.hasFocus()) parent.focus();
    tellIfSeen();
  }).observe(root);
  root.addEventListener("contextmenu", (event) => isTyped(event.target) || event.preventDefault());
}
