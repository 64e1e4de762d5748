// Gaining and losing the player's attention.
import { isTyped } from "./twins.js";

/** @import { Send } from "./bridge.js" */
/** @import { Grip } from "./grip.js" */

/**
 * @param {HTMLElement} root of the twins
 * @param {Send} send
 * @param {Grip} grip
 * @param {() => void} onAttention is called when the game is touched or comes into view
 */
export function watchFocus(root, send, grip, onAttention) {
  addEventListener(
    "pointerdown",
    () => {
      document.documentElement.classList.remove("keyboard");
      // A tap, unlike a click, does not focus a frame by itself.
      window.focus();
      onAttention();
    },
    true,
  );
  // Showing the buttons moves everything, so it waits until this touch has found its target. A
  // phone's stylus calls itself a pen, but makes touch events as a finger does.
  addEventListener(
    "pointerup",
    ({ pointerType }) => pointerType === "touch" && send({ type: "touched" }),
  );
  addEventListener("touchend", () => send({ type: "touched" }));
  addEventListener("focus", onAttention);
  // Where there is something to play, a widget used by pointer hands the keys back to the game.
  addEventListener("pointerup", () => {
    setTimeout(() => {
      const { activeElement } = document;
      const inMenu = root.hasAttribute("role") && !root.querySelector(".pad");
      if (!inMenu && activeElement instanceof HTMLElement && root.contains(activeElement)) {
        activeElement.blur();
      }
    });
  });
  addEventListener("blur", () => send({ type: "release", pause: true }));
  addEventListener("pagehide", () => send({ type: "release", pause: true }));
  let seen = true;
  const tellIfSeen = () => {
    if (seen === (grip.onScreen && !document.hidden)) return;
    seen = !seen;
    send({ type: "seen", seen });
    if (seen) onAttention();
  };
  document.addEventListener("visibilitychange", tellIfSeen);
  new IntersectionObserver((entries) => {
    grip.onScreen = entries[entries.length - 1].isIntersecting;
    // Chromium does not pass Space on from a frame to its host, so the host gets the keys back.
    if (!grip.onScreen && document.hasFocus()) parent.focus();
    tellIfSeen();
  }).observe(root);
  root.addEventListener("contextmenu", (event) => isTyped(event.target) || event.preventDefault());
  if (matchMedia("(pointer: coarse)").matches) send({ type: "touched" });
}
