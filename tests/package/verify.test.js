// import { verify } from "cellcade", in Node.js.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { cellcade } from "../cli/cellcade.js";
import { Project } from "./project.js";
import { DAMAGED, SHORT, STORED } from "./replays.js";

const project = new Project();
after(() => project.remove());
const { verify } = await import(
  pathToFileURL(project.write("exports.js", 'export * from "cellcade";'))
);
const SHORT_STATE = cellcade(["verify", SHORT]).state;

/** Runs a module in a process of its own, and returns what it prints. */
function evaluate(code, ...options) {
  const { status, stdout, stderr } = project.run("node", [
    ...options,
    "--input-type=module",
    `--eval=${code}`,
  ]);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  return stdout.trim();
}

test("every stored replay gives what the native command prints, when all are sent at once", async () => {
  assert.deepEqual(
    await Promise.all(STORED.map(({ text }) => verify(text))),
    STORED.map(({ file }) => cellcade(["verify", file]).state),
  );
});

test("it takes a link, and the contents of a file", async () => {
  for (const replay of [
    `https://example.org/arcade/#replay=${SHORT}`,
    `\ufeff${SHORT}\r\n`,
    JSON.stringify({ replay: SHORT }),
    Buffer.from(`\ufeff${SHORT}`, "utf16le"),
  ]) {
    assert.deepEqual(await verify(replay), SHORT_STATE);
  }
});

test("it never takes its text for the name of a file, or for an option", async () => {
  const { file } = STORED[0];
  assert.ok(await verify(readFileSync(file)));
  for (const text of [file, "-", "--help", "/dev/stdin"]) {
    await assert.rejects(verify(text), { code: "invalid", message: /does not start with "cc1."/ });
  }
});

test("a bad replay rejects with its cause and a code, and does not spoil the next", async () => {
  for (const { text, code, message } of [
    ...DAMAGED,
    { text: SHORT.padEnd(9_000_000), code: "invalid", message: /larger than 8 MB/ },
    { text: undefined, code: "invalid", message: /must be a string .* not undefined/ },
    { text: { replay: SHORT }, code: "invalid", message: /must be a string .* not object/ },
  ]) {
    const [bad, good] = [verify(text), verify(SHORT)];
    await assert.rejects(bad, { name: "Error", code, message });
    assert.deepEqual(await good, SHORT_STATE);
  }
});

test("a signal gives up on a long replay, and on one that waits behind it", async () => {
  const scenario = { game: "bricks", mode: "endless", until: 8 * 3_600_000 };
  const { replay } = cellcade(["run", "--replay"], scenario).state;
  const [playing, waiting] = [new AbortController(), new AbortController()];
  const long = verify(replay, { signal: playing.signal });
  const [dropped, last] = [verify(SHORT, { signal: waiting.signal }), verify(SHORT)];
  waiting.abort(new Error("no longer wanted"));
  await assert.rejects(dropped, /no longer wanted/);
  // The timer fires only because the replay is not being played on this thread.
  setTimeout(() => playing.abort(new Error("too slow")), 20);
  await assert.rejects(long, /too slow/);
  assert.deepEqual(await last, SHORT_STATE);
  await assert.rejects(verify(SHORT, { signal: playing.signal }), /too slow/);
});

test("many calls do not use more and more memory", { skip: !process.env.CELLCADE_FULL }, () => {
  // Keeping one copy of each text would take 100 MB.
  const grown = evaluate(
    `import { verify } from "cellcade";
    const replays = ${JSON.stringify([SHORT, DAMAGED.at(-1).text])};
    const texts = replays.map((replay) => JSON.stringify({ replay }).padEnd(100_000));
    async function memoryAfter(calls) {
      for (let i = 0; i < calls; i++) {
        await verify(texts[i % 2]).catch((error) => error.code);
        if (i % 100 === 0) gc();
      }
      return process.memoryUsage.rss();
    }
    const before = await memoryAfter(400);
    console.log((await memoryAfter(1000)) - before);`,
    "--expose-gc",
  );
  assert.ok(Number(grown) < 50_000_000, `it grew by ${grown} bytes`);
});

test("a script gets each answer and then ends by itself", () => {
  const code = `import { verify } from "cellcade";
    verify("${SHORT}").then(() => verify("${SHORT}")).then(({ time }) => console.log(time));`;
  assert.equal(evaluate(code), "900");
});

test("a server that renders pages can import the element", () => {
  const code = 'await import("cellcade/element"); console.log(typeof customElements)';
  assert.equal(evaluate(code), "undefined");
});
