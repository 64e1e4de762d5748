// The site, the server and the command line that are installed in CELLCADE_PREFIX play a match.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, PHONE } from "../browser/fixtures.js";
import { startServer } from "../browser/relay.js";
import { expectPhase, pressUntilOver, start } from "../browser/rooms.js";
import { test as base } from "../browser/visitors.js";

function installed(path) {
  const prefix = process.env.CELLCADE_PREFIX;
  if (!prefix) throw new Error("Set CELLCADE_PREFIX to the folder that has bin/ and share/.");
  return resolve(prefix, path);
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies
  relay: async ({}, use) => {
    const [program, site] = ["bin/cellcade-server", "share/cellcade"].map(installed);
    const server = await startServer({ program, site });
    await use({ server });
    await server.close();
  },
});

test("two browsers play a match to its end, and its replay verifies", async ({ visit, relay }) => {
  const host = await visit(relay.server.url);
  const { link } = await host.send({ command: "host", game: "blocks", mode: "versus" });
  const guest = await visit(link, PHONE);
  await start([host, guest]);
  await pressUntilOver(host, "Space");
  await expectPhase([guest], "over");

  const replay = await host.send({ command: "replay" });
  expect(await guest.send({ command: "replay" })).toBe(replay);
  const state = JSON.parse(execFileSync(installed("bin/cellcade"), ["verify", replay]));
  expect(state).toMatchObject({ mode: "versus", ranked: true, winner: 2 });
  await expect(guest.frame.getByRole("heading", { name: "You win", exact: true })).toBeVisible();
});
