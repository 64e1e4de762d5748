// A missing checker is installed if that is easy, and otherwise skipped aloud, except under CI.
import assert from "node:assert/strict";
import { existsSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { Machine } from "./machine.js";

const printing = (call) =>
  `node --input-type=module -e 'import * as it from "./scripts/lib/programs.js"; console.log(it.${call})'`;
// A browser in the system's own Applications folder cannot be hidden.
const hidden = { skip: existsSync("/Applications") && "this is a Mac" };

for (const [call, line, options = {}] of [
  ['want "the check" shellcheck', /the check, because shellcheck is missing/],
  ["want_clang_tool clang-tidy", /clang-tidy, because version 20 or later is missing/],
  ["want_actionlint", /workflows, because actionlint is missing/],
  ["want_nginx", /behind nginx, because nginx is missing/],
  ["want_engines", /other browsers, because xvfb-run is missing/],
  ['cd "$HOME"; want_fuzzer', /fuzzing, because the compiler has no libFuzzer/],
  ['want_chromium "the tests"', /the tests, because neither Chromium nor Chrome/, hidden],
]) {
  test(`${call}: with no such tool and no apt, it is skipped, but fails under CI`, options, (t) => {
    const machine = new Machine(t);
    const code = `${call} || echo "went on without $SKIPPED"`;
    const { status, said } = machine.run(code);
    assert.equal(status, 0);
    assert.match(said, /went on without \w/);
    assert.match(said, new RegExp(`skipped: .*${line.source}`));
    const strict = machine.run(code, { CI: "true" });
    assert.equal(strict.status, 1);
    assert.match(strict.said, /^error: .* cannot run, because/);
  });
}

test("a checker that apt offers is installed, with sudo if that needs no password", (t) => {
  const machine = new Machine(t);
  machine.apt({ shellcheck: "0.9.0" });
  machine.standIn("id", "echo 1000");
  machine.standIn("sudo", "exit 1");
  assert.match(machine.run("want check shellcheck").said, /^skipped/);
  assert.match(machine.run("need git").said, /Install it with: sudo apt-get install git/);
  assert.deepEqual(machine.calls("apt-get"), []);
  machine.standIn("sudo", 'shift; "$@"');
  assert.deepEqual(machine.run("want check shellcheck; have shellcheck"), {
    status: 0,
    said: "==> Installing shellcheck",
  });
});

test("a clang that is too old is neither installed nor used", (t) => {
  const machine = new Machine(t);
  machine.apt({ clang: "18.0", "clang-tidy": "18.0" });
  machine.standIn("clang-tidy", "echo LLVM version 18.1.3");
  assert.match(machine.run("want_clang_tool clang-tidy").said, /^skipped/);
  assert.deepEqual(machine.calls("apt-get install"), []);
});

test("a recent clang is installed by its version's name", (t) => {
  const machine = new Machine(t);
  const names = ["clang-20", "clang-format-20", "clang-tidy-20", "libclang-rt-20-dev"];
  machine.apt(Object.fromEntries(names.map((name) => [name, "20.1.2"])));
  machine.standIn("clang-format", "echo version 18.1.3");
  assert.match(
    machine.run("want_clang_tool clang-format; clang_tool clang-format").said,
    /^~\/bin\/clang-format-20$/m,
  );
});

test("micromamba fetches the pinned actionlint, and if it fails, the one on PATH is used", (t) => {
  const machine = new Machine(t);
  machine.standIn("actionlint");
  machine.standIn("micromamba", "exit 1");
  assert.match(machine.run('want_actionlint; echo "$ACTIONLINT"').said, /^~\/bin\/actionlint$/m);
  machine.standIn("micromamba", 'mkdir -p "$6"');
  assert.match(
    machine.run('want_actionlint; echo "$ACTIONLINT"').said,
    /cellcade\/actionlint-[\d.]+\/bin/,
  );
  assert.match(machine.calls("micromamba").at(-1), / actionlint=[\d.]+$/);
});

test("without a recent clang, the tests are built with the default compiler", (t) => {
  const machine = new Machine(t);
  const code =
    'ROUTE=upstream; ensure_node_modules() { :; }; cmake_build() { echo "$@"; }; build_tests';
  assert.match(machine.run(code).said, /^tests cmake -DCELLCADE_TESTS=ON$/m);
  machine.standIn("clang", "echo clang version 21.1.0");
  assert.match(machine.run(code).said, /-DCMAKE_C_COMPILER=~\/bin\/clang /);
});

test("nginx is found on PATH or beside it, and its Brotli module wherever it says", (t) => {
  const machine = new Machine(t);
  const built = (options) => `echo "configure arguments: --prefix=$HOME/nginx ${options}" >&2`;
  machine.standIn("sbin/nginx", built("--modules-path=lib64"));
  assert.match(machine.run("want_nginx").said, /its Brotli module is missing/);
  machine.write("nginx/lib64/ngx_http_brotli_static_module.so", "");
  assert.equal(
    machine.run(`want_nginx; ${printing("findNginx().brotli")}`).said,
    "load_module ~/nginx/lib64/ngx_http_brotli_static_module.so;",
  );
  machine.standIn("nginx", built("--add-module=/src/ngx_brotli --conf-path=/etc/web/nginx.conf"));
  assert.equal(
    machine.run(`want_nginx; ${printing("findNginx().mimeTypes")}`).said,
    "/etc/web/mime.types",
  );
});

test("Chrome is found among a Mac's applications", hidden, (t) => {
  const machine = new Machine(t);
  const chrome = "Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  machine.standIn(chrome);
  assert.equal(
    machine.run(`want_chromium tests; ${printing("findChromium()")}`).said,
    `~/${chrome}`,
  );
});

test("a snap is used only if there is no other browser, and is never installed", hidden, (t) => {
  const machine = new Machine(t);
  machine.apt({ "chromium-browser": "2:1snap1" });
  assert.match(machine.run("want_chromium tests").said, /^skipped/);
  assert.deepEqual(machine.calls("apt-get install"), []);
  symlinkSync(machine.standIn("snap"), machine.path("bin/chromium"));
  machine.standIn("chromium-browser", 'exec /snap/bin/chromium "$@"');
  assert.match(machine.run("want_chromium tests").said, /^note: the only Chromium here is a snap/);
  machine.standIn("google-chrome");
  assert.equal(
    machine.run(`want_chromium tests; ${printing("findChromium()")}`).said,
    "~/bin/google-chrome",
  );
});

test("the main path runs in those of Firefox and WebKit that are there", hidden, (t) => {
  const machine = new Machine(t);
  for (const name of ["xvfb-run", "xauth", "firefox"]) machine.standIn(name);
  assert.match(
    machine.run('want_engines; echo "$ENGINES"').said,
    /^Firefox\nskipped: the main path in WebKit/,
  );
});
