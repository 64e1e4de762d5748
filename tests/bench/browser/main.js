// Measures the built site in Chromium, and prints rows of the performance table: main.js [PART...].
import * as against from "./against.js";
import * as alone from "./alone.js";
import { closeLab, inFreshPage } from "./lab.js";
import { records } from "./records.js";

const asked = process.argv.slice(2);
/** @param {string} part */
const wanted = (part) => asked.length === 0 || asked.includes(part);

try {
  for (const [part, measure] of Object.entries(against)) if (wanted(part)) await measure();
  for (const [part, measure] of Object.entries(alone)) if (wanted(part)) await inFreshPage(measure);
  if (wanted("records")) await records();
} finally {
  await closeLab();
}
