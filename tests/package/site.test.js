// `cellcade site` copies the site out of the package.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Project } from "./project.js";

const project = new Project();
after(() => project.remove());

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort();
const SITE = filesIn("dist").filter((name) => !/\.(br|gz)$/.test(name));
const read = (name) => readFileSync(project.path(name), "utf8");

test("the copy is dist/ without its compressed files", () => {
  assert.equal(project.cellcade("site", "public/arcade").status, 0);
  assert.deepEqual(filesIn(project.path("public/arcade")), SITE);
  for (const name of SITE) {
    const copy = readFileSync(project.path(`public/arcade/${name}`));
    assert.ok(copy.equals(readFileSync(`dist/${name}`)), name);
  }
});

test("an older copy loses the old release's files, and keeps the owner's", () => {
  project.write("node_modules/cellcade/site/settings.txt", "the defaults");
  const old = ["index.html", "index.html.gz", "cellcade-0123456789.wasm.br"];
  const own = ["settings.txt", "CNAME", "cellcade-logo.png"];
  for (const name of [...old, "cellcade-zh-Hans-0123456789.bin"])
    project.write(`old/${name}`, "old");
  for (const name of own) project.write(`old/${name}`, "mine");

  assert.match(project.cellcade("site", "old").stdout, /kept its settings\.txt/);
  assert.deepEqual(filesIn(project.path("old")), [...new Set([...SITE, ...own])].sort());
  for (const name of own) assert.equal(read(`old/${name}`), "mine");
  assert.equal(read("old/index.html"), readFileSync("dist/index.html", "utf8"));

  project.cellcade("site", "new");
  assert.equal(read("new/settings.txt"), "the defaults");
});

test("it refuses to overwrite another site, and names what is wrong with its arguments", () => {
  project.write("app/index.html", "mine");
  for (const [words, message] of [
    [["app"], /app\/index\.html would be overwritten; name a new folder/],
    [["app/index.html"], /app\/index\.html is a file, not a folder/],
    [[], /give one FOLDER/],
    [["a", "b"], /give one FOLDER/],
    [["--force"], /give one FOLDER/],
  ]) {
    const { status, stderr } = project.cellcade("site", ...words);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
  assert.deepEqual(filesIn(project.path("app")), ["index.html"]);
  assert.equal(read("app/index.html"), "mine");
});
