// Bundles the page with a built engine: site.js ENGINE_FOLDER OUTPUT_FOLDER.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, parse, resolve } from "node:path";
import { build } from "esbuild";
import { drawIcon } from "./icons.js";
import { gatherLicences } from "./licences.js";
import { compress, hashOf, weigh } from "./packing.js";

const [engineFolder, outputFolder] = process.argv.slice(2);
/** @type {Map<string, Buffer>} */
const files = new Map();

/**
 * @param {string} name
 * @param {Buffer | string} contents
 * @returns {string} the name
 */
function add(name, contents) {
  files.set(name, Buffer.from(contents));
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
function addHashed(extension, contents, kind = "") {
  return add(`cellcade-${kind && `${kind}-`}${hashOf(contents)}.${extension}`, contents);
}

/** @param {string} name */
const contentsOf = (name) => /** @type {Buffer} */ (files.get(name));

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {Promise<string>}
 */
async function bundle(entry, options) {
  const target = ["chrome90", "firefox90", "safari15"];
  const settings = { ...options, entryPoints: [entry], bundle: true, minify: true, target };
  return (await build({ ...settings, write: false })).outputFiles[0].text;
}

/**
 * @param {string} shell
 * @param {Record<string, string>} names of the files in it
 * @param {Record<string, string>} fetched the files that the script asks for
 * @returns {string}
 */
function fill(shell, names, fetched) {
  const listed = Object.entries(fetched).map(([key, url]) => `data-${key.toLowerCase()}="${url}"`);
  /** @type {Record<string, string>} */
  const values = { ...names, files: listed.join(" "), hosted: "" };
  return shell.replace(/<!--.*?-->\s*/gs, "").replace(/%(\w+)%/g, (_, key) => values[key]);
}

/**
 * @param {string} shell
 * @param {Record<string, string>} names
 * @param {Record<string, string>} fetched
 * @returns {string} the page with every file inside it
 */
function inOneFile(shell, names, fetched) {
  /** @type {Record<string, string>} */
  const types = { ".wasm": "application/wasm", ".svg": "image/svg+xml", ".txt": "text/plain" };
  /** @param {string} name */
  const inline = (name) =>
    `data:${types[parse(name).ext] ?? "application/octet-stream"};base64,${contentsOf(name).toString("base64")}`;
  const held = Object.entries(fetched).map(([key, name]) => [key, inline(name)]);
  const bare = shell.replace(/%hosted%.*%hosted%/s, "");
  return fill(bare, { ...names, icon: inline(names.icon) }, Object.fromEntries(held))
    .replace(/<link rel="stylesheet".*?>/, () => `<style>${contentsOf(names.style)}</style>`)
    .replace(/<script src=.*?>/, () => `<script>${contentsOf(names.script)}`);
}

// Emscripten writes CommonJS, which esbuild would take for a module inside this package.
const glue = resolve(engineFolder, "engine.cjs");
await writeFile(glue, await readFile(join(engineFolder, "engine.js")));

const icons = [192, 512].map((size) => ({
  src: addHashed("png", drawIcon(size), "icon"),
  sizes: `${size}x${size}`,
  type: "image/png",
  purpose: "any maskable",
}));
const manifest = JSON.parse(await readFile("web/manifest.json", "utf8"));
const names = {
  script: addHashed("js", await bundle("web/main.js", { alias: { "cellcade-engine": glue } })),
  wasm: addHashed("wasm", await readFile(join(engineFolder, "engine.wasm"))),
  style: addHashed("css", await bundle("web/style.css")),
  icon: addHashed("svg", await readFile("web/icon.svg")),
  manifest: addHashed("webmanifest", JSON.stringify({ ...manifest, icons })),
  icon192: icons[0].src,
};
/** @type {Record<string, string>} */
const languages = {};
const packs = join(engineFolder, "generated/languages");
for (const file of await readdir(packs)) {
  const { name } = parse(file);
  languages[name] = addHashed("bin", await readFile(join(packs, file)), name);
}
const licences = add("licences.txt", await gatherLicences(engineFolder));
const fetched = { wasm: names.wasm, licences, ...languages };

// Sites that show a link's picture want its whole address.
const home = process.env.CELLCADE_URL?.replace(/\/?$/, "/") ?? "";
const preview = home + add("preview.png", await readFile("docs/home.png"));
const shell = await readFile("shell.html", "utf8");
add("index.html", fill(shell, { ...names, preview }, fetched));
add("cellcade.html", inOneFile(shell, names, fetched));

const kept = [...Object.values(names), icons[1].src];
const contents = {
  id: hashOf(contentsOf("index.html")),
  files: kept,
  languages: Object.values(languages),
};
const define = { "globalThis.CELLCADE_BUILD": JSON.stringify(contents) };
const worker = add("sw.js", await bundle("web/worker/sw.js", { define }));
add("embed.js", await bundle("web/embed/embed.js"));
add("embed.d.ts", await readFile("web/embed/types.d.ts"));
for (const name of await readdir("web/examples")) {
  add(`examples/${name}`, await readFile(`web/examples/${name}`));
}

await rm(outputFolder, { recursive: true, force: true });
for (const [name, bytes] of files) {
  const path = join(outputFolder, name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, bytes);
  if (name.endsWith(".png") || name.startsWith("examples/")) continue;
  for (const [extension, packed] of Object.entries(compress(bytes))) {
    await writeFile(`${path}.${extension}`, packed);
  }
}

const { brotli, gzip, raw } = weigh(
  ["index.html", worker, ...Object.values(names)].map(contentsOf),
);
const kB = [brotli, gzip, raw].map((bytes) => (bytes / 1000).toFixed(1));
console.log(`Download to first play: ${kB[0]} kB Brotli, ${kB[1]} kB gzip, ${kB[2]} kB raw`);
await writeFile(join(engineFolder, "download.json"), JSON.stringify({ brotli, gzip, raw }));
