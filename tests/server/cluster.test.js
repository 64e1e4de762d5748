// Two nodes behind nginx serve rooms and one leaderboard, and lose nothing when a part fails.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { findNginx, findPostgres } from "../../scripts/lib/programs.js";
import { call, enterRoom, metric, rankedRuns, secretOf, send, TABLE } from "./api.js";
import { startCluster, UNLIMITED } from "./cluster.js";
import { eventually, SERVER } from "./processes.js";

const ROUNDS = process.env.CELLCADE_FULL ? 25 : 1;
// Runs are acknowledged before each failure, and after each.
const RUNS_BETWEEN_FAILURES = 40;
const SENDERS = 12;
const PLAYERS = 50;

const skip = !(findNginx() && findPostgres()) && "nginx or PostgreSQL is missing";

describe("two nodes behind nginx", { skip }, () => {
  /** @type {import("./cluster.js").Cluster} */
  let cluster;
  const runs = skip ? [] : rankedRuns(600);

  before(async () => {
    cluster = await startCluster({ site: "deploy", flags: UNLIMITED });
  });
  after(() => cluster.close());

  /**
   * @param {string} group
   * @param {string} [url]
   * @returns {Promise<any>}
   */
  async function leaderboard(group, url = cluster.url) {
    return (await call(url, `boards?table=${TABLE}&group=${group}&limit=100`)).json;
  }

  test("both players of a room reach the same node, and the rooms are spread", async () => {
    const codes = [..."23456789ABCDEFGHJKMN"].map((letter) => `ABCDEFG${letter}`);
    for (const code of codes) {
      const pair = [await enterRoom(cluster.url, code, 1), await enterRoom(cluster.url, code, 2)];
      for (const page of pair) page.say("ready", { round: 1, ready: true });
      for (const page of pair) await page.hear('"players"');
      pair[0].say("step", { round: 2, through: 0, at: 77 });
      await pair[1].hear('"at":77');
      for (const page of pair) page.leave();
    }
    const opened = await Promise.all(cluster.nodes.map(({ url }) => metric(url, "rooms")));
    assert.equal(opened[0] + opened[1], codes.length);
    assert.ok(opened[0] > 0 && opened[1] > 0, `${opened}`);
  });

  test("the site is served, and the metrics are not", async () => {
    assert.equal((await fetch(`${cluster.url}nginx.conf`)).status, 200);
    assert.equal((await fetch(`${cluster.url}metrics`)).status, 404);
  });

  test("a run that reaches both nodes at once is stored once, for one player", async () => {
    for (const [index, run] of runs.slice(0, 10).entries()) {
      const twice = await Promise.all(cluster.nodes.map(({ url }) => send(url, index, run, "a")));
      assert.deepEqual(twice.map(({ status }) => status).sort(), [200, 201]);
      assert.equal(twice[0].json.id, twice[1].json.id);
      assert.equal((await send(cluster.url, "thief", run, "a")).status, 409);
    }
    const [first, second] = await Promise.all(
      cluster.nodes.map(({ url }) => leaderboard("a", url)),
    );
    assert.equal(first.players, 10);
    assert.deepEqual(first, second);
  });

  test("killing a node or the database under load loses no acknowledged run, and doubles none", async () => {
    /** @type {{id: string, name: string, score: number, group: string, run: string}[]} */
    const acknowledged = [];
    let next = 0;
    let retries = 0;
    let failing = true;
    // Like a page, it sends a run until it has an answer. Each lap of the runs goes to a new group.
    const keepSending = async () => {
      while (failing) {
        const index = next % runs.length;
        const [run, group] = [runs[index], `lap${Math.floor(next++ / runs.length)}`];
        let answer = await send(cluster.url, index % PLAYERS, run, group);
        for (; answer.status === 503; retries++) {
          await sleep(50);
          answer = await send(cluster.url, index % PLAYERS, run, group);
        }
        assert.ok([200, 201].includes(answer.status), JSON.stringify(answer.json));
        acknowledged.push({ ...answer.json, group, run });
      }
    };
    const progress = () => {
      const goal = acknowledged.length + RUNS_BETWEEN_FAILURES;
      return eventually(() => acknowledged.length >= goal, "more acknowledged runs");
    };
    const keepFailing = async () => {
      for (let round = 0; round < ROUNDS; round++) {
        const retriesBefore = retries;
        for (const node of cluster.nodes) {
          for (const step of [progress, node.kill, progress, node.start]) await step();
        }
        assert.equal(retries, retriesBefore, "nginx hides the loss of one node");
        for (const crash of [false, true]) {
          await progress();
          await cluster.database.restart({ crash });
        }
        await progress();
        await progress();
        assert.ok(retries > retriesBefore, "the database was missed");
      }
    };
    const failures = keepFailing().finally(() => {
      failing = false;
    });
    await Promise.all([failures, ...Array.from({ length: SENDERS }, keepSending)]);

    const env = { ...process.env, CELLCADE_DATA: cluster.database.url };
    const list = execFileSync(SERVER, ["list", "--limit=1000000"], {
      env,
      encoding: "utf8",
      maxBuffer: 1e9,
    });
    const stored = list.split("\n").filter((line) => / lap\d+ /.test(line));
    assert.deepEqual(
      stored.map((line) => line.split(" ")[0]).sort(),
      acknowledged.map(({ id }) => id).sort(),
    );
    for (const group of new Set(acknowledged.map((it) => it.group))) {
      /** @type {Map<string, number>} */
      const bests = new Map();
      for (const { name, score } of acknowledged.filter((it) => it.group === group)) {
        bests.set(name, Math.max(score, bests.get(name) ?? 0));
      }
      const { entries, players } = await leaderboard(group);
      assert.equal(players, bests.size);
      assert.deepEqual(new Map(entries.map((/** @type {any} */ it) => [it.name, it.score])), bests);
    }
    for (const { id, run } of acknowledged.slice(0, 300)) {
      assert.equal(await (await fetch(`${cluster.url}api/v1/replays/${id}`)).text(), run);
    }
  });

  test("without the database, rooms go on, a node can start, and all recovers by itself", async () => {
    const [node] = cluster.nodes;
    await cluster.database.stop();
    await node.kill();
    await node.start();
    const { status, json, headers } = await send(node.url, 0, runs[0], "b");
    assert.deepEqual([status, json.code, headers.get("Retry-After")], [503, "unavailable", "5"]);
    assert.equal((await fetch(`${node.url}healthz`)).status, 200);
    assert.equal((await fetch(`${node.url}healthz/leaderboards`)).status, 503);
    assert.equal(await metric(node.url, "database_up"), 0);
    (await enterRoom(cluster.url, "ZZZZZZZZ", 1)).leave();

    await cluster.database.start();
    for (const { url } of cluster.nodes) assert.ok((await send(url, 0, runs[0], "b")).status < 300);
    await eventually(async () => (await fetch(`${node.url}healthz/leaderboards`)).ok, "its health");
    await eventually(() => /database-down error=.*database-up/s.test(node.log()), "its log");
  });

  test("what nginx refuses by itself is JSON that any page can read", async () => {
    const large = await send(cluster.url, 0, "x".repeat(1024 * 1024));
    assert.deepEqual([large.status, large.json.code], [413, "tooLarge"]);
    assert.equal((await send(cluster.url, 0, "x".repeat(1000 * 1024))).json.code, "damaged");
    for (const node of cluster.nodes) await node.kill();
    const none = await send(cluster.url, 0, runs[0]);
    assert.deepEqual([none.status, none.json.code], [503, "unavailable"]);
    assert.equal(none.headers.get("Retry-After"), "5");
    for (const { headers } of [large, none]) {
      assert.equal(headers.get("Access-Control-Allow-Origin"), "*");
      assert.equal(headers.get("Content-Type"), "application/json");
    }
    await leaderboard("hiddengroup");
  });

  test("no log holds a secret, a password, a name, a room's code or a group", () => {
    const logs = [cluster, ...cluster.nodes].map((it) => it.log()).join("");
    const { password } = new URL(cluster.database.url);
    assert.match(logs, /listening.*database-down/s);
    for (const word of [secretOf(""), password, "Name ", "ABCDEFG", "hiddengroup"]) {
      assert.ok(!logs.includes(word), word);
    }
  });
});
