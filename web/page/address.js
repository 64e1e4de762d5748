// Reads the page's address, and writes the addresses that the engine asks for.
import { FRAMED } from "./frame.js";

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
  return Object.fromEntries(given);
}

/**
 * @param {{query: string, drop: string[]}} place
 * @returns {string} this page's address with that game, and with the parameters that are not dropped
 */
export function addressOf({ query, drop }) {
  const search = new URLSearchParams(query);
  for (const [key, value] of Object.entries(parameters())) {
    if (!drop.includes(key.trim().toLowerCase())) search.append(key, value);
  }
  return `${currentUrl().pathname}${String(search) && "?"}${search}`;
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
