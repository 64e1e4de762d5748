// Files, the clipboard and the share sheet. Each is used within the player's gesture, as browsers demand.
import { exportAll } from "./storage/export.js";
import { importAll, isExport } from "./storage/import.js";

/** @import { Hand, Send } from "./bridge.js" */
/** @import { Mirror } from "./storage/mirror.js" */

const MEGABYTE = 1024 * 1024;
const LARGEST_FILE_MB = 8;
const LARGEST_EXPORT_MB = 256;
const NOT_EXPORTED = "Nothing was exported, because storage cannot be read. Reload and try again.";
const ONLY_THIS_VISIT = "Storage is blocked, so the file holds only this visit.";

/**
 * @param {Blob} blob UTF-8 or UTF-16
 * @param {TextDecoderOptions} [options]
 * @returns {Promise<string>}
 */
async function readText(blob, options) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  // Every format starts with ASCII, so a zero byte gives away unmarked UTF-16.
  const little = bytes[0] === 0xff || bytes[1] === 0;
  const big = bytes[0] === 0xfe || bytes[0] === 0;
  return new TextDecoder(little ? "utf-16le" : big ? "utf-16be" : "utf-8", options).decode(bytes);
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} text
 * @returns {Promise<string>} what to tell the player
 */
async function copy(text) {
  const box = document.querySelector("textarea");
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    // Frames and plain HTTP have no clipboard, but may still copy a selection.
    box?.focus();
    box?.select();
    return document.execCommand("copy") ? "Copied." : "It is selected; copy it by hand.";
  }
}

/**
 * @param {Hand} hand
 * @returns {Promise<string>} what to tell the player
 */
export async function handOver({ way, name, text }) {
  if (way === "share") {
    try {
      await navigator.share(
        name ? { files: [new File([text], name, { type: "text/plain" })] } : { url: text },
      );
      return "Sent.";
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return "";
    }
  }
  if (!name) return copy(text);
  download(name, text);
  return "It is on its way to your downloads.";
}

/** @param {string} href */
export function showLicences(href) {
  // No browser opens an address that holds its own contents, but all will save one.
  const way = href.startsWith("data:") ? { download: "licences.txt" } : { target: "_blank" };
  const link = document.createElement("a");
  Object.assign(link, { href }, way);
  link.click();
}

export class Files {
  #mirror;
  #send;
  #picker = Object.assign(document.createElement("input"), { type: "file" });

  /**
   * @param {Mirror} mirror
   * @param {Send} send
   */
  constructor(mirror, send) {
    this.#mirror = mirror;
    this.#send = send;
    this.#picker.addEventListener("change", () => this.#open(this.#picker.files?.[0]));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#open(event.dataTransfer?.files[0]);
    });
    // A link that a chat program broke in two cannot be clicked, but it can be pasted.
    addEventListener("paste", ({ target, clipboardData }) => {
      const text = clipboardData?.getData("text") ?? "";
      const typing = target instanceof HTMLInputElement && target.type === "text";
      if (!typing && /c[cl]\d+\\?\.|cellcade-/i.test(text)) this.#open(new Blob([text]));
    });
  }

  pick() {
    this.#picker.value = "";
    this.#picker.click();
  }

  async export() {
    const { storage } = this.#mirror;
    const text = await exportAll(storage).catch(() => undefined);
    if (text === undefined) return this.#send({ type: "notice", text: NOT_EXPORTED });
    download(`cellcade-export-${new Date().toISOString().slice(0, 10)}.txt`, text);
    if ((await storage.reach()) === "blocked")
      this.#send({ type: "notice", text: ONLY_THIS_VISIT });
  }

  /** @param {Blob} [file] */
  async #open(file) {
    if (!file) return;
    const report = await this.#read(file).catch(() => "This file cannot be read.");
    if (report) this.#send({ type: "notice", text: report });
  }

  /**
   * @param {Blob} file
   * @returns {Promise<string>} what to tell the player, unless the engine does
   */
  async #read(file) {
    const exported = isExport(await readText(file.slice(0, 4096)));
    const limit = exported ? LARGEST_EXPORT_MB : LARGEST_FILE_MB;
    if (file.size > limit * MEGABYTE) {
      return `This file cannot be opened: it is larger than the limit of ${limit} MB.`;
    }
    const text = await readText(file, { fatal: true }).catch(() => undefined);
    if (text === undefined)
      return "This file cannot be opened: it is not UTF-8 text; save it as UTF-8.";
    if (!exported) {
      this.#send({ type: "open", text });
      return "";
    }
    const report = await importAll(text, this.#mirror, this.#send);
    this.#mirror.persist();
    return report;
  }
}
