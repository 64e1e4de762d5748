// The replays that the package's tests play: the stored ones, and one of each kind that is refused.
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

export const STORED = readdirSync("tests/replays").map((name) => {
  const file = resolve("tests/replays", name);
  return { file, text: JSON.parse(readFileSync(file, "utf8")).replay };
});

/** 900 milliseconds of Snake. */
export const SHORT = "cc1.AAAyz0Sy_Tz3YdeVHflh4AAAAAA4HoKQAEAC2VtgGRAZIZF3M4HCQQzXR_A";
/** The same with another final checksum, and sealed again, so that only playing it shows the fault. */
const FORGED = "cc1.AAAya8091Tz3YdeVHflh4AAAAAA4HoKQAEAC2VtgGRAZIZF3M4HCQQzXS_A";

export const DAMAGED = [
  { text: "", code: "invalid", message: /is empty/ },
  { text: "hello\0", code: "invalid", message: /"hello.*does not start with "cc1."/ },
  { text: SHORT.slice(0, 30), code: "invalid", message: /cut off/ },
  { text: SHORT.replace("cc1.", "cc9."), code: "tooNew", message: /needs a newer Cellcade/ },
  { text: SHORT.replace("zXR", "zXS"), code: "checksumMismatch", message: /was changed/ },
  { text: FORGED, code: "checksumMismatch", message: /at 900 ms does not match the run/ },
];
