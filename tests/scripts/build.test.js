// The build copes with other machines' Emscripten, ImGui and line endings.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Machine } from "./machine.js";

/** Calls a function of cmake/checks.cmake, and prints what it sets `result` to. */
function check(machine, call) {
  const script = machine.write(
    "check.cmake",
    `cmake_minimum_required(VERSION 3.24)
    include("${process.cwd()}/cmake/checks.cmake")
    ${call.replace("~", machine.home)}
    message("\${result}")`,
  );
  return machine.run(`cmake -P ${script}`);
}

for (const [where, code, expected] of [
  ["on x86", "echo Version: v20240317", /^ON$/],
  ["on ARM with Java", '[ "$1" = --platform=java ] && echo Version: v20240317', /^ON$/],
  [
    "on ARM without Java",
    "echo Bad CPU type in executable >&2; exit 1",
    /^note: the Closure Compiler does not run here.*\nOFF$/,
  ],
]) {
  test(`the Closure Compiler is probed ${where}`, (t) => {
    const machine = new Machine(t);
    machine.standIn("emscripten/node_modules/.bin/google-closure-compiler", code);
    assert.match(check(machine, "cellcade_find_closure(result ~/emscripten)").said, expected);
  });
}

test("Emscripten's licence is found in its folder, or one up as Homebrew has it", (t) => {
  const machine = new Machine(t);
  machine.write("cellar/libexec/emcc", "");
  const find = () => check(machine, "cellcade_find_emscripten_licence(result ~/cellar/libexec)");
  assert.equal(find().status, 1);
  for (const file of ["cellar/LICENSE", "cellar/libexec/LICENSE"]) {
    machine.write(file, "");
    assert.equal(find().said, `~/${file}`);
  }
});

test("another version of Dear ImGui is named, and one that is too old is refused", (t) => {
  const machine = new Machine(t);
  for (const [version, status, expected] of [
    ["1.92.2b", 0, /^$/],
    ["1.93.0 WIP", 0, /^note: Dear ImGui 1.93.0 WIP was found; Cellcade is tested with 1.92.2b/],
    ["1.91.8", 1, /Dear ImGui 1.91.8 was found/],
  ]) {
    machine.write(
      "imgui/imgui.h",
      `#define IMGUI_VERSION       "${version}"\n#define IMGUI_VERSION_NUM 1\n`,
    );
    const result = check(machine, "cellcade_check_imgui(~/imgui)");
    assert.equal(result.status, status);
    assert.match(result.said, expected);
  }
});

test("of what CMake says, its notes are shown, and all of it if it fails", (t) => {
  const machine = new Machine(t);
  const code = 'cd "$HOME"; mkdir -p build/web; cmake_build web cmake';
  machine.standIn("cmake", "echo -- Detecting; echo no compiler; exit 1");
  assert.match(
    machine.run(code).said,
    /^error: CMake could not configure build\/web:\n-- Detecting\nno compiler$/,
  );
  machine.standIn("cmake", '[ "$1" = --build ] || { echo -- Detecting; echo note: no Closure; }');
  assert.deepEqual(machine.run(code), { status: 0, said: "note: no Closure" });
});

test("a checkout on Windows keeps the line endings that the scripts and samples need", (t) => {
  const machine = new Machine(t);
  const files = ["scripts/test", "tests/stored/export-1.txt"];
  execFileSync("git", [
    "-c",
    "core.autocrlf=true",
    "checkout-index",
    `--prefix=${machine.home}/`,
    ...files,
  ]);
  for (const file of files) assert.doesNotMatch(readFileSync(machine.path(file), "utf8"), /\r/);
});
