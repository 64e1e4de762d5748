// Runs clang-tidy on the given C++ files: tidy.js --all|FILE... A file is skipped while it,
// the project's headers that it includes and the configuration are as they were when it last passed.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

const { CLANG_TIDY = "clang-tidy", EM_SYSROOT, TOOLS = "build", JOBS = "2" } = process.env;
const { BOOST, LACKING } = process.env;
const PASSED = join(TOOLS, "tidy-passed");
const ROOTS = ["src", "tests"];

/**
 * The folders and definitions that CMake gives the compiler for a file.
 * @param {string} build
 * @param {string} suffix of the file's path
 * @returns {string[]}
 */
function flagsFrom(build, suffix) {
  const path = join("build", build, "compile_commands.json");
  /** @type {{file: string, command: string}[]} */
  const entries = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : [];
  const command = entries.find(({ file }) => file.endsWith(suffix))?.command ?? "";
  return (
    command.match(/(?<= )(-isystem \S+|-D(IM|Im|CJSON)\S+)/g)?.flatMap((flag) => flag.split(" ")) ??
    []
  );
}

const common = [
  "-std=c++20",
  ...ROOTS.map((root) => `-I${root}`),
  "-isystem",
  "build/web/generated",
  '-DTESTS_FOLDER="tests"',
  '-DGENERATED_FOLDER="generated"',
  ...flagsFrom("web", "src/app/app.cpp"),
];
const native = [
  ...common,
  '-DSERVER_PROGRAM="cellcade-server"',
  ...flagsFrom("tests", "support/support.cpp"),
  ...flagsFrom("native", "sockets/server.cpp"),
  ...flagsFrom("native", "leaderboards/unicode.cpp"),
];
const web = [
  ...common,
  ...common
    .filter((flag) => flag.includes("imgui"))
    .flatMap((it) => ["-isystem", `${it}/backends`]),
  "--target=wasm32-unknown-emscripten",
  "-fno-exceptions",
  `--sysroot=${EM_SYSROOT}`,
  ...["c++/v1", "compat", "SDL2"].flatMap((part) => ["-isystem", `${EM_SYSROOT}/include/${part}`]),
];

/**
 * @param {string} file
 * @param {Map<string, string>} [found]
 * @returns {Map<string, string>} the text of the file and of each project header under it
 */
function withHeaders(file, found = new Map()) {
  const text = readFileSync(file, "utf8");
  found.set(file, text);
  for (const [, name] of text.matchAll(/^#include "(.+)"/gm)) {
    const header = [dirname(file), ...ROOTS].map((root) => join(root, name)).find(existsSync);
    if (header && !found.has(header)) withHeaders(header, found);
  }
  return found;
}

const setting = execFileSync(CLANG_TIDY, ["--version"]) + readFileSync(".clang-tidy", "utf8");

/**
 * @param {string} file
 * @returns {Promise<void>}
 */
async function check(file) {
  const key = JSON.stringify([setting, ...withHeaders(file)]);
  const stamp = join(PASSED, createHash("sha256").update(key).digest("hex"));
  if (existsSync(stamp)) return;
  console.log(file);
  const flags = /^(src\/platform|tests\/bench\/baseline)\//.test(file) ? web : native;
  try {
    await promisify(execFile)(CLANG_TIDY, ["--quiet", file, "--", ...flags]);
    writeFileSync(stamp, "");
  } catch (error) {
    console.error(/** @type {{stdout?: string}} */ (error).stdout || error);
    process.exitCode = 1;
  }
}

const named = process.argv.slice(2);
const everything = ROOTS.flatMap((root) =>
  readdirSync(root, { recursive: true, encoding: "utf8" }).map((name) => join(root, name)),
);
// Without the server's libraries, the files that include them are neither built nor checked.
const SERVER_HEADERS = /<(boost\/|sqlite3|libpq|openssl\/|utf8proc)/;
/** @param {string} file */
const canCompile = (file) =>
  (BOOST !== "" && !LACKING) ||
  ![...withHeaders(file).values()].some((text) => SERVER_HEADERS.test(text));
const waiting = (named[0] === "--all" ? everything : named).filter(
  (file) => file.endsWith(".cpp") && canCompile(file),
);
mkdirSync(PASSED, { recursive: true });
await Promise.all(
  Array.from({ length: Number(JOBS) }, async () => {
    for (let file = waiting.shift(); file; file = waiting.shift()) await check(file);
  }),
);
