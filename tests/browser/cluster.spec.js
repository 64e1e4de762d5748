// The site as it is deployed: two nodes that share a PostgreSQL, behind the shipped nginx configuration.
import { existsSync } from "node:fs";
import { findNginx, findPostgres } from "../../scripts/lib/programs.js";
import { startCluster } from "../server/cluster.js";
import { SERVER } from "../server/processes.js";
import { expect } from "./fixtures.js";
import { DESKTOP, entriesAt, expectText, join } from "./members.js";
import { expectOneReplay, online, pressUntilOver, start } from "./rooms.js";
import { test as base, SMALL } from "./visitors.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies
  cluster: async ({}, use) => {
    const cluster = await startCluster({ site: "dist" });
    await use(cluster);
    await cluster.close();
  },
});

test.skip(!(existsSync(SERVER) && findNginx() && findPostgres()), "A part of it is missing.");
test.describe.configure({ timeout: 400_000 });

test("two browsers play a match through nginx", async ({ cluster, visit }) => {
  const host = await visit(cluster.url, SMALL);
  const { link } = await host.send({ command: "host", game: "blocks", mode: "versus" });
  const guest = await visit(link, SMALL);
  await expect.poll(async () => (await online(guest))?.seat).toBe(2);
  await start([host, guest]);
  await pressUntilOver(host, "Space");
  expect(await expectOneReplay([host, guest])).toMatchObject({ mode: "versus", winner: 2 });
});

test("pages share one leaderboard, and recover by themselves when a node or the database fails", async ({
  cluster,
  visit,
}) => {
  const { url, nodes, database } = cluster;
  const [ada, bob] = [await visit(url, DESKTOP), await visit(url, DESKTOP)];
  await join(ada, "Ada");
  await join(bob, "Bob");
  await nodes[0].kill();
  await ada.scoreInTag(1);
  await expectText(ada, "Place 1 of 1");
  await nodes[0].start();
  await nodes[1].kill();
  await bob.scoreInTag(2);
  await expectText(bob, "Place 1 of 2");

  await database.stop({ crash: true });
  await ada.scoreInTag(3);
  await expectText(ada, "This run will be sent later.");
  await nodes[1].start();
  await database.start();
  await expectText(ada, "Place 1 of 2");
  await expect.poll(() => ada.rows("unsent")).toEqual([]);
  for (const node of nodes) expect(await entriesAt(node.url)).toEqual(["Ada 3", "Bob 2"]);
});
