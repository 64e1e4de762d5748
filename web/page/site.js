// What a site has fixed about itself, in the page's meta tags. docs/hosting.md describes them.
import { currentUrl } from "./address.js";

/**
 * @param {string} name
 * @returns {string} or "" if it is not set
 */
const setting = (name) =>
  document.querySelector(`meta[name=cellcade-${name}]`)?.getAttribute("content")?.trim() ?? "";

/**
 * By default it is named for the folder, so that two copies on one host keep their own records.
 * @returns {string}
 */
export const databaseName = () =>
  `cellcade:${setting("storage") || currentUrl().pathname.replace(/[^/]*$/, "")}`;

/** @returns {string} the address that shared links and embed snippets lead to */
export const linkAddress = () => (setting("address") || currentUrl().href).replace(/[?#].*/, "");

/** @returns {string} the address of the site's server with a slash at its end, or "" */
export function serverAddress() {
  const named = setting("server");
  if (!named) return "";
  const link = Object.assign(document.createElement("a"), { href: named });
  return link.href.replace(/\/?$/, "/");
}
