// The first release, really built and run, is replaced by this one under its own service worker.
import { readFileSync } from "node:fs";
import { cli, expect, ofTheRun } from "./fixtures.js";
import { keptBuilds, test } from "./site-copy.js";

const SAMPLE = JSON.parse(readFileSync("tests/stored/database-1.json", "utf8"));

test.use({ serviceWorkers: "allow" });

test("what the first release stored opens whole after an update, offline", async ({
  arcade,
  page,
  site,
}) => {
  test.skip(!process.env.CELLCADE_FULL, "only scripts/test --full builds the first release");
  site.deploy("build/release-7553ca0/dist");
  await arcade.inherit(SAMPLE);
  await arcade.setDate(new Date(SAMPLE.date + 3_600_000).toISOString());
  await arcade.open();
  await expect.poll(() => keptBuilds(page)).toHaveLength(1);
  await arcade.reload();
  expect(await arcade.send({ command: "games" })).toHaveLength(4);
  // On this seed the runner is caught after 4 points, and the stored speed makes it last 8 seconds.
  await arcade.scoreInTag(7, 5);
  const finished = await arcade.send({ command: "replay" });
  await arcade.start({ game: "snake", mode: "wrap", seed: 9 });
  await arcade.advance(600, 200);
  const { time } = await arcade.send({ command: "pause" });
  const isSaved = async () => (await arcade.rows("records")).some(({ seed }) => seed === 9);
  await expect.poll(isSaved).toBe(true);
  const rows = [];
  for (const store of Object.keys(SAMPLE.stores)) {
    for (const row of await arcade.rows(store)) rows.push(`${store} ${JSON.stringify(row)}`);
  }

  // The old worker finds the new one by itself, when the page is next loaded.
  site.deploy();
  await arcade.open();
  await expect.poll(() => keptBuilds(page), { timeout: 60_000 }).toHaveLength(2);
  site.goOffline();

  await arcade.open();
  expect(await arcade.send({ command: "games" })).toHaveLength(8);
  await expect(arcade.notice(/./)).toHaveCount(0);
  expect((await arcade.export()).split("\n")).toEqual(expect.arrayContaining(rows));
  await arcade.click("Records", "Latest", /^Mode: /, "Tag · CGA", /\b4, 0:08, /, "Watch");
  // The text is shorter now, because it leaves out the rules that are at their usual values.
  const watched = await arcade.send({ command: "replay" });
  expect(cli(["verify", watched])).toEqual(cli(["verify", finished]));
  await page.goto(`${site.url}snake/?mode=wrap`);
  await arcade.loaded();
  const resumed = await arcade.state();
  expect(resumed).toMatchObject({ seed: 9, time, paused: true });
  expect(cli(["verify", await arcade.send({ command: "replay" })])).toMatchObject(
    ofTheRun(resumed),
  );
});
