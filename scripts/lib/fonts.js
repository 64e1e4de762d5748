// Writes the C++ header that embeds the typeface: fonts.js OUTPUT.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname } from "node:path";

const require = createRequire(import.meta.url);
/** @type {(font: Buffer, text: string, options: object) => Promise<Buffer>} */
const subsetFont = require("subset-font");

const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i));

/**
 * @param {string} name
 * @param {number} weight
 * @returns {Promise<string>}
 */
async function embed(name, weight) {
  const file = require.resolve(`@fontsource/rubik/files/rubik-latin-${weight}-normal.woff2`);
  // ImGui neither hints nor kerns, so those tables would only add to the download.
  const font = await subsetFont(await readFile(file), `${ascii}·–×`, {
    targetFormat: "sfnt",
    noHinting: true,
    keepFeatures: [],
    dropTables: ["GPOS", "GSUB", "GDEF", "STAT", "post", "gasp"],
  });
  return `inline constexpr uint8_t ${name}[] = {${font.join(",")}};\n`;
}

const output = process.argv[2];
await mkdir(dirname(output), { recursive: true });
const arrays = (await embed("kMediumFont", 500)) + (await embed("kBoldFont", 700));
await writeFile(output, `#pragma once\n#include <cstdint>\nnamespace cellcade {\n${arrays}}\n`);
