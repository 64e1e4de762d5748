// `cellcade site FOLDER`: copies the site out of the package, or brings an older copy up to date.
import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const SITE = fileURLToPath(new URL("./site", import.meta.url));
const ONE_FILE = fileURLToPath(new URL("./cellcade/arcade.htm", import.meta.url));
const SETTINGS = "settings.txt";
/** The names that carry their content's hash, and so change from one release to the next. */
const HASHED = /^cellcade-([\w-]+-)?[0-9a-f]{10}\.\w+(\.br|\.gz)?$/;

/** @returns {Map<string, string>} where the package keeps each file, by its path in the site */
function siteFiles() {
  const files = new Map([["cellcade.html", ONE_FILE]]);
  for (const name of readdirSync(SITE, { recursive: true, encoding: "utf8" })) {
    if (statSync(join(SITE, name)).isFile()) files.set(name, join(SITE, name));
  }
  return files;
}

/**
 * @param {string} folder
 * @returns {string} what has been done
 */
function copySite(folder) {
  if (existsSync(folder) && !statSync(folder).isDirectory()) {
    throw new Error(`${folder} is a file, not a folder`);
  }
  mkdirSync(folder, { recursive: true });
  const files = siteFiles();
  const present = readdirSync(folder);
  const hashed = present.filter((name) => HASHED.test(name));
  const keepsSettings = present.includes(SETTINGS);
  if (keepsSettings) files.delete(SETTINGS);

  // A folder with no hashed file is not an older copy, so what it holds is the owner's own.
  const clash = [...files.keys()].find((name) => existsSync(join(folder, name)));
  if (clash && hashed.length === 0) {
    throw new Error(
      `${join(folder, clash)} would be overwritten; name a new folder, such as ${join(folder, "arcade")}`,
    );
  }

  for (const [name, source] of files) {
    const target = join(folder, name);
    mkdirSync(dirname(target), { recursive: true });
    copyFileSync(source, target);
    // A host would go on sending an older compressed copy in place of the new file.
    for (const extension of ["br", "gz"]) rmSync(`${target}.${extension}`, { force: true });
  }
  for (const name of hashed) {
    if (!files.has(name)) rmSync(join(folder, name), { force: true });
  }
  return `Copied the site to ${folder}${keepsSettings ? `, and kept its ${SETTINGS}` : ""}.`;
}

/**
 * @param {string[]} words that follow `site`
 * @returns {number} the exit status
 */
export function siteCommand(words) {
  try {
    if (words.length !== 1 || !words[0] || words[0].startsWith("-")) {
      throw new Error("give one FOLDER, such as public/arcade");
    }
    console.log(copySite(words[0]));
    return 0;
  } catch (error) {
    console.error(`cellcade: site: ${/** @type {Error} */ (error).message}`);
    return 2;
  }
}
