// Bundles the page with a built engine: site.js ENGINE_FOLDER OUTPUT_FOLDER.
import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";

const [engineFolder, outputFolder] = process.argv.slice(2);
/** @type {Map<string, Uint8Array>} */
const files = new Map();

/**
 * The script and the wasm only work as a pair, so every name carries its content's hash.
 * @param {string} extension
 * @param {Uint8Array} bytes
 * @returns {string} the file's name
 */
function addHashed(extension, bytes) {
  const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 10);
  const name = `cellcade-${hash}.${extension}`;
  files.set(name, bytes);
  return name;
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {Promise<Uint8Array>}
 */
async function bundle(entry, options) {
  const target = ["chrome90", "firefox90", "safari15"];
  const result = await build({
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target,
    write: false,
  });
  return result.outputFiles[0].contents;
}

function printSizes() {
  /** @param {(bytes: Uint8Array) => Uint8Array} pack */
  const total = (pack) => {
    const bytes = [...files.values()].reduce((sum, file) => sum + pack(file).length, 0);
    return `${(bytes / 1000).toFixed(1)} kB`;
  };
  const gzip = total((bytes) => gzipSync(bytes, { level: 9 }));
  console.log(
    `Download to first play: ${total(brotliCompressSync)} Brotli, ${gzip} gzip, ${total((bytes) => bytes)} raw`,
  );
}

// Emscripten writes CommonJS, which esbuild would take for a module inside this package.
const glue = resolve(engineFolder, "engine.cjs");
await writeFile(glue, await readFile(join(engineFolder, "engine.js")));

/** @type {Record<string, string>} */
const names = {
  wasm: addHashed("wasm", await readFile(join(engineFolder, "engine.wasm"))),
  script: addHashed("js", await bundle("web/main.js", { alias: { "cellcade-engine": glue } })),
  style: addHashed("css", await bundle("web/style.css")),
  icon: addHashed("svg", await readFile("web/icon.svg")),
};
const shell = await readFile("shell.html", "utf8");
const page = shell.replace(/<!--.*?-->\s*/gs, "").replace(/%(\w+)%/g, (_, key) => names[key]);
files.set("index.html", Buffer.from(page));

await rm(outputFolder, { recursive: true, force: true });
await mkdir(outputFolder, { recursive: true });
for (const [name, bytes] of files) await writeFile(join(outputFolder, name), bytes);
printSizes();
