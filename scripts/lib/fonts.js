// Cuts typefaces down to the characters in use.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
/** @type {(font: Buffer, text: string, options: object) => Promise<Buffer>} */
const subsetFont = require("subset-font");

export const WEIGHTS = [500, 700];
/** What the engine has built in. */
export const BASIC = `${String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i))}·–×`;

/**
 * @param {string} face a Fontsource package and one of its subsets, such as "rubik/latin"
 * @param {number} weight
 * @param {string} characters
 * @returns {Promise<Buffer>} a TrueType font
 */
export async function subset(face, weight, characters) {
  const [family, part] = face.split("/");
  const file = require.resolve(
    `@fontsource/${family}/files/${family}-${part}-${weight}-normal.woff2`,
  );
  // ImGui neither hints nor kerns, so those tables would only add to the download.
  return subsetFont(await readFile(file), characters, {
    targetFormat: "sfnt",
    noHinting: true,
    keepFeatures: [],
    dropTables: ["GPOS", "GSUB", "GDEF", "STAT", "BASE", "post", "gasp", "vhea", "vmtx"],
  });
}

/**
 * @param {Buffer} font
 * @returns {number} its ascent plus its descent, in thousandths of an em
 */
export function lineHeightOf(font) {
  /** @param {string} tag */
  const table = (tag) => font.readUInt32BE(font.indexOf(tag) + 8);
  const height = font.readInt16BE(table("hhea") + 4) - font.readInt16BE(table("hhea") + 6);
  return Math.round((1000 * height) / font.readUInt16BE(table("head") + 18));
}
