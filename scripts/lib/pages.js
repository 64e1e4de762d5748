// What each page of the site says of itself. The home page has that in web/home, and a game has it
// in a folder `page` of its own. A game without such a folder has no page.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";

/**
 * @typedef {object} Page
 * @property {string} game its id, or "" for the home page
 * @property {string} folder it also holds preview.jpg for links, and poster.webp for the loading page
 * @property {string} title
 * @property {string} description
 */

/**
 * @param {string} game
 * @param {string} folder
 * @returns {Promise<Page>}
 */
async function readPage(game, folder) {
  const { title, description } = JSON.parse(await readFile(join(folder, "page.json"), "utf8"));
  return { game, folder, title, description };
}

/**
 * @param {string} engineFolder where CMake has listed the folders of the build's games
 * @returns {Promise<Page[]>} the home page first
 */
export async function readPages(engineFolder) {
  const games = (await readFile(join(engineFolder, "games.txt"), "utf8")).trim().split("\n");
  const withPages = games.filter((game) => existsSync(join(game, "page")));
  return Promise.all([
    readPage("", "web/home"),
    ...withPages.map((game) => readPage(basename(game), join(game, "page"))),
  ]);
}
