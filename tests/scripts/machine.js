// Somebody else's machine, made up: a PATH with the basic commands, and stand-ins for the rest.
import { execFileSync, spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const BASICS =
  "bash cat chmod cmake cut dirname env getconf grep head mkdir node rm sed sort touch".split(" ");
const PATHS = execFileSync("bash", ["-c", `type -P ${BASICS.join(" ")}`], { encoding: "utf8" })
  .trim()
  .split("\n");
const LIBRARIES = ["common", "toolchain", "checkers", "build"].map(
  (name) => `. scripts/lib/${name}.sh`,
);

export class Machine {
  /** Its user is root, unless a stand-in for `id` says otherwise. It is removed after the test. */
  constructor(test) {
    this.home = mkdtempSync(join(tmpdir(), "cellcade-"));
    test.after(() => rmSync(this.home, { recursive: true }));
    mkdirSync(this.path("bin"));
    for (const [i, name] of BASICS.entries()) symlinkSync(PATHS[i], this.path(`bin/${name}`));
    this.standIn("id", "echo 0");
  }

  path(name) {
    return join(this.home, name);
  }

  /** Writes a file that may be run, and returns its path. */
  write(name, text) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    rmSync(this.path(name), { force: true });
    writeFileSync(this.path(name), text, { mode: 0o755 });
    return this.path(name);
  }

  /** A command that notes each call and then runs this shell code. A name with a / is not on PATH. */
  standIn(name, code = "") {
    const script = `#!/bin/sh\necho "${name} $*" >>"$HOME/calls"\n${code}\n`;
    return this.write(name.includes("/") ? name : `bin/${name}`, script);
  }

  /** An apt that offers these packages. Each brings a command of its name, and of its version. */
  apt(offered) {
    const cases = Object.entries(offered).map(
      ([name, version]) => `${name}) echo "Candidate: ${version}";;`,
    );
    this.standIn("apt-cache", `case $2 in ${cases.join(" ")} *) echo "Candidate: (none)";; esac`);
    this.standIn(
      "apt-get",
      `[ $1 = install ] || exit 0
      shift 3
      for name; do
        printf '#!/bin/sh\\necho %s\\n' "$(apt-cache policy $name)" >"$HOME/bin/$name"
        chmod +x "$HOME/bin/$name"
      done`,
    );
  }

  /** The calls of a stand-in so far. */
  calls(start) {
    const all = existsSync(this.path("calls")) ? readFileSync(this.path("calls"), "utf8") : "";
    return all.split("\n").filter((line) => line.startsWith(start));
  }

  /** Runs shell code with the scripts' functions at hand. `said` is all of its output. */
  run(code, env = {}) {
    const { status, stdout, stderr } = spawnSync(
      this.path("bin/bash"),
      ["--norc", "-euo", "pipefail", "-c", [...LIBRARIES, code].join("\n")],
      {
        encoding: "utf8",
        env: {
          HOME: this.home,
          PATH: this.path("bin"),
          SBIN: this.path("sbin"),
          POSTGRES_VERSIONS: this.path("postgresql"),
          INCLUDE_FOLDERS: this.path("include"),
          ...env,
        },
      },
    );
    return { status, said: (stdout + stderr).replaceAll(this.home, "~").trim() };
  }
}
