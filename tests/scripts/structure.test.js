// The checks that keep the code in shape can fail: the one on layers, and the one on SDL's wraps.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { test } from "node:test";
import { Machine } from "./machine.js";

/** Runs the layer check on a copy of the source that has one more file. */
function checkLayers(t, file, include) {
  const machine = new Machine(t);
  for (const folder of ["src", "scripts"]) {
    cpSync(folder, machine.path(`project/${folder}`), { recursive: true });
  }
  machine.write(`project/src/${file}`, `#include ${include}\n`);
  const code = ". scripts/lib/common.sh; . scripts/lib/lint.sh; check_layers";
  return spawnSync("bash", ["-c", code], { cwd: machine.path("project"), encoding: "utf8" });
}

test("a screen may include what lies below it", (t) => {
  assert.equal(checkLayers(t, "app/screens/new.cpp", '"app/input/keymap.h"').status, 0);
});

for (const [file, include] of [
  ["run/new.cpp", '"games/catalog.h"'],
  ["app/host/new.cpp", '"app/data/settings.h"'],
  ["app/data/new.cpp", '"app/play/session.h"'],
  ["app/ui/new.cpp", '"app/data/settings.h"'],
  ["app/play/new.cpp", '"app/ui/ui.h"'],
  ["app/input/new.cpp", '"app/screens/screen_stack.h"'],
  ["app/screens/new.cpp", '"app/app.h"'],
  ["app/screens/new.cpp", '"app/host/bridge.h"'],
  ["app/play/new.cpp", "<imgui.h>"],
  ["app/new.cpp", "<SDL.h>"],
]) {
  test(`${file} may not include ${include}`, (t) => {
    const { status, stdout } = checkLayers(t, file, include);
    assert.equal(status, 1);
    assert.ok(stdout.includes(`src/${file}:1:#include ${include}`), stdout);
  });
}

test("a new folder in src/app needs a rule", (t) => {
  const { status, stderr } = checkLayers(t, "app/net/new.cpp", '"core/text.h"');
  assert.equal(status, 1);
  assert.match(stderr, /src\/app\/net\/ has no rule/);
});

test("a wrap of a function that the library never calls is an error", (t) => {
  const machine = new Machine(t);
  const source = machine.write("library.c", "void called(void); void own(void) { called(); }\n");
  const library = machine.path("library.o");
  execFileSync("cc", ["-c", source, "-o", library]);
  const check = (names) =>
    spawnSync(
      "cmake",
      ["-DNM=nm", `-DARCHIVE=${library}`, `-DWRAPPED=${names}`, "-P", "cmake/check_wraps.cmake"],
      { encoding: "utf8" },
    );
  const prefix = process.platform === "darwin" ? "_" : "";
  assert.equal(check(`${prefix}called`).status, 0);
  for (const name of ["call", "own", "renamed"]) {
    const { status, stderr } = check(`${prefix}called;${prefix}${name}`);
    assert.equal(status, 1);
    assert.match(stderr, new RegExp(`The wrap of ${prefix}${name} matches nothing`));
  }
});
