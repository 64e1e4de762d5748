// Compresses files as a good host would. Results are kept by content, as Brotli's best is slow.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

const KEPT = "build/packed";
// Only a debug build has files this large, and Brotli's best would take a quarter of an hour for them.
const HUGE_BYTES = 16_000_000;

/**
 * @param {Uint8Array | string} bytes
 * @returns {string}
 */
export const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 10);

/**
 * @param {Uint8Array} bytes
 * @returns {{br: Uint8Array, gz: Uint8Array}}
 */
export function compress(bytes) {
  const file = join(KEPT, hashOf(bytes));
  mkdirSync(KEPT, { recursive: true });
  const quality = bytes.length < HUGE_BYTES ? constants.BROTLI_MAX_QUALITY : 1;
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
  if (!existsSync(file)) writeFileSync(file, brotliCompressSync(bytes, { params }));
  return { br: readFileSync(file), gz: gzipSync(bytes, { level: 9 }) };
}

/**
 * @param {Uint8Array[]} files
 * @returns {{brotli: number, gzip: number, raw: number}} their sizes together, in bytes
 */
export function weigh(files) {
  const sizes = { brotli: 0, gzip: 0, raw: 0 };
  for (const bytes of files) {
    const { br, gz } = compress(bytes);
    sizes.brotli += br.length;
    sizes.gzip += gz.length;
    sizes.raw += bytes.length;
  }
  return sizes;
}
