// The Embed screen's preview: this same site in a frame, scaled down, that takes no input.
import { HOME_PATH } from "./paths.js";

/** @import { TwinState } from "../bridge/messages.js" */

const UNBRANDED = { accent: "auto", background: "auto", hud: "full" };

/**
 * @param {HTMLElement} twin
 * @param {string} query chooses the game
 * @param {string} branding
 * @returns {HTMLIFrameElement}
 */
function openFrame(twin, query, branding) {
  const search = `?${query}&sound=off&lang=${document.documentElement.lang}&${branding}`;
  const frame = Object.assign(document.createElement("iframe"), {
    title: twin.getAttribute("aria-label"),
    inert: true,
    tabIndex: -1,
    // A host that redirects index.html may drop the query, and the page then reads it here.
    name: `cellcade${search}`,
    src: HOME_PATH + search,
  });
  frame.dataset.query = query;
  // The colours may change while the page is still loading.
  frame.addEventListener("load", () => sendBranding(frame));
  twin.replaceChildren(frame);
  return frame;
}

/** @param {HTMLIFrameElement} frame */
function sendBranding(frame) {
  const chosen = Object.fromEntries(new URLSearchParams(frame.dataset.branding));
  frame.style.colorScheme = chosen.background === "transparent" ? "light" : "";
  frame.contentWindow?.postMessage({ cellcade: 1, command: "set", ...UNBRANDED, ...chosen }, "*");
}

/**
 * Another game gets a new frame, and another look is sent to the one that is there.
 * @param {HTMLElement} twin
 * @param {TwinState} state has the frame's size as `min` and `max`, and "query#branding" as `text`
 */
export function showPreview(twin, { box, min: width, max: height, text }) {
  const [query, branding] = text.split("#");
  const shown = twin.querySelector("iframe");
  const frame = shown?.dataset.query === query ? shown : openFrame(twin, query, branding);
  Object.assign(frame, { width, height });
  frame.style.transform = `scale(${box[2] / width})`;
  if (frame.dataset.branding === branding) return;
  frame.dataset.branding = branding;
  sendBranding(frame);
}
