// Packs dist/ as a zip that unpacks into a folder `cellcade`: zip.js FILE.
import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { resolve } from "node:path";

const staging = "build/zip";
rmSync(staging, { recursive: true, force: true });
cpSync("dist", `${staging}/cellcade`, { recursive: true });
execFileSync("cmake", ["-E", "tar", "cf", resolve(process.argv[2]), "--format=zip", "cellcade"], {
  cwd: staging,
});
