// Files that the player opens, drops, pastes or saves.
import { exportAll } from "../storage/export.js";
import { importAll, isExport } from "../storage/import.js";
import { readText } from "./text.js";

/** @import { Send } from "../bridge/engine.js" */
/** @import { Imported, OpenFile, Problem } from "../bridge/messages.js" */
/** @import { Mirror } from "../storage/mirror.js" */

const MEGABYTE = 1024 * 1024;
const LARGEST_FILE_MB = 8;
const LARGEST_EXPORT_MB = 256;

/**
 * @param {string} text whatever was pasted or dropped
 * @returns {Blob | undefined} the text, if it looks like one of Cellcade's formats or like fumen
 */
function asFile(text) {
  return /c[cls]\d+\\?\.|cellcade-|[vmd]\d{3}(@|%40)/i.test(text) ? new Blob([text]) : undefined;
}

/**
 * @param {string} name
 * @param {Blob} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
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
      const text = event.dataTransfer?.getData("text") ?? "";
      this.#open(event.dataTransfer?.files[0] ?? asFile(text));
    });
    // A link that a chat program broke in two cannot be clicked, but it can be pasted.
    addEventListener("paste", ({ target, clipboardData }) => {
      const text = clipboardData?.getData("text") ?? "";
      const typing = target instanceof HTMLInputElement && target.type === "text";
      if (!typing) this.#open(asFile(text));
    });
  }

  pick() {
    this.#picker.value = "";
    this.#picker.click();
  }

  async export() {
    const { storage } = this.#mirror;
    const text = await exportAll(storage).catch(() => undefined);
    if (text === undefined) return this.#send({ type: "problem", code: "exportFailed" });
    const name = `cellcade-export-${new Date().toISOString().slice(0, 10)}.txt`;
    download(name, new Blob([text], { type: "text/plain" }));
    if ((await storage.reach()) === "blocked")
      this.#send({ type: "problem", code: "exportPartial" });
  }

  /** @param {Blob} [file] */
  async #open(file) {
    if (!file) return;
    /** @type {Problem} */
    const unreadable = { type: "problem", code: "fileUnreadable" };
    this.#send(await this.#read(file).catch(() => unreadable));
  }

  /**
   * @param {Blob} file
   * @returns {Promise<OpenFile | Imported | Problem>} what to tell the engine
   */
  async #read(file) {
    const exported = isExport(await readText(file.slice(0, 4096)));
    const limit = exported ? LARGEST_EXPORT_MB : LARGEST_FILE_MB;
    if (file.size > limit * MEGABYTE)
      return { type: "problem", code: "fileTooLarge", number: limit };
    const text = await readText(file, { fatal: true }).catch(() => undefined);
    if (text === undefined) return { type: "problem", code: "fileNotUtf8" };
    if (!exported) return { type: "open", text };
    const report = await importAll(text, this.#mirror, this.#send);
    this.#mirror.persist();
    return report;
  }
}
