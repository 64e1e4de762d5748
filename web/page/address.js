// Reads the page's address, and writes the addresses that the engine asks for.
import { FRAMED } from "./frame.js";
import { currentUrl, gameOfPath, HOME_PATH, OWN_GAME, OWN_PATH } from "./paths.js";

/** @import { OpenTab } from "../bridge/messages.js" */

/**
 * @param {[string, string][]} pairs
 * @param {string} name in lower case
 * @returns {string | undefined} the value, however the pairs spell its name
 */
const valueIn = (pairs, name) => pairs.find(([key]) => key.trim().toLowerCase() === name)?.[1];

/** @returns {Record<string, string>} */
export function parameters() {
  // Some hosts drop the query when they redirect index.html, so embed.js also names its frame by it.
  const named =
    FRAMED && window.name.startsWith("cellcade?") ? window.name.slice("cellcade".length) : "";
  const given = [...new URLSearchParams(currentUrl().search || named)].filter(([, value]) =>
    value.trim(),
  );
  const game = gameOfPath();
  return Object.fromEntries(game && !valueIn(given, "game") ? [["game", game], ...given] : given);
}

/**
 * @param {string} name in lower case
 * @returns {string | undefined} the parameter's value, however the address spells its name
 */
export const parameter = (name) => valueIn(Object.entries(parameters()), name);

/**
 * @param {{query: string, drop: string[]}} place
 * @returns {string} the address with that game, and with the parameters that are not dropped. A game's
 *   own page keeps its path for as long as that game is on screen.
 */
export function addressOf({ query, drop }) {
  const search = new URLSearchParams(query);
  for (const [key, value] of Object.entries(parameters())) {
    if (!drop.includes(key.trim().toLowerCase())) search.append(key, value);
  }
  const isOwnGame = OWN_GAME !== "" && search.get("game") === OWN_GAME;
  if (isOwnGame) search.delete("game");
  return `${isOwnGame ? OWN_PATH : HOME_PATH}${String(search) && "?"}${search}`;
}

/**
 * @param {OpenTab} place
 * @returns {boolean} whether it was allowed
 */
export function openInNewTab(place) {
  const tab = window.open(addressOf(place));
  if (tab) tab.opener = null;
  return tab !== null;
}
