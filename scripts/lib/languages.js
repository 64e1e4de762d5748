// Writes what the engine and the page need of fonts and translations: languages.js FOLDER PO_FILE...
//
//   app/typeface.h      embeds the typeface.
//   languages/TAG.bin   has one language's translations as lines, a zero byte, and its fonts.
//   page-strings.json   has the few texts that the page shows before the engine runs.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { po } from "gettext-parser";
import { BASIC, lineHeightOf, subset, WEIGHTS } from "./fonts.js";

/** @import { GetTextTranslations } from "gettext-parser" */

/**
 * Fontsource subsets by language. The first has the letters, and the others the marks that it lacks.
 * @type {Record<string, string[]>}
 */
const FACES = {
  ru: ["rubik/cyrillic", "rubik/latin"],
  "zh-Hans": ["noto-sans-sc/chinese-simplified"],
  "zh-Hant": ["noto-sans-tc/chinese-traditional", "noto-sans-tc/118", "noto-sans-tc/119"],
};
const PAGE_TEXTS = join(import.meta.dirname, "../../web/page/covers.js");

/**
 * @param {GetTextTranslations[]} catalogs of one language
 * @returns {Map<string, string>} translations by their English, with tabs between plural forms
 */
function translationsIn(catalogs) {
  const entries = catalogs.flatMap(({ translations }) => Object.values(translations[""]));
  const done = entries.filter(({ msgid, msgstr }) => msgid && msgstr.every(Boolean));
  return new Map(done.map(({ msgid, msgstr }) => [msgid, msgstr.join("\t")]));
}

/**
 * The engine looks a count's form up in a table, so it needs no parser for the rule.
 * @param {GetTextTranslations} catalog
 * @returns {string} a digit for each count from 0 to 199
 */
function pluralTable({ headers }) {
  const rule = new Function("n", `let nplurals, plural; ${headers["Plural-Forms"]}; return plural`);
  return Array.from({ length: 200 }, (_, n) => Number(rule(n))).join("");
}

/**
 * @param {string} tag
 * @param {GetTextTranslations[]} catalogs
 * @returns {Promise<Buffer>}
 */
async function pack(tag, catalogs) {
  const parts = new Intl.NumberFormat(tag).formatToParts(12345.6);
  const separator = (/** @type {string} */ type) => parts.find((it) => it.type === type)?.value;
  const entries = [
    ["@tag", tag],
    ["@thousands", separator("group")],
    ["@decimal", separator("decimal")],
    ["@plurals", pluralTable(catalogs[0])],
    ...translationsIn(catalogs),
  ];
  const used = entries.map(([, value]) => value).join("");
  const characters = [...new Set(used)].filter((it) => !BASIC.includes(it));
  const lines = ["cellcade-language 2", ...entries.map((pair) => pair.join("\t"))];
  const fonts = [];
  for (const face of FACES[tag]) {
    const wanted = characters.filter((it) => face === FACES[tag][0] || /\P{L}/u.test(it));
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

const [folder, ...files] = process.argv.slice(2);
for (const part of ["app", "languages"]) await mkdir(join(folder, part), { recursive: true });
await writeHeader(join(folder, "app/typeface.h"));

const pageSource = await readFile(PAGE_TEXTS, "utf8");
/** @type {Record<string, Record<string, string>>} */
const pageStrings = {};
for (const tag of Object.keys(FACES)) {
  const own = files.filter((file) => parse(file).name === tag);
  const catalogs = await Promise.all(own.map(async (file) => po.parse(await readFile(file))));
  await writeFile(join(folder, `languages/${tag}.bin`), await pack(tag, catalogs));
  const inPage = [...translationsIn(catalogs)].filter(([it]) => pageSource.includes(`"${it}"`));
  pageStrings[tag] = Object.fromEntries(inPage);
}
await writeFile(join(folder, "page-strings.json"), JSON.stringify(pageStrings));
