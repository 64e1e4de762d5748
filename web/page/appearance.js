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
export function applyAppearance({ page, text, light, language }) {
  const root = document.documentElement;
  root.lang = language;
  root.style.colorScheme = light ? "light" : "dark";
  root.style.setProperty("--page", cssColour(page));
  root.style.setProperty("--text", cssColour(text));
  document.querySelector("[name=theme-color]")?.setAttribute("content", cssColour(page));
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
