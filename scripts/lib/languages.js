// Writes what the engine needs of fonts and languages: languages.js FOLDER. That is app/fonts.h, which
// embeds the typeface, and for each language but English, languages/TAG.bin: its strings as lines, a
// zero byte, and its fonts.
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { BASIC, lineHeightOf, subset, WEIGHTS } from "./fonts.js";

const SOURCES = join(import.meta.dirname, "../../languages");

/**
 * @param {string} tag
 * @returns {Promise<Buffer>}
 */
async function pack(tag) {
  const text = await readFile(join(SOURCES, `${tag}.txt`), "utf8");
  /** @type {Map<string, string>} */
  const strings = new Map([["@tag", tag]]);
  text.split("\n").forEach((raw, index) => {
    const line = raw.trim();
    if (!line || line.startsWith("#")) return;
    const [english, said, more] = line.split(/ +=(?: +|$)/);
    if (said === undefined || more !== undefined || strings.has(english)) {
      throw new Error(`languages/${tag}.txt:${index + 1}: expected a new "English = translation"`);
    }
    strings.set(english, said.replaceAll("\\s", "\u00a0"));
  });
  const faces = strings.get("@fonts")?.split(" ") ?? [];
  strings.delete("@fonts");
  const used = [...strings.values()].join("");
  const characters = [...new Set(used + used.toUpperCase())].filter((it) => !BASIC.includes(it));
  const lines = ["cellcade-language 1", ...[...strings].map((pair) => pair.join("\t"))];
  const fonts = [];
  for (const face of faces) {
    // The first has the letters; the others are for the marks that it lacks.
    const wanted = characters.filter((it) => face === faces[0] || /\P{L}/u.test(it));
    for (const weight of WEIGHTS) {
      const font = await subset(face, weight, wanted.join(""));
      lines.push(`@font\t${weight} ${lineHeightOf(font)} ${font.length}`);
      fonts.push(font);
    }
  }
  return Buffer.concat([Buffer.from(`${lines.join("\n")}\0`), ...fonts]);
}

/** @param {string} file */
async function writeHeader(file) {
  let header = "#pragma once\n#include <cstdint>\nnamespace cellcade {\n";
  for (const [index, name] of ["kMediumFont", "kBoldFont"].entries()) {
    const font = await subset("rubik/latin", WEIGHTS[index], BASIC);
    header += `inline constexpr uint8_t ${name}[] = {${font.join(",")}};\n`;
  }
  header += "}\n";
  // Touching it for nothing would compile and link the engine again.
  if (header !== (await readFile(file, "utf8").catch(() => ""))) await writeFile(file, header);
}

const folder = process.argv[2];
for (const part of ["app", "languages"]) await mkdir(join(folder, part), { recursive: true });
await writeHeader(join(folder, "app/fonts.h"));
for (const { name } of (await readdir(SOURCES)).map((file) => parse(file))) {
  if (name !== "en") await writeFile(join(folder, `languages/${name}.bin`), await pack(name));
}
