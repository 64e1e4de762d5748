// The thread that verify.js starts. It answers the bytes of each replay with a verdict as JSON.
import { parentPort } from "node:worker_threads";
import load from "./program.js";

const program = await load();

parentPort?.on("message", (/** @type {Uint8Array} */ bytes) => {
  const address = program._malloc(bytes.length);
  program.HEAPU8.set(bytes, address);
  const verdict = program.UTF8ToString(program._cellcade_verify(address, bytes.length));
  program._free(address);
  parentPort?.postMessage(verdict);
});
