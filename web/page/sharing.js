// The clipboard and the device's share sheet. Browsers allow both only within the player's gesture.
import { download } from "./files.js";

/** @import { Share, ShareOutcome } from "../bridge/messages.js" */

/**
 * @param {string} text
 * @returns {Promise<ShareOutcome>}
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    // Frames and plain HTTP have no clipboard, but may still copy a selection. The box that shows
    // the text may be among the twins that come later in this same turn, so that is waited for.
    await Promise.resolve();
    const box = document.querySelector("textarea");
    box?.focus({ preventScroll: true });
    box?.select();
    return document.execCommand("copy") ? "copied" : "selected";
  }
}

/**
 * @param {Share} request
 * @returns {Promise<ShareOutcome>}
 */
export async function share({ way, name, text }) {
  if (way === "send") {
    try {
      await navigator.share(
        name ? { files: [new File([text], name, { type: "text/plain" })] } : { url: text },
      );
      return "sent";
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return "dismissed";
    }
  }
  if (!name) return copy(text);
  download(name, text);
  return "saved";
}
