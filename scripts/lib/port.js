// Starts the server of scripts/play or scripts/dev on the port that its command line asks for.
import { serve } from "./server.js";

/**
 * Ends the program if what was asked for is not a port.
 * @param {string | undefined} asked
 */
export function checkPort(asked) {
  if (asked !== undefined && !(/^\d+$/.test(asked) && Number(asked) < 65536)) {
    console.error(`error: the port must be a number up to 65535, not "${asked}".`);
    process.exit(2);
  }
}

/** @param {string} url */
export function announce(url) {
  console.log(`Cellcade is at ${url} (Ctrl+C stops it)`);
}

/**
 * Prints the address. Browsers keep records for each port apart, so the usual one is tried first.
 * @param {string} folder
 * @param {string | undefined} asked
 * @param {import("./server.js").Options & {port: number}} usual
 */
export async function serveOnPort(folder, asked, usual) {
  checkPort(asked);
  const { url } = await serve(folder, { ...usual, port: Number(asked ?? usual.port) }).catch(
    (error) => {
      if (asked === undefined) return serve(folder, { ...usual, port: 0 });
      console.error(`error: cannot listen on port ${asked}: ${error.code}.`);
      process.exit(1);
    },
  );
  announce(url);
}
