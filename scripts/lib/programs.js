// Finds the outside programs that the tests and the benchmark drive.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";

/**
 * @param {string[]} names of commands, the best first
 * @param {string[]} [apps] paths within a macOS Applications folder
 * @returns {string[]} those that exist
 */
function installed(names, apps = []) {
  const onPath = (process.env.PATH ?? "").split(delimiter);
  const applications = ["/Applications", join(homedir(), "Applications")];
  return [
    ...names.flatMap((name) => onPath.map((folder) => join(folder, name))),
    ...apps.flatMap((app) => applications.map((folder) => join(folder, app))),
  ].filter((path) => existsSync(path));
}

/**
 * A snap has a /tmp of its own, so it cannot see the files that tests make for it.
 * @param {string} path
 * @returns {boolean} whether it is a link to snap, or Ubuntu's small script that starts one
 */
export function isSnap(path) {
  if (realpathSync(path).endsWith("/snap")) return true;
  return statSync(path).size < 10_000 && readFileSync(path, "latin1").includes("/snap/bin/");
}

/**
 * @param {string[]} paths
 * @returns {string | undefined}
 */
const bestOf = (paths) => paths.find((path) => !isSnap(path)) ?? paths[0];

/** @returns {string | undefined} */
export function findChromium() {
  const names = ["chromium", "google-chrome", "google-chrome-stable", "chromium-browser"];
  const apps = ["Chromium", "Google Chrome"].map((name) => `${name}.app/Contents/MacOS/${name}`);
  return process.env.CHROMIUM || bestOf(installed(names, apps));
}

/** @returns {string | undefined} */
export function findFirefox() {
  return bestOf(installed(["firefox-esr", "firefox"], ["Firefox.app/Contents/MacOS/firefox"]));
}

/** @returns {string | undefined} the folder of PostgreSQL's programs, which Debian keeps off PATH */
export function findPostgres() {
  const top = process.env.POSTGRES_VERSIONS ?? "/usr/lib/postgresql";
  const versions = existsSync(top) ? readdirSync(top).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...installed(["postgres"]).map((path) => dirname(realpathSync(path))),
    ...versions.map((version) => join(top, version, "bin")),
  ];
  return folders.find((folder) => existsSync(join(folder, "initdb")));
}

/**
 * @typedef {object} Nginx
 * @property {string} program
 * @property {string} mimeTypes the path of its own list
 * @property {string} [brotli] the directive that loads the Brotli module, which is "" if that is built in
 */

/** @returns {Nginx | undefined} */
export function findNginx() {
  const [program] = installed(["nginx"]);
  if (!program) return;
  const built = spawnSync(program, ["-V"], { encoding: "utf8" }).stderr;
  /** @type {(option: string) => string | undefined} */
  const given = (option) => new RegExp(`--${option}=(\\S+)`).exec(built)?.[1];
  const prefix = given("prefix") ?? "/usr/local/nginx";
  const modules = resolve(prefix, given("modules-path") ?? "modules");
  const module = join(modules, "ngx_http_brotli_static_module.so");
  const loaded = existsSync(module) ? `load_module ${module};` : undefined;
  return {
    program,
    mimeTypes: join(
      dirname(resolve(prefix, given("conf-path") ?? "conf/nginx.conf")),
      "mime.types",
    ),
    brotli: /--add-module=\S*brotli/.test(built) ? "" : loaded,
  };
}
