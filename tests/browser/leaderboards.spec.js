// Leaderboards from end to end: separate browsers and the real server.
import { existsSync, readFileSync } from "node:fs";
import { SERVER } from "../server/processes.js";
import { expect, PHONE } from "./fixtures.js";
import { agree, DESKTOP, entriesAt, expectText, join } from "./members.js";
import { Monkey } from "./monkey.js";
import { serveStaticSite, test } from "./visitors.js";

test.skip(!existsSync(SERVER), "The server could not be built.");

test("a finished run becomes a row on another player's screen, who watches it and races it", {
  tag: "@quick",
}, async ({ visit, relay: { server } }) => {
  const name = "<i>Ада</i> 龙";
  const ada = await visit(server.url, DESKTOP);
  const requests = [];
  ada.page.on("request", (request) => requests.push(request.url()));
  await ada.scoreInTag(2);
  await expectText(ada, "See who leads");
  expect(requests.filter((url) => url.includes("/api/"))).toEqual([]);
  await ada.click("Leaderboard");
  await expectText(ada, "Nobody is here yet");
  await ada.click("Join the leaderboards");
  await agree(ada, name);
  await expectText(ada, "Place 1 of 1");

  const bob = await visit(server.url, { ...PHONE, testClock: true });
  await join(bob, "Bob");
  await bob.click("Tag modes", "CGA");
  await expectText(bob, name);
  await expect(bob.frame.locator("i", { hasText: "Ада" })).toHaveCount(0);
  await bob.click("Leaderboard", `Place 1, ${name}, 2`, "Watch");
  await expect.poll(async () => (await bob.state())?.watching).toBe(true);
  expect(await bob.send({ command: "replay" })).toBe(await ada.send({ command: "replay" }));
  await bob.click("Close", "Race");
  await expect.poll(async () => (await bob.state())?.watching).toBe(false);
  await bob.send({ command: "resume" });
  await bob.advance(3000);
  await bob.keys("KeyQ");
  await bob.advance(400);
  await expectText(bob, "You beat the ghost: 2.");
  await expectText(bob, "Place 1 of 2");

  await ada.click("Close", "Leaderboard");
  await expectText(ada, "Place 2 of 2");
  expect(await entriesAt(server.url)).toEqual(["Bob 3", `${name} 2`]);
});

test("a shared run has a short link, which works until its player removes their entries", async ({
  visit,
  relay: { server },
}) => {
  const site = await serveStaticSite(server.url);
  try {
    const ada = await visit(site.url, DESKTOP);
    await join(ada, "Ada");
    await ada.scoreInTag(2);
    await expectText(ada, "Place 1 of 1");
    await ada.click("Share");
    const link = (await ada.frame.getByRole("textbox").inputValue()).split("\n").at(-1);
    expect(link).toMatch(new RegExp(`^${site.url}#run=[a-z0-9]{10,12}&challenge=1$`));
    const friend = await visit(link, DESKTOP);
    await expectText(friend, "Score to beat: 2");

    await ada.click("Close", "Games", "Settings", "Leaderboards", "Remove my entries");
    await ada.click("Remove them");
    await expectText(ada, "Your entries are removed");
    expect(await entriesAt(server.url)).toEqual([]);
    await expectText(await visit(link, DESKTOP), "The server does not have this run.");

    await ada.scoreInTag(3);
    await ada.reload();
    expect(await ada.rows("unsent")).toEqual([]);
    expect(await entriesAt(server.url)).toEqual([]);
    expect((await ada.rows("records")).map(({ score }) => score).sort()).toEqual([2, 3]);
  } finally {
    site.close();
  }
});

test("an export makes another device the same player, and a new name reaches both", async ({
  visit,
  relay: { server },
}) => {
  const desk = await visit(server.url, DESKTOP);
  await join(desk, "Ada");
  await desk.scoreInTag(3);
  await expectText(desk, "Place 1 of 1");
  await desk.click("Games");
  const exported = await desk.export();

  const laptop = await visit(server.url, DESKTOP);
  await laptop.import(exported);
  await laptop.click("Settings", "Leaderboards");
  await laptop.frame.getByRole("textbox", { name: "Your name" }).fill("Countess");
  await laptop.click("Rename");
  await expect.poll(() => entriesAt(server.url)).toEqual(["Countess 3"]);
  await desk.scoreInTag(4);
  await expect.poll(() => entriesAt(server.url)).toEqual(["Countess 4"]);

  const bob = await visit(server.url, DESKTOP);
  await join(bob, "Bob");
  await bob.click("Records", "Files");
  await bob.upload("Import", exported);
  await expectText(bob, "The file is another player's");
  await bob.scoreInTag(2);
  await expect.poll(() => entriesAt(server.url)).toEqual(["Countess 4", "Bob 2"]);
});

test("a group has a leaderboard of its own, in a frame without storage too", async ({
  visit,
  relay: { server },
  arcade,
}) => {
  const pupil = await visit(`${server.url}?group=Class+7B`, DESKTOP);
  await join(pupil, "Ada");
  await pupil.scoreInTag(2);
  await pupil.reload();
  await pupil.scoreInTag(4);
  await expect.poll(() => entriesAt(server.url, "class 7b")).toEqual(["Ada 4"]);

  arcade.site = server.url;
  await arcade.embed("group=class+7b", { sandbox: "allow-scripts" });
  await arcade.page.locator("iframe").focus();
  await arcade.scoreInTag(3);
  await arcade.click("Leaderboard", "Join the leaderboards");
  await expectText(arcade, "only during this visit");
  await agree(arcade, "Bob");
  await expectText(arcade, "Place 2 of 2");
  expect(await entriesAt(server.url)).toEqual([]);
});

test("runs that were made offline are sent after a reload, once, by either of two tabs", async ({
  visit,
  relay: { server },
}) => {
  const ada = await visit(server.url, DESKTOP);
  await ada.page.context().route("**/api/**", (route) => route.abort());
  await join(ada, "Ada");
  for (const points of [1, 3, 2]) await ada.scoreInTag(points);
  await expectText(ada, "The server does not answer. This run will be sent later.");
  await ada.reload();
  await ada.tab();
  expect(await ada.rows("unsent")).toHaveLength(3);

  const statuses = [];
  ada.page.context().on("response", (response) => statuses.push(response.status()));
  await ada.page.context().unroute("**/api/**");
  await expect.poll(() => ada.rows("unsent"), { timeout: 90_000 }).toEqual([]);
  expect(await entriesAt(server.url)).toEqual(["Ada 3"]);
  expect(statuses.filter((status) => status === 201)).toHaveLength(3);
});

test("a second tab learns of joining when the player comes back to it", async ({
  visit,
  relay: { server },
}) => {
  const first = await visit(server.url, DESKTOP);
  const second = await first.tab();
  await join(first, "Ada");
  await second.page.evaluate(() => dispatchEvent(new Event("focus")));
  await second.click("Tag modes", "CGA");
  await expectText(second, "Nobody is here yet");
  await second.scoreInTag(3);
  await expect.poll(() => entriesAt(server.url)).toEqual(["Ada 3"]);
});

test("a refused run says why, is not sent again, and stays in the records", async ({
  visit,
  relay: { server },
}) => {
  const players = [await visit(server.url, DESKTOP), await visit(server.url, DESKTOP)];
  // On one seed and under the test clock, both play exactly the same run.
  for (const [index, words] of [
    "Place 1 of 1",
    "Another player has already sent this run.",
  ].entries()) {
    await join(players[index], `Player ${index + 1}`);
    await players[index].scoreInTag(3, 7);
    await expectText(players[index], words);
  }
  await expect.poll(() => players[1].rows("unsent")).toEqual([]);
  expect(await players[1].rows("records")).toMatchObject([{ score: 3, ranked: true }]);
  expect(await entriesAt(server.url)).toEqual(["Player 1 3"]);
});

for (const [trouble, words, answer] of [
  ["fails", "The server has a problem.", (route) => route.fulfill({ status: 502, body: "<html>" })],
  ["is a sign-in page", "The server has a problem.", (route) => route.fulfill({ body: "<html>" })],
  ["is busy", "The server is busy.", (route) => route.fulfill({ status: 429, json: {} })],
  ["hangs", "The server does not answer.", () => {}],
]) {
  test(`play goes on while the server ${trouble}, and the page recovers by itself`, async ({
    visit,
    relay: { server },
  }) => {
    const ada = await visit(server.url, DESKTOP);
    await join(ada, "Ada");
    await ada.page.route("**/api/**", answer);
    await ada.scoreInTag(3);
    await ada.scoreInTag(2);
    await expectText(ada, `${words} This run will be sent later.`);
    await ada.click("Share");
    expect(await ada.frame.getByRole("textbox").inputValue()).toContain("#replay=");
    await ada.click("Close");

    await ada.page.unroute("**/api/**");
    await expectText(ada, "Place 1 of 1");
    await expect.poll(() => entriesAt(server.url)).toEqual(["Ada 3"]);
  });
}

test("a run whose answer was lost is not doubled", async ({ visit, relay: { server } }) => {
  const ada = await visit(server.url, DESKTOP);
  await join(ada, "Ada");
  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  await ada.page.route("**/scores", loseAnswer, { times: 1 });
  const resent = ada.page.waitForResponse("**/scores");
  await ada.scoreInTag(3);
  expect((await resent).status()).toBe(200);
  await expectText(ada, "Place 1 of 1");
});

test("what version 3 has stored is the same player, whose waiting runs are sent", async ({
  visit,
  relay: { server },
  arcade,
}) => {
  const name = "Ада <b> 龙";
  arcade.site = server.url;
  await arcade.inherit(JSON.parse(readFileSync("tests/stored/database-3.json", "utf8")));
  await arcade.open();
  await expect.poll(() => entriesAt(server.url)).toEqual([`${name} 3`]);
  await expect.poll(() => entriesAt(server.url, "class 7b")).toEqual([`${name} 4`]);
  const exported = readFileSync("tests/stored/export-1-player.txt", "utf8");
  expect(await arcade.export()).toBe(exported);

  const other = await visit(server.url, DESKTOP);
  await other.import(exported);
  await other.click("Tag modes", "CGA");
  await expectText(other, "Place 1 of 1");
});

test("a monkey among the leaderboards", async ({ visit, relay: { server } }) => {
  const ada = await visit(server.url, { ...DESKTOP, hasTouch: true });
  const monkey = new Monkey(ada, 7919);
  await monkey.keepInWindow();
  await join(ada, "Ada");
  for (const [index, way] of [[], [/^Place 1/], [/^(Your name and|Join the)/]].entries()) {
    await ada.page.setViewportSize(DESKTOP.viewport);
    await ada.open("lang=en&speed=100", { realTime: true });
    await ada.scoreInTag(index + 1);
    await ada.click("Leaderboard", ...way);
    for (let step = 0; step < 20; step++) await monkey.act();
    await monkey.letGo();
    await expect(ada.page.locator("#failure")).toBeHidden();
  }
});
