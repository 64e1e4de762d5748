// The page's own colours and language, and what the system asks for.

/** @import { Send } from "../bridge/engine.js" */
/** @import { Appearance } from "../bridge/messages.js" */

/**
 * @param {number} colour with red in its lowest byte
 * @returns {string}
 */
export const cssColour = (colour) =>
  `rgb(${colour & 255} ${(colour >> 8) & 255} ${(colour >> 16) & 255})`;

/** @param {Appearance} appearance */
export function applyAppearance({ page, text, light, transparent, language }) {
  const root = document.documentElement;
  root.lang = language;
  root.classList.toggle("transparent", transparent);
  // A browser paints a frame opaque unless it has the colour scheme of its element on the host page,
  // which is light on most.
  root.style.colorScheme = light || transparent ? "light" : "dark";
  root.style.setProperty("--page", cssColour(page));
  root.style.setProperty("--text", cssColour(text));
  document.querySelector("[name=theme-color]")?.setAttribute("content", cssColour(page));
}

/**
 * Gives the loading page the background that the address asks for. The engine checks the value.
 * @param {string} value
 */
export function previewBackground(value) {
  const root = document.documentElement;
  const [, digits] = /^\s*#?([\da-f]{6})\s*$/i.exec(value) ?? [];
  root.classList.toggle("transparent", value.trim().toLowerCase() === "transparent");
  if (digits) document.getElementById("loading")?.style.setProperty("background", `#${digits}`);
}

/** @param {Send} send */
export function watchSystem(send) {
  const queries = [
    "(prefers-color-scheme: light)",
    "(prefers-contrast: more), (forced-colors: active)",
    "(prefers-reduced-motion: reduce)",
  ].map((query) => matchMedia(query));
  const report = () => {
    const [light, contrast, reducedMotion] = queries.map(({ matches }) => matches);
    send({ type: "system", light, contrast, reducedMotion });
  };
  for (const query of queries) query.addEventListener("change", report);
  report();
}

export async function toggleFullscreen() {
  try {
    await (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  } catch {
    // Browsers grant it only to a key, a click or a tap.
  }
}
