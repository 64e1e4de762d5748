// Where the site's pages and files are. The home page is at the top of the site's folder, and each
// game's page is in a folder of its own, such as snake/.

/** @returns {URL} the page's address, with a link's # put back if some program has escaped it */
export function currentUrl() {
  return new URL(
    location.href.replace(
      /%23(?=([^#]*(&|%26))?(replay|custom|claim|room|run|fumen)(=|%3D))/i,
      "#",
    ),
  );
}

/** The build lists the site's files in the attributes of this element. */
const listing = /** @type {HTMLElement} */ (document.getElementById("files"));
const gamesWithPages = listing.dataset.pages?.split(" ") ?? [];

/** The whole address of the site's folder, or of a page at the top of it. */
const base = listing.dataset.game ? new URL("../", document.baseURI).href : document.baseURI;

/** The game whose page was loaded, or "". */
export const OWN_GAME = listing.dataset.game ?? "";
/** The path that the page was loaded from. The address changes as the player moves on. */
export const OWN_PATH = currentUrl().pathname;
/** The home page's path. A host that wants "index.html" for a game's page wants it for this too. */
export const HOME_PATH = OWN_GAME ? OWN_PATH.replace(/[^/]+(\/(index\.html)?)?$/, "$2") : OWN_PATH;
/** The path of the site's folder, with a slash at its end. */
export const FOLDER = HOME_PATH.replace(/[^/]*$/, "");

/**
 * @param {string} address relative to the site's folder
 * @returns {string} the whole address
 */
export const inSite = (address) => new URL(address, base).href;

/**
 * @param {string} name
 * @returns {string} its address, or "" if the site has no such file. In the single-file build, the
 *   address holds the file itself.
 */
export function fileOf(name) {
  const listed = listing.getAttribute(`data-${name.toLowerCase()}`);
  return listed ? inSite(listed) : "";
}

/** @returns {string | undefined} the game whose page the address is now that of */
export const gameOfPath = () =>
  gamesWithPages.find((game) => `${location.pathname}/`.startsWith(`${FOLDER}${game}/`));
