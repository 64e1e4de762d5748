// Bundles the page with a built engine. release.js and dev.js each add to the result and write it.
import { copyFile, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, parse, resolve } from "node:path";
import { build } from "esbuild";
import { gatherLicences } from "./licences.js";
import { hashOf } from "./packing.js";
import { readPages } from "./pages.js";

/** @import { Page } from "./pages.js" */

/** @param {string} text for an attribute's value */
const escaped = (text) => text.replace(/[&<>"]/g, (it) => `&#${it.charCodeAt(0)};`);

export class Site {
  /** @type {Map<string, Buffer>} */
  files = new Map();
  /** @type {Record<string, string>} the files that the page names, by their places in shell.html */
  names = {};
  /** @type {Record<string, string>} the files that the script asks for */
  fetched = {};
  /** @type {string[]} */
  languages = [];
  /** @type {Page[]} the home page first */
  pages = [];
  #minify;

  /** @param {boolean} minify */
  constructor(minify) {
    this.#minify = minify;
  }

  /**
   * All that the game needs to play, but for the page itself.
   * @param {string} engineFolder
   * @param {{minify: boolean, engine?: string}} options `engine` names another target than the usual one
   * @returns {Promise<Site>}
   */
  static async of(engineFolder, { minify, engine = "engine" }) {
    const site = new Site(minify);
    // Emscripten writes CommonJS, which esbuild would take for a module inside this package.
    const glue = resolve(engineFolder, `${engine}.cjs`);
    await copyFile(join(engineFolder, `${engine}.js`), glue);
    const strings = resolve(engineFolder, "generated/page-strings.json");
    const alias = { "cellcade-engine": glue, "cellcade-strings": strings };
    site.names = {
      script: site.addHashed("js", await site.bundle("web/main.js", { alias })),
      wasm: site.addHashed("wasm", await readFile(join(engineFolder, `${engine}.wasm`))),
      style: site.addHashed("css", await site.bundle("web/style.css")),
      icon: site.addHashed("svg", await readFile("web/icon.svg")),
    };
    site.fetched = {
      wasm: site.names.wasm,
      qr: site.addHashed("js", await site.bundle("web/net/qr.js", { format: "esm" }), "qr"),
      licences: site.add("licences.txt", await gatherLicences(engineFolder)),
      settings: site.add("settings.txt", await readFile("web/settings.txt")),
    };
    site.pages = await readPages(engineFolder);
    const packs = join(engineFolder, "generated/languages");
    for (const file of await readdir(packs)) {
      const { name } = parse(file);
      site.fetched[name] = site.addHashed("bin", await readFile(join(packs, file)), name);
      site.languages.push(site.fetched[name]);
    }
    site.add("embed.js", await site.bundle("web/embed/embed.js"));
    site.add("embed.d.ts", await readFile("web/embed/types.d.ts"));
    for (const name of await readdir("web/examples")) {
      site.add(`examples/${name}`, await readFile(`web/examples/${name}`));
    }
    return site;
  }

  /**
   * @param {string} name
   * @param {Buffer | string} contents
   * @returns {string} the name
   */
  add(name, contents) {
    this.files.set(name, Buffer.from(contents));
    return name;
  }

  /**
   * The script and the wasm only work as a pair, so every name that the page uses carries its
   * content's hash.
   * @param {string} extension
   * @param {Buffer | string} contents
   * @param {string} [kind]
   * @returns {string} the file's name
   */
  addHashed(extension, contents, kind = "") {
    return this.add(`cellcade-${kind && `${kind}-`}${hashOf(contents)}.${extension}`, contents);
  }

  get gamesWithPages() {
    return this.pages.slice(1).map(({ game }) => game);
  }

  /** @param {string} name */
  contentsOf(name) {
    return /** @type {Buffer} */ (this.files.get(name));
  }

  /**
   * @param {string} entry
   * @param {import("esbuild").BuildOptions} [options]
   * @returns {Promise<string>}
   */
  async bundle(entry, options) {
    const { outputFiles } = await build({
      ...options,
      entryPoints: [entry],
      bundle: true,
      minify: this.#minify,
      sourcemap: !this.#minify && "inline",
      target: ["chrome90", "firefox90", "safari15"],
      write: false,
    });
    return outputFiles[0].text;
  }

  /**
   * Fills in shell.html.
   * @param {{hosted: boolean, names?: Record<string, string>, fetched?: Record<string, string>, about?: Page}} options
   *   `hosted` keeps the tags for installing and for link previews, and links the games' pages
   * @returns {Promise<string>}
   */
  async page({ hosted, names = this.names, fetched = this.fetched, about = this.pages[0] }) {
    const { game, title, description } = about;
    const pages = hosted && this.gamesWithPages.join(" ");
    const listed = Object.entries({ ...fetched, pages, game })
      .filter(([, value]) => value)
      .map(([key, value]) => `data-${key.toLowerCase()}="${value}"`);
    /** @type {Record<string, string>} */
    const values = {
      storage: "",
      address: "",
      server: "",
      top: game && "../",
      title,
      description,
      ...names,
    };
    // A game's own page shows its poster without waiting for the script.
    const poster = game && `<img class="poster" src="../${fetched[`poster-${game}`]}" alt="">`;
    return (await readFile("shell.html", "utf8"))
      .replace("%poster%", poster)
      .replace(/<!--.*?-->\s*/gs, "")
      .replace(/%hosted%(.*)%hosted%/s, hosted ? "$1" : "")
      .replace(/%(\w+)%/g, (_, key) => (key === "files" ? listed.join(" ") : escaped(values[key])));
  }

  /** @param {string} folder */
  async writeTo(folder) {
    for (const [name, bytes] of this.files) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), bytes);
    }
  }
}
