// with-postgres.js COMMAND...: runs the command with a PostgreSQL of its own, whose address is in
// CELLCADE_TEST_POSTGRES. Where PostgreSQL is missing, the command runs without that.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { findPostgres } from "../../scripts/lib/programs.js";
import { startPostgres } from "./postgres.js";

const postgres = findPostgres() ? await startPostgres() : undefined;
try {
  const [program, ...flags] = process.argv.slice(2);
  const env = { ...process.env, CELLCADE_TEST_POSTGRES: postgres?.url };
  const child = spawn(program, flags, { env, stdio: "inherit" });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM"])) {
    process.on(signal, () => child.kill(signal));
  }
  const [status] = await once(child, "exit");
  process.exitCode = status ?? 1;
} finally {
  await postgres?.close();
}
