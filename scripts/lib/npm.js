// Packs the npm package from npm/, the element, the command line and dist/: npm.js ENGINE_FOLDER FILE.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { versionOf } from "./version.js";

const [engineFolder, tarball] = process.argv.slice(2);
const version = versionOf(".");
const staging = "build/npm";

/**
 * @param {string} source a file or a folder
 * @param {string} name in the package
 * @param {(path: string) => boolean} [filter]
 */
const add = (source, name, filter = () => true) =>
  cpSync(source, join(staging, name), { recursive: true, filter });

rmSync(staging, { recursive: true, force: true });
// These two folders become one, as rootDirs in tsconfig.json says.
add("npm", ".", (path) => basename(path) !== "program.d.ts");
add("web/embed", ".", (path) => basename(path) !== "embed.js");
for (const name of ["program.js", "program.wasm"]) add(join(engineFolder, name), name);
add("LICENSE", "LICENSE");
add("dist/licences.txt", "THIRD-PARTY-NOTICES.txt");

// The compressed copies would more than double the tarball, and most hosts compress by themselves.
const oneFile = join("dist", "cellcade.html");
add("dist", "site", (path) => !/\.(br|gz)$/.test(path) && path !== oneFile);
add(oneFile, "cellcade/arcade.htm");

const manifest = { ...JSON.parse(readFileSync("npm/package.json", "utf8")), version };
writeFileSync(join(staging, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);

const packed = execFileSync("npm", ["pack", "--loglevel=error"], {
  cwd: staging,
  encoding: "utf8",
});
renameSync(join(staging, packed.trim()), tarball);
console.log(`${tarball}: cellcade ${version}, ${(statSync(tarball).size / 1e6).toFixed(1)} MB`);
