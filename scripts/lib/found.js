// Tells a shell script, by its exit status, whether the tests would find a program: found.js NAME.
import { findChromium, findFirefox, findNginx, findPostgres, isSnap } from "./programs.js";

const name = process.argv[2];
const finders = {
  chromium: findChromium,
  firefox: findFirefox,
  nginx: () => findNginx()?.program,
  brotli: () => findNginx()?.brotli,
  postgres: findPostgres,
};
const found = finders[/** @type {keyof typeof finders} */ (name)]();
if (name === "chromium" && found && !process.env.CHROMIUM && isSnap(found)) {
  console.error(
    "note: the only Chromium here is a snap, which fails the tests that share files. Install Chrome.",
  );
}
process.exitCode = found === undefined ? 1 : 0;
