// A PostgreSQL of the tests' own, in a temporary folder and on a free port of 127.0.0.1.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findPostgres } from "../../scripts/lib/programs.js";
import { Daemon, freePort } from "./processes.js";

/**
 * @typedef {object} Postgres
 * @property {string} url with its password
 * @property {() => Promise<void>} start
 * @property {(how?: {crash?: boolean}) => Promise<void>} stop a crash gives it no time to tidy up
 * @property {(how?: {crash?: boolean}) => Promise<void>} restart
 * @property {() => Promise<void>} close stops it and deletes its data
 */

/**
 * PostgreSQL refuses to run as root.
 * @returns {{uid: number, gid: number} | undefined}
 */
function otherUser() {
  if (process.getuid?.() !== 0) return;
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"])));
  return { uid, gid };
}

/** @returns {Promise<Postgres>} */
export async function startPostgres() {
  const programs = findPostgres();
  if (!programs) throw new Error("PostgreSQL is missing");
  const folder = mkdtempSync(join(tmpdir(), "cellcade-postgres-"));
  const user = otherUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: "C" } };

  const password = randomUUID();
  writeFileSync(join(folder, "password"), password, { mode: 0o644 });
  const setup = "-D data -U cellcade -E UTF8 -A scram-sha-256 --pwfile password --no-sync";
  execFileSync(join(programs, "initdb"), setup.split(" "), options);

  const port = await freePort();
  const flags = ["-D", "data", "-h", "127.0.0.1", "-p", `${port}`, "-k", ""];
  const daemon = new Daemon([join(programs, "postgres"), ...flags], /ready to accept/, options);
  await daemon.start();

  /** @type {Postgres["stop"]} */
  const stop = ({ crash = false } = {}) => daemon.stop(crash ? "SIGQUIT" : "SIGINT");
  return {
    url: `postgresql://cellcade:${password}@127.0.0.1:${port}/postgres`,
    start: () => daemon.start(),
    stop,
    restart: (how) => stop(how).then(() => daemon.start()),
    close: () => stop({ crash: true }).then(() => rmSync(folder, { recursive: true })),
  };
}
