// Reads the page's address, and writes the addresses that the engine asks for.
import { FRAMED } from "./frame.js";
import { gameOfPath, HOME_PATH, OWN_GAME, OWN_PATH } from "./layout.js";

/** @import { OpenTab } from "../bridge/messages.js" */

/** @returns {URL} the page's address, with a link's # put back if some program has escaped it */
export function currentUrl() {
  return new URL(
    location.href.replace(
      /%23(?=([^#]*(&|%26))?(replay|custom|claim|room|run|fumen)(=|%3D))/i,
      "#",
    ),
  );
}

/** @returns {Record<string, string>} */
export function parameters() {
  // Some hosts drop the query when they redirect index.html, so embed.js also names its frame by it.
  const named =
    FRAMED && window.name.startsWith("cellcade?") ? window.name.slice("cellcade".length) : "";
  const given = [...new URLSearchParams(currentUrl().search || named)].filter(([, value]) =>
    value.trim(),
  );
  const game = gameOfPath();
  const namesGame = given.some(([key]) => key.trim().toLowerCase() === "game");
  return Object.fromEntries(game && !namesGame ? [["game", game], ...given] : given);
}

/**
 * @param {string} name in lower case
 * @returns {string | undefined} the parameter's value, however the address spells its name
 */
export const parameter = (name) =>
  Object.entries(parameters()).find(([key]) => key.trim().toLowerCase() === name)?.[1];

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
