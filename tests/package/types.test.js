// The package's declarations, as tsc sees them from somebody else's project.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { Project } from "./project.js";

const project = new Project();
after(() => project.remove());

const sample = (name) => readFileSync(`tests/package/types/${name}.ts`, "utf8");
const NODE = { lib: ["es2022"], types: ["node"], typeRoots: [resolve("node_modules/@types")] };
const BROWSER = { lib: ["es2022", "dom"], types: [] };

for (const [module, moduleResolution] of [
  ["nodenext", "nodenext"],
  ["esnext", "bundler"],
]) {
  for (const [what, source, environment] of [
    ["verify", sample("server"), NODE],
    ["the element", sample("page").replaceAll("ENTRY", "cellcade/element"), BROWSER],
    ["the plain import", sample("page").replaceAll("ENTRY", "cellcade"), BROWSER],
  ]) {
    test(`${what} has types under ${moduleResolution} resolution`, () => {
      const compilerOptions = { strict: true, noEmit: true, module, moduleResolution };
      Object.assign(compilerOptions, environment);
      project.write("main.ts", source);
      project.write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["main.ts"] }));
      const result = project.run(resolve("node_modules/.bin/tsc"), []);
      assert.deepEqual(result, { status: 0, stdout: "", stderr: "" });
    });
  }
}
