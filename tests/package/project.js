// Somebody else's project, outside the checkout, with build/cellcade.tgz installed in it by npm.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

/** Runs a program to its end, and returns its status and what it wrote. */
export function run(program, words, options) {
  const { status, stdout, stderr, error } = spawnSync(program, words, {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: 300_000,
    ...options,
  });
  // A program may end before it has read all its input.
  if (error && error.code !== "EPIPE") throw error;
  return { status, stdout, stderr };
}

export class Project {
  folder = realpathSync(mkdtempSync(join(tmpdir(), "cellcade project ")));
  command = this.path("node_modules/.bin/cellcade");

  constructor() {
    this.write("package.json", JSON.stringify({ name: "app", private: true, type: "module" }));
    this.install(resolve("build/cellcade.tgz"));
  }

  install(tarball) {
    const options = ["--offline", "--no-audit", "--no-fund", "--cache", this.path(".npm")];
    execFileSync("npm", ["install", ...options, tarball], { cwd: this.folder });
  }

  path(name) {
    return join(this.folder, name);
  }

  /** Returns the file's path. */
  write(name, contents) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), contents);
    return this.path(name);
  }

  run(program, words, options) {
    return run(program, words, { cwd: this.folder, ...options });
  }

  cellcade(...words) {
    return this.run(this.command, words);
  }

  remove() {
    rmSync(this.folder, { recursive: true });
  }
}
