// The scripts get the server's libraries if they can, and scripts/play serves with or without the server.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { test } from "node:test";
import { encode } from "uqr";
import { lanNotice } from "../../scripts/lib/lan.js";
import { Machine } from "./machine.js";

const header = (version) => `#define BOOST_LIB_VERSION "${version}"`;
const installs = (folder, version) =>
  `mkdir -p "${folder}/boost"; echo '${header(version)}' >"${folder}/boost/version.hpp"`;
const HEADERS = ["sqlite3.h", "postgresql/libpq-fe.h", "openssl/sha.h", "utf8proc.h"];
const FIND = 'find_boost; echo "$BOOST"';

test("an installed Boost is used, and CMake is told where it is", (t) => {
  const machine = new Machine(t);
  machine.write("include/boost/version.hpp", header("1_83"));
  for (const name of HEADERS) machine.write(`include/${name}`, "");
  assert.equal(
    machine.run('cmake_build() { echo "$@"; }; cmake_native native').said,
    "native cmake -DCELLCADE_BOOST=~/include -DCELLCADE_PREFIXES=~;",
  );
});

test("only the missing libraries come from apt, and without apt all come from conda-forge", (t) => {
  const machine = new Machine(t);
  machine.write("include/boost/version.hpp", header("1_83"));
  for (const name of HEADERS.slice(1)) machine.write(`include/${name}`, "");
  assert.equal(
    machine.run("want_server tests").said,
    "skipped: tests, because the server's libraries are missing (on Debian: libsqlite3-dev).",
  );

  machine.standIn("micromamba", 'mkdir -p "$6/include"; touch "$6/include/sqlite3.h"');
  const { said } = machine.run('want_server tests; echo "$PREFIXES"; rm -r "$TOOLS"');
  assert.match(said, /server-libraries;~;\n==> Installing libsqlite libpq openssl libutf8proc$/);

  machine.apt({ "libsqlite3-dev": "3.40.1" });
  machine.standIn("apt-get", '[ $1 = update ] || touch "$HOME/include/sqlite3.h"');
  assert.deepEqual(machine.run("want_server tests"), {
    status: 0,
    said: "==> Installing libsqlite3-dev",
  });
});

test("PostgreSQL is found off the PATH, and its tests are skipped without it, except under CI", (t) => {
  const machine = new Machine(t);
  assert.match(machine.run("want_postgres tests").said, /^skipped: tests, because PostgreSQL/);
  assert.match(machine.run("want_postgres tests", { CI: "true" }).said, /^error: /);
  machine.write("postgresql/15/bin/initdb", "");
  assert.deepEqual(machine.run("want_postgres tests"), { status: 0, said: "" });
});

test("a missing Boost comes from apt, in the version that it offers", (t) => {
  const machine = new Machine(t);
  machine.apt({ "libboost1.83-dev": "1.83.0" });
  machine.standIn("apt-get", `[ $1 = update ] || { ${installs("$HOME/include", "1_83")}; }`);
  assert.equal(machine.run(FIND).said, "~/include\n==> Installing libboost1.83-dev");
});

test("an older Boost is left alone, and conda-forge's is fetched", (t) => {
  const machine = new Machine(t);
  machine.write("include/boost/version.hpp", header("1_74"));
  machine.apt({ "libboost1.81-dev": "1.81.0" });
  machine.standIn("micromamba", installs("$6/include", "1_88"));
  assert.match(machine.run(FIND).said, /cellcade\/boost\/include$/m);
  assert.deepEqual(machine.calls("apt-get install"), []);
});

test("with no Boost, the rest is built and the server's checks are skipped, except under CI", (t) => {
  const machine = new Machine(t);
  const code = 'cmake_build() { echo "$@"; }; build_programs; build_server || echo no server';
  assert.match(machine.run(code).said, /^native cmake -DCMAKE_BUILD_TYPE=Release\nno server\n/);
  assert.match(machine.run("want_server tests").said, /^skipped: tests, because Boost 1.81/);
  assert.match(machine.run("want_server tests", { CI: "true" }).said, /^error: /);
});

test("CMake leaves the server out, with a note, if Boost is too old", (t) => {
  const machine = new Machine(t);
  machine.write("old/boost/version.hpp", "#define BOOST_VERSION 107400\n");
  const script = machine.write(
    "check.cmake",
    `cmake_minimum_required(VERSION 3.24)\ninclude("${resolve("cmake/server.cmake")}")`,
  );
  assert.deepEqual(machine.run(`cmake -DCELLCADE_BOOST="$HOME/old" -P ${script}`), {
    status: 0,
    said: "note: Boost 1.81 or later was not found, so cellcade-server is left out.",
  });
});

// It opens no socket. It finds port 8080 taken, says that it has any other, and then ends.
const SERVER = `[ $4 = 8080 ] && { echo "cannot listen" >&2; exit 1; }
  echo "http://$2:4321/"; echo "its log" >&2`;

test("play tries the usual port and then a free one, unless a port is asked for", (t) => {
  const machine = new Machine(t);
  machine.standIn("server", SERVER);
  const { status, said } = machine.run("node scripts/lib/play.js server");
  assert.equal(status, 0);
  assert.equal(said, "Cellcade is at http://127.0.0.1:4321/ (Ctrl+C stops it)\nits log");
  assert.deepEqual(machine.calls("server"), [
    "server --host 127.0.0.1 --port 8080 --site dist",
    "server --host 127.0.0.1 --port 0 --site dist",
  ]);
  assert.deepEqual(machine.run("node scripts/lib/play.js server 8080"), {
    status: 1,
    said: "error: cannot listen",
  });
  assert.equal(machine.run("node scripts/lib/play.js server --wan").status, 2);
});

test("play --lan asks the server for every interface", (t) => {
  const machine = new Machine(t);
  machine.standIn("server", SERVER);
  const { said } = machine.run("node scripts/lib/play.js server --lan 4321");
  assert.match(said, /On your network, it is at http:\S+:4321\/|is on no network/);
  assert.deepEqual(machine.calls("server"), ["server --host 0.0.0.0 --port 4321 --site dist"]);
});

test("with no server, play says so and serves the static site", async (t) => {
  const machine = new Machine(t);
  machine.write("dist/index.html", "the site");
  const play = spawn("node", [resolve("scripts/lib/play.js"), "", "0"], { cwd: machine.home });
  t.after(() => play.kill());
  const [[note], [line]] = await Promise.all([
    once(play.stderr, "data"),
    once(play.stdout, "data"),
  ]);
  assert.match(`${note}`, /^note: cellcade-server could not be built/);
  const response = await fetch(/http:\/\/127\.0\.0\.1:\d+\//.exec(line)[0]);
  assert.equal(await response.text(), "the site");
});

test("the QR code is of the likeliest address on the network", () => {
  const v4 = (address, internal = false) => ({ family: "IPv4", address, internal });
  const lo = [v4("127.0.0.1", true)];
  assert.match(lanNotice({ lo, eth0: [v4("169.254.0.9")] }, "80"), /is on no network/);
  const wlan0 = [{ family: "IPv6", address: "2001:db8::1" }, v4("192.0.2.7")];
  const lines = lanNotice({ lo, docker0: [v4("198.51.100.1")], wlan0 }, "8080").split("\n");
  assert.match(lines[0], /at http:\/\/192.0.2.7:8080\/ or http:\/\/198.51.100.1:8080\/$/);
  // Each character is two modules, one above the other. The upper one is dark in these two.
  const upper = lines
    .slice(2)
    .map((line) => [...line.replace(/[^ ▀▄█]/g, "")].map((it) => " ▄".includes(it)));
  const { data } = encode("http://192.0.2.7:8080/", { border: 2 });
  assert.deepEqual(
    upper,
    data.filter((_, row) => row % 2 === 0),
  );
});
