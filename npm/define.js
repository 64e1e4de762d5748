// Defines <cellcade-game> in a browser, and does nothing on a server.
import { defineElement } from "./element.js";

// Bundlers carry along a file that is named in this way. The name is both a relative path and an
// export of this package, because Vite 7 and earlier move this code and then find only the export.
// It ends in .htm because Vite's server keeps .html for the app's own pages.
if (globalThis.customElements) defineElement(new URL("cellcade/arcade.htm", import.meta.url));
