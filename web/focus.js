// Gaining and losing the player's attention.
import { isTyped } from "./twins.js";

/** @import { Send } from "./bridge.js" */

/**
 * @param {HTMLElement} root of the twins
 * @param {Send} send
 */
export function watchFocus(root, send) {
  addEventListener(
    "pointerdown",
    () => {
      document.documentElement.classList.remove("keyboard");
      // A tap, unlike a click, does not focus a frame by itself.
      window.focus();
    },
    true,
  );
  addEventListener("pointerup", ({ pointerType }) => {
    // Showing the buttons moves everything, so it waits until this touch has found its target.
    if (pointerType === "touch") send({ type: "touched" });
  });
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
  let onScreen = true;
  let seen = true;
  const tellIfSeen = () => {
    if (seen === (onScreen && !document.hidden)) return;
    seen = !seen;
    send({ type: "seen", seen });
  };
  document.addEventListener("visibilitychange", tellIfSeen);
  new IntersectionObserver((entries) => {
    onScreen = entries[entries.length - 1].isIntersecting;
    tellIfSeen();
  }).observe(root);
  root.addEventListener("contextmenu", (event) => isTyped(event.target) || event.preventDefault());
  if (matchMedia("(pointer: coarse)").matches) send({ type: "touched" });
}
