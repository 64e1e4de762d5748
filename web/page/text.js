// Reads the text of a file.

/**
 * @param {Blob} blob UTF-8 or UTF-16
 * @param {TextDecoderOptions} [options]
 * @returns {Promise<string>}
 */
export async function readText(blob, options) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  // Every format starts with ASCII, so a zero byte gives away unmarked UTF-16.
  const little = bytes[0] === 0xff || bytes[1] === 0;
  const big = bytes[0] === 0xfe || bytes[0] === 0;
  return new TextDecoder(little ? "utf-16le" : big ? "utf-16be" : "utf-8", options).decode(bytes);
}
