#!/usr/bin/env node
// The command `cellcade`: src/cli in WebAssembly, and `cellcade site`.
import load from "./program.js";
import { siteCommand } from "./site.js";

/**
 * @param {string[]} words
 * @returns {Promise<number>} the exit status
 */
async function runProgram(words) {
  const { FS, callMain } = await load();
  // Emscripten reads each file at a position, which fails for a pipe such as /dev/stdin.
  const { open } = FS;
  FS.open = (...parameters) => Object.assign(open(...parameters), { seekable: false });
  return callMain(words);
}

const words = process.argv.slice(2);
const [command, ...rest] = words.map((word) => word.trim().toLowerCase());
const isSite = command === "site" && !rest.includes("--help") && !rest.includes("-h");
process.exitCode = isSite ? siteCommand(words.slice(1)) : await runProgram(words);
