// The site's embed.js: a classic script that defines <cellcade-game> for the site that it is in.
import { defineElement } from "./element.js";

defineElement(new URL("index.html", /** @type {HTMLScriptElement} */ (document.currentScript).src));
