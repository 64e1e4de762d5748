// The package's command line does what the native one does.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { FRAGMENTS } from "../support/links.js";
import { Project } from "./project.js";
import { DAMAGED, STORED } from "./replays.js";

const NATIVE = resolve("build/native/cellcade");
const SNAKE = '{"game": "snake", "until": 900}\n';
const project = new Project();
after(() => project.remove());

/** Asserts that both end with this status and write the same. Returns what they printed. */
function assertSame(status, words, input = "") {
  const expected = project.run(NATIVE, words, { input });
  assert.equal(expected.status, status, expected.stderr);
  assert.deepEqual(project.run(project.command, words, { input }), expected);
  return expected.stdout;
}

/** Likewise for a line of bash, in which $0 is the command. */
function assertSameInShell(line) {
  const expected = project.run("bash", ["-c", line, NATIVE]);
  assert.deepEqual(project.run("bash", ["-c", line, project.command]), expected);
  return expected;
}

test("npx finds it, and the package has nothing else to install or run", () => {
  const { stdout } = project.run("npx", ["--offline", "cellcade", "games"]);
  assert.equal(stdout, project.run(NATIVE, ["games"]).stdout);
  const { packages } = JSON.parse(readFileSync(project.path("package-lock.json"), "utf8"));
  assert.deepEqual(Object.keys(packages), ["", "node_modules/cellcade"]);
  assert.equal(packages["node_modules/cellcade"].hasInstallScript, undefined);
});

test("the package has its README, its licence and the notices of what it includes", () => {
  const read = (name) => readFileSync(project.path(`node_modules/cellcade/${name}`), "utf8");
  assert.match(read("README.md"), /import \{ verify \} from "cellcade"/);
  assert.equal(read("LICENSE"), readFileSync("LICENSE", "utf8"));
  assert.match(read("THIRD-PARTY-NOTICES.txt"), /Dave Gamble.*Emscripten.*Rich Felker/s);
});

test("verify, on the stored replays", () => {
  // verify.test.js plays them all through the same wasm, without a process for each.
  for (const { file } of process.env.CELLCADE_FULL ? STORED : STORED.slice(0, 3)) {
    assertSame(0, ["verify", file]);
  }
});

test("each of the other commands", () => {
  const { replay } = JSON.parse(assertSame(0, ["bot", "blocks", "sprint", "--seed", "4294967295"]));
  assertSame(0, ["fumen", replay]);
  assertSame(0, ["verify", `https://example.org/${FRAGMENTS.replay}`]);
  assertSame(0, ["level", FRAGMENTS.custom]);
  assertSame(0, ["level", "-"], "cellcade-level 1 tag\nname: Café 猫\n\nP..C\n");
  const samples = readFileSync("tests/stored/states-1.jsonl", "utf8").trim().split("\n");
  const scenarios = samples.map((line) => JSON.stringify(JSON.parse(line).scenario));
  assertSame(0, ["run", "--replay"], scenarios.join("\n"));
});

test("its help also has the package's own command", () => {
  const native = project.run(NATIVE, ["--help"]).stdout;
  const { stdout } = project.cellcade("site", "--help");
  assert.ok(stdout.startsWith(native));
  assert.match(stdout.slice(native.length), /^ {2}cellcade site FOLDER /);
  assert.ok(!readdirSync(project.folder).includes("--help"));
});

test("UTF-16 from a file and from standard input, and a file that is a pipe", () => {
  const wide = Buffer.from(`\ufeff${SNAKE.replace("\n", "\r\n")}`, "utf16le");
  project.write("игры/a run.json", wide);
  const state = assertSame(0, ["run", "игры/a run.json"]);
  assert.equal(assertSame(0, ["run", "-"], wide.swap16()), state);
  assert.equal(assertSameInShell(`"$0" run <(echo '${SNAKE}')`).stdout, state);
  assert.equal(assertSameInShell(`(sleep 0.5; echo '${SNAKE}') | "$0" run`).stdout, state);
});

test("bad input gets the same message and status", () => {
  for (const { text, code } of DAMAGED) {
    assertSame(code === "checksumMismatch" ? 1 : 2, ["verify", "-"], text);
  }
  for (const words of [[], ["play"], ["run", "missing.json"], ["run", "."], ["bot", "猫"]]) {
    assertSame(2, words);
  }
  assertSame(1, ["verify", `cc1.${"A".repeat(100_000)}`]);
  assertSame(2, ["run"], `${SNAKE}{"game": 7}`);
  assertSame(
    2,
    ["level", "-"],
    Buffer.from("cellcade-level 1 tag\nname: Café\n\nP..C\n", "latin1"),
  );
  assert.match(assertSameInShell('yes | "$0" run').stderr, /limit of 8 MB/);
});

test("megabytes reach a slow reader whole, and a reader may stop early", () => {
  project.write("many.jsonl", SNAKE.repeat(8000));
  const { stdout } = assertSameInShell('"$0" run many.jsonl | (sleep 1; cat)');
  assert.equal(stdout.split("\n").length, 8001);
  assert.ok(stdout.length > 2_000_000);
  assert.equal(assertSameInShell('"$0" run many.jsonl | head -n 1').stderr, "");
});
