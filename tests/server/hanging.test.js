// A database that stops answering holds up neither a request for ever, nor a room at all.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { test } from "node:test";
import { findPostgres } from "../../scripts/lib/programs.js";
import { call, enterRoom, rankedRuns, send, TABLE } from "./api.js";
import { startNode } from "./cluster.js";
import { startPostgres } from "./postgres.js";
import { eventually } from "./processes.js";

/**
 * A line to the database that swallows everything while it `hangs`.
 * @param {string} address
 */
async function startLine(address) {
  const url = new URL(address);
  const port = Number(url.port);
  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("data", (bytes) => line.hangs || to.write(bytes));
      from.on("error", () => {}).on("close", () => to.destroy());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  url.port = `${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
  const line = { url: url.href, hangs: false, close: () => server.close() };
  return line;
}

const skip = !findPostgres() && "PostgreSQL is missing";

test("a database that hangs costs only the requests that need it", { skip }, async (t) => {
  const database = await startPostgres();
  t.after(database.close);
  const line = await startLine(database.url);
  t.after(line.close);
  const node = await startNode(line.url, ["--database-wait", "1500", "--queue-wait", "1000"]);
  t.after(node.kill);
  const runs = rankedRuns(8);
  const ask = () => call(node.url, `boards?table=${TABLE}`);
  assert.equal((await send(node.url, 0, runs[0])).status, 201);
  assert.equal((await ask()).status, 200);

  line.hangs = true;
  const answers = Promise.all(runs.flatMap((run, index) => [send(node.url, index, run), ask()]));
  (await enterRoom(node.url, "ABCDEFGH", 1)).leave();
  const refusals = (await answers).map(({ status, json }) => `${status} ${json.code}`);
  assert.deepEqual(new Set(refusals), new Set(["503 unavailable", "503 busy"]));
  await eventually(() => node.log().includes("database-down error=no answer within"), "the log");

  line.hangs = false;
  await eventually(async () => (await send(node.url, 1, runs[1])).status === 201, "a stored run");
  await eventually(async () => (await ask()).json.players === 2, "the leaderboard");
});
