// Keeps the page's address and title in step with the screen, and follows Back and Forward.
// A frame shares its history with its host, so an embedded game leaves all of that alone.
import { FRAMED } from "./grip.js";

/** @import { Place, Send } from "./bridge.js" */

const OF_THE_GAME = ["game", "mode", "demo", "level", "size", "arena", "strength", "players"];

/** @returns {URL} the page's address, with a link's # put back if some program has escaped it */
export function currentUrl() {
  return new URL(location.href.replace(/%23(?=([^#]*(&|%26))?(replay|custom)(=|%3D))/i, "#"));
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
 * @param {string} query that names a game, or none
 * @param {string[]} [dropped] besides the last game's
 * @returns {string} this page's address with that game, and the other parameters as they are
 */
function addressOf(query, dropped = []) {
  const search = new URLSearchParams(query);
  for (const [key, value] of Object.entries(parameters())) {
    if (![...OF_THE_GAME, ...dropped].includes(key.trim().toLowerCase())) search.append(key, value);
  }
  return `${currentUrl().pathname}${String(search) && "?"}${search}`;
}

/**
 * @param {string} query
 * @returns {boolean} whether it was allowed
 */
export function openInNewTab(query) {
  const tab = window.open(addressOf(query, ["menu"]));
  if (tab) tab.opener = null;
  return tab !== null;
}

export class Address {
  #homeTitle = document.title;
  #search = location.search;
  /** @type {boolean | undefined} */
  #atHome;

  /** @param {Send} send */
  follow(send) {
    addEventListener("popstate", () => {
      if (location.search === this.#search) return;
      this.#search = location.search;
      this.#atHome = undefined;
      send({ type: "place", parameters: parameters(), note: history.state?.note });
    });
  }

  /** Takes a shared link out of the address, so that a reload does not open it again. */
  dropLink() {
    try {
      history.replaceState(history.state, "", currentUrl().href.replace(/#.*/, ""));
    } catch {
      // A sandboxed frame may not change its address.
    }
    this.#search = location.search;
  }

  /** @param {Place} place */
  show({ query, title, note }) {
    const moves = this.#atHome === Boolean(query);
    const stays = !query && !moves;
    this.#atHome = !query;
    try {
      if (!FRAMED && !stays) {
        history[moves ? "pushState" : "replaceState"]({ note }, "", addressOf(query));
      }
    } catch {
      // Safari limits how often this may be done, and some browsers forbid it to a file.
    }
    this.#search = location.search;
    document.title = title ? `${title} · Cellcade` : this.#homeTitle;
  }
}
