// Writes the site as it is published: release.js ENGINE_FOLDER OUTPUT_FOLDER.
import { existsSync } from "node:fs";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { drawIcon } from "./icons.js";
import { compress, hashOf, weigh } from "./packing.js";
import { Site } from "./site.js";

const [engineFolder, outputFolder] = process.argv.slice(2);
const site = await Site.of(engineFolder, { minify: true });

// docs/hosting.md describes these settings. An address may name a folder or a page.
const storage = process.env.CELLCADE_STORAGE ?? "";
const server = process.env.CELLCADE_SERVER ?? "";
const url = process.env.CELLCADE_URL ?? "";
const home = url && !/(\/|\.html)$/.test(url) ? `${url}/` : url;
// A path alone can lead to the picture, but is no use in a link that is sent to somebody.
const address = URL.canParse(home) ? home : "";

/** @returns {Promise<string>} the page with every file inside it */
async function inOneFile() {
  /** @type {Record<string, string>} */
  const types = {
    ".js": "text/javascript",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
  };
  /** @param {string} name */
  const inline = (name) =>
    `data:${types[parse(name).ext] ?? "application/octet-stream"};base64,${site.contentsOf(name).toString("base64")}`;
  const { settings, ...inside } = site.fetched;
  const fetched = Object.fromEntries(
    Object.entries(inside).map(([key, name]) => [key, inline(name)]),
  );
  const names = { ...site.names, icon: inline(site.names.icon), storage, address, server };
  return (await site.page({ hosted: false, names, fetched }))
    .replace(
      /<link rel="stylesheet".*?>/,
      () => `<style>${site.contentsOf(site.names.style)}</style>`,
    )
    .replace(/<script src=.*?>/, () => `<script>${site.contentsOf(site.names.script)}`);
}

const icons = [192, 512].map((size) => ({
  src: site.addHashed("png", drawIcon(size), "icon"),
  sizes: `${size}x${size}`,
  type: "image/png",
  purpose: "any maskable",
}));
const manifest = JSON.parse(await readFile("web/manifest.json", "utf8"));
const named = {
  ...site.names,
  manifest: site.addHashed("webmanifest", JSON.stringify({ ...manifest, icons })),
  icon192: icons[0].src,
};
/** @type {Record<string, string>} */
const posters = {};
for (const { game, folder } of site.pages) {
  const poster = await readFile(join(folder, "poster.webp"));
  posters[`poster-${game || "home"}`] = site.addHashed("webp", poster, "poster");
}
for (const about of site.pages) {
  const folder = about.game && `${about.game}/`;
  site.add(`${folder}preview.jpg`, await readFile(join(about.folder, "preview.jpg")));
  // Sites that show a link's picture want its whole address.
  const preview = `${home && home.replace(/[^/]*$/, "") + folder}preview.jpg`;
  const names = { ...named, preview, storage, address, server };
  const fetched = { ...site.fetched, ...posters };
  site.add(`${folder}index.html`, await site.page({ hosted: true, names, fetched, about }));
}
site.add("cellcade.html", await inOneFile());

const contents = {
  id: hashOf(site.contentsOf("index.html")),
  files: [...Object.values(named), icons[1].src],
  languages: site.languages,
  games: site.gamesWithPages,
};
const define = { "globalThis.CELLCADE_BUILD": JSON.stringify(contents) };
site.add("sw.js", await site.bundle("web/worker/sw.js", { define }));

for (const [name, bytes] of [...site.files]) {
  // Pictures are packed already, and a packed copy of the settings would hide the owner's changes.
  if (/\.(png|jpg|webp)$|^examples\/|^settings\.txt$/.test(name)) continue;
  for (const [extension, packed] of Object.entries(compress(bytes))) {
    site.add(`${name}.${extension}`, Buffer.from(packed));
  }
}
// The owner may have edited the settings since the last build.
const edited = join(outputFolder, "settings.txt");
if (existsSync(edited)) site.add("settings.txt", await readFile(edited));
await rm(outputFolder, { recursive: true, force: true });
await site.writeTo(outputFolder);

const firstPlay = [
  "index.html",
  "sw.js",
  "settings.txt",
  posters["poster-home"],
  ...Object.values(named),
];
const { brotli, gzip, raw } = weigh(firstPlay.map((name) => site.contentsOf(name)));
const kB = [brotli, gzip, raw].map((bytes) => (bytes / 1000).toFixed(1));
console.log(`Download to first play: ${kB[0]} kB Brotli, ${kB[1]} kB gzip, ${kB[2]} kB raw`);
await writeFile(join(engineFolder, "download.json"), JSON.stringify({ brotli, gzip, raw }));
