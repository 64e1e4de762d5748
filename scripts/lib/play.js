// Serves dist/ until it is interrupted: play.js [PORT].
import { serve } from "./server.js";

const asked = process.argv[2];
if (asked !== undefined && !(/^\d+$/.test(asked) && Number(asked) < 65536)) {
  console.error(`error: the port must be a number up to 65535, not "${asked}".`);
  process.exit(2);
}
// Browsers keep records for each port apart, so the usual one is worth trying first.
const { url } = await serve("dist", { port: Number(asked ?? 8080) }).catch((error) => {
  if (asked === undefined) return serve("dist");
  console.error(`error: cannot listen on port ${asked}: ${error.code}.`);
  process.exit(1);
});
console.log(`Cellcade is at ${url} (Ctrl+C stops it)`);
