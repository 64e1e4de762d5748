// The clipboard and the device's share sheet. Browsers allow both only within the player's gesture.
import { download } from "./files.js";

/** @import { Share, ShareOutcome, SharePicture } from "../bridge/messages.js" */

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
 * @param {ShareData} data
 * @returns {Promise<ShareOutcome | undefined>} nothing if the device cannot send it
 */
async function send(data) {
  try {
    await navigator.share(data);
    return "sent";
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return "dismissed";
  }
}

/**
 * @param {Share} request
 * @returns {Promise<ShareOutcome>}
 */
export async function share({ way, name, text, words }) {
  if (name) return shareFile(way, new File([text], name, { type: "text/plain" }));
  const outcome = way === "send" && (await send({ url: text, text: words }));
  return outcome || copy(words ? `${words}\n${text}` : text);
}

/**
 * Call it in the turn that drew the frame, because the browser clears the canvas after that.
 * @param {SharePicture} request
 * @param {HTMLCanvasElement} canvas
 * @returns {Promise<ShareOutcome>}
 */
export async function sharePicture({ way, name, x, y, size, text }, canvas) {
  const picture = Object.assign(document.createElement("canvas"), { width: size, height: size });
  picture.getContext("2d")?.drawImage(canvas, -x, -y);
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => picture.toBlob(resolve));
  return png ? shareFile(way, new File([png], name, { type: png.type }), text) : "dismissed";
}

/**
 * @param {Share["way"]} way
 * @param {File} file
 * @param {string} [text] that is sent with it
 * @returns {Promise<ShareOutcome>}
 */
async function shareFile(way, file, text) {
  const outcome = way === "send" && (await send({ files: [file], text }));
  if (outcome) return outcome;
  download(file.name, file);
  return "saved";
}
