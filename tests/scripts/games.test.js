// CELLCADE_GAMES picks the games of a build.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Machine } from "./machine.js";

/** A project with two games of its own and one elsewhere, which prints its catalog's folders. */
function project(machine, shipped = "one two") {
  for (const header of ["src/games/one/one.h", "src/games/two/two.h", "more/three/three.h"]) {
    machine.write(`project/${header}`, "");
  }
  machine.write("project/more/three/levels/1.txt", "a level");
  machine.write(
    "project/CMakeLists.txt",
    `cmake_minimum_required(VERSION 3.24)
    project(games LANGUAGES CXX)
    set(GENERATED \${CMAKE_BINARY_DIR}/generated)
    include("${process.cwd()}/cmake/games.cmake")
    cellcade_offer_games(${shipped})
    cellcade_catalog(chosen \${CELLCADE_GAMES})
    get_target_property(folders chosen CELLCADE_FOLDERS)
    message("\${folders}")`,
  );
  return (option = "") => {
    const args = ["-S", machine.path("project"), "-B", machine.path("build"), "-G", "Ninja"];
    const { stderr } = spawnSync("cmake", option ? [...args, option] : args, { encoding: "utf8" });
    return stderr
      .replaceAll(`${machine.path("project")}/`, "")
      .replace(/\s+/g, " ")
      .trim();
  };
}

test("a build follows the catalog line until it chooses its own games", (t) => {
  const machine = new Machine(t);
  assert.equal(project(machine)(), "src/games/one;src/games/two");
  assert.equal(project(machine, "two")(), "src/games/two");
  const configure = project(machine);
  assert.equal(configure("-DCELLCADE_GAMES=more/three/;one"), "more/three;src/games/one");
  assert.equal(configure(), "more/three;src/games/one");
  const generated = (file) => readFileSync(machine.path(`build/generated/${file}`), "utf8");
  assert.match(generated("catalogs/chosen.cpp"), /\{three_entry\(\), one_entry\(\), \}/);
  assert.match(generated("games/three/levels.h"), /a level/);
});

test("an entry that is no game is named, with what to use instead", (t) => {
  const configure = project(new Machine(t));
  assert.match(
    configure("-DCELLCADE_GAMES=one;pong"),
    /"pong" is not a game. Use one of one, two, or/,
  );
  assert.match(
    configure("-DCELLCADE_GAMES=more"),
    /"more" is not a game, because it has no more.h/,
  );
  assert.match(configure("-DCELLCADE_GAMES="), /the list is empty/);
});

test("the scripts pass the environment variable on to CMake", (t) => {
  const machine = new Machine(t);
  const option = (list) =>
    machine.run(`CELLCADE_GAMES='${list}' choose_games; echo "\${GAMES[*]-}"`).said;
  assert.equal(option(""), "");
  assert.equal(option("snake tag"), "-DCELLCADE_GAMES=snake;tag");
  assert.equal(option("snake;my games/pong"), "-DCELLCADE_GAMES=snake;my games/pong");
});
