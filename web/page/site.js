// What a site has fixed about itself, in its settings file or else in the page's meta tags.
// docs/hosting.md describes both.
import { currentUrl, FOLDER, fileOf, HOME_PATH, inSite } from "./paths.js";
import { fetchSettings } from "./settings-file.js";

/** @import { SiteSettings } from "../bridge/messages.js" */

/**
 * @typedef {object} Site
 * @property {string} database the name of the one that the records are in
 * @property {string} address where shared links and embed snippets lead
 * @property {string} server its address with a slash at its end, or ""
 * @property {boolean} fullscreen whether it may be offered
 * @property {SiteSettings} forEngine
 */

/**
 * @param {string} name
 * @returns {string} or "" if it is not set
 */
const tag = (name) =>
  document.querySelector(`meta[name=cellcade-${name}]`)?.getAttribute("content")?.trim() ?? "";

/** @param {string} address */
const withoutQuery = (address) => address.replace(/[?#].*/, "");

/** @returns {string} */
const homeAddress = () => Object.assign(currentUrl(), { pathname: HOME_PATH }).href;

/**
 * @param {string} named
 * @returns {string} the whole address with a slash at its end, or "" if it is no address
 */
function serverAddress(named) {
  try {
    return inSite(named).replace(/\/?$/, "/");
  } catch {
    // Nothing has checked a tag that was edited by hand, and the site must still play.
    return "";
  }
}

/** @returns {Promise<Site>} */
export async function readSite() {
  const url = fileOf("settings");
  const { values, mistakes } = url ? await fetchSettings(url) : { values: {}, mistakes: [] };
  const server = values.server ?? tag("server");
  // An address in the file may name a folder or a page.
  const address =
    values.address &&
    withoutQuery(inSite(values.address)).replace(/(\.html)$|\/?$/, (_, page) => page ?? "/");
  return {
    // By default it is named for the folder, so that two copies on one host keep their own records.
    database: `cellcade:${values.storage || tag("storage") || FOLDER}`,
    address: address ?? withoutQuery(tag("address") || homeAddress()),
    server: server && serverAddress(server),
    fullscreen: values.fullscreen?.toLowerCase() !== "off",
    forEngine: {
      title: values.title ?? "",
      games: values.games?.match(/[^\s,;]+/g) ?? [],
      mistakes,
    },
  };
}
