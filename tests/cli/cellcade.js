// Runs the released command line as a user would.
import { spawnSync } from "node:child_process";

/** Returns its status, what it said on standard error, and each line of its output as JSON. */
export function cellcade(words, input = "") {
  const text = typeof input === "string" || Buffer.isBuffer(input) ? input : JSON.stringify(input);
  const { status, stdout, stderr } = spawnSync("build/native/cellcade", words, {
    input: text,
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  const lines = stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  return { status, stderr, lines, state: lines[0] };
}

/** The fields of `state` that `like` has too. Later releases may add others. */
export const fieldsOf = (state, like) =>
  Object.fromEntries(Object.keys(like).map((key) => [key, state?.[key]]));
