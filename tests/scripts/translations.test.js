// scripts/translations keeps the catalogs in step with the code, and its check finds what is wrong.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Machine } from "./machine.js";

const skip = spawnSync("xgettext", ["--version"]).status !== 0 && "gettext is missing";
const CATALOGS = ["src", "src/games/pong"].flatMap((folder) =>
  ["ru", "zh-Hans", "zh-Hant"].map((tag) => `${folder}/po/${tag}.po`),
);

/** A small project whose catalogs are complete: each text is translated as itself. */
function project(t) {
  const machine = new Machine(t);
  cpSync("scripts", machine.path("project/scripts"), { recursive: true });
  const write = (file, text) => machine.write(`project/${file}`, text);
  const read = (file) => readFileSync(machine.path(`project/${file}`), "utf8");
  const edit = (file, from, to) => write(file, read(file).replace(from, to));
  const run = (...options) =>
    spawnSync(machine.path("project/scripts/translations"), options, { encoding: "utf8" });
  write("src/app/menu.cpp", 'auto a = tr("Score"); auto b = tr("Play %1", title);');
  write("web/page.js", '// Use tr("...").\nshow(/[^/]"/, tr(\n  "Saved %1", name));');
  write("src/games/pong/pong.h", 'auto a = tr("Score"); auto b = tr_n("%1 ball", "%1 balls", n);');
  write("src/games/pong/levels/1.txt", 'name: The "Net"\nhint: Aim low\n\n..\n');
  assert.equal(run().status, 0);
  for (const file of CATALOGS) {
    edit(file, /msgid (".+")\nmsgstr ""/g, "msgid $1\nmsgstr $1");
    edit(file, /(msgstr\[\d\]) ""/g, '$1 "%1 b"');
  }
  return { write, read, edit, run };
}

test("each text goes to the catalog of its game, or else to the shared one", { skip }, (t) => {
  const { read, run } = project(t);
  const texts = (file) => [...read(file).matchAll(/^msgid "(.+)"/gm)].map((match) => match[1]);
  assert.deepEqual(texts("src/po/ru.po"), ["Play %1", "Saved %1", "Score"]);
  assert.deepEqual(texts("src/games/pong/po/ru.po"), [
    "%1 ball",
    "Aim low",
    "Score",
    'The \\"Net\\"',
  ]);
  assert.doesNotMatch(read("src/po/ru.po"), /Date|^#:/m);
  const { status, stderr } = run("--check");
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
});

for (const [fault, file, from, to, expected] of [
  ["a new text", "web/page.js", "Saved", "Kept", /src\/po\/ru.po is out of date/],
  [
    "an empty entry",
    "src/po/ru.po",
    'msgstr "Play %1"',
    'msgstr ""',
    /untranslated entries:\nmsgid "Play %1"/,
  ],
  ["a fuzzy entry", "src/po/ru.po", "#, kde", "#, fuzzy, kde", /fuzzy entries:\nmsgid "Play %1"/],
  ["a lost argument", "src/po/ru.po", 'msgstr "Saved %1"', 'msgstr "Saved"', /argument 1/],
  [
    "a disagreement",
    "src/po/ru.po",
    'msgstr "Score"',
    'msgstr "Points"',
    /disagree.*msgid "Score"/s,
  ],
]) {
  test(`the check finds ${fault}, and changes nothing`, { skip }, (t) => {
    const { read, edit, run } = project(t);
    edit(file, from, to);
    const before = CATALOGS.map(read);
    const { status, stderr } = run("--check");
    assert.equal(status, 1);
    assert.match(stderr, expected);
    assert.deepEqual(CATALOGS.map(read), before);
  });
}
