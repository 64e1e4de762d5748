// Gathers the notices of everything that the site includes, each from its own source tree.
import { readFile } from "node:fs/promises";
import { join } from "node:path";

/**
 * @param {string} engineFolder where CMake has listed the libraries' notices
 * @returns {Promise<string>}
 */
export async function gatherLicences(engineFolder) {
  const listed = await readFile(join(engineFolder, "notices.txt"), "utf8");
  const sources = [
    ["Cellcade", "LICENSE"],
    ...listed
      .trim()
      .split("\n")
      .map((line) => line.split("\t")),
    ["uqr", "node_modules/uqr/LICENSE"],
    ["Rubik", "node_modules/@fontsource/rubik/LICENSE"],
    ["Noto Sans SC", "node_modules/@fontsource/noto-sans-sc/LICENSE"],
    ["Noto Sans TC", "node_modules/@fontsource/noto-sans-tc/LICENSE"],
  ];
  let text = "";
  for (const [name, file] of sources) {
    const whole = await readFile(file, "utf8");
    // A header's notice is its first comment.
    const notice = file.endsWith(".h") ? whole.slice(2, whole.indexOf("*/")) : whole;
    text += `${name}\n${"=".repeat(name.length)}\n\n${notice.trim()}\n\n\n`;
  }
  return text;
}
