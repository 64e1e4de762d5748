// Rooms in real time: separate browsers, the real server, and 150 ms from one player to another.
import { existsSync, readFileSync } from "node:fs";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { SERVER } from "../server/processes.js";
import { cli, expect, PHONE } from "./fixtures.js";
import { expectOneReplay, expectPhase, online, pressUntilOver, start } from "./rooms.js";
import { SMALL, serveStaticSite, test } from "./visitors.js";

test.skip(!existsSync(SERVER), "The server could not be built.");

// Several pages play at once in each test, so the tests take turns.
test.describe.configure({ mode: "default", timeout: 400_000 });

for (const { game, mode, key, button } of [
  { game: "blocks", mode: "versus", key: "Space", button: "left" },
  { game: "snake", mode: "duel", key: "ArrowLeft", button: "left" },
  { game: "tag", mode: "match", key: "ArrowRight", button: "dash" },
]) {
  test(`a desktop and a phone play ${game} ${mode} to its end while a third watches`, async ({
    visit,
  }) => {
    const host = await visit();
    const { link } = await host.send({ command: "host", game, mode });
    // A match of Tag lasts for 90 seconds of game time.
    if (game === "tag") await host.click(/^Speed/, "2×");
    const phone = await visit(link, PHONE);
    await expect.poll(async () => (await online(phone))?.seat).toBe(2);
    const watcher = await visit(link);
    await start([host, phone]);
    expect(await online(watcher)).toMatchObject({ seat: null });
    expect((await online(host)).ping).toBeGreaterThanOrEqual(150);

    await phone.control(button).waitFor();
    await phone.touch(1, button);
    await phone.lift(1);
    if (game !== "snake") {
      await phone.reload();
      await expectPhase([phone, host], "playing");
      expect(await online(phone)).toMatchObject({ seat: 2 });
    }
    await phone.frame.evaluate(() => {
      window.cellcade.addEventListener("end", ({ detail }) => Object.assign(window, { detail }));
    });
    await pressUntilOver(host, key);

    const final = await expectOneReplay([host, phone, watcher]);
    expect(cli(["verify", await phone.frame.evaluate(() => window.detail.replay)])).toEqual(final);
    expect(final).toMatchObject({ game, mode, ranked: true });
    const [winner, loser] = final.winner === 1 ? [host, phone] : [phone, host];
    const heading = (arcade, name) => arcade.frame.getByRole("heading", { name, exact: true });
    await expect(heading(winner, final.winner ? "You win" : "A draw")).toBeVisible();
    await expect(heading(loser, final.winner ? "You lose" : "A draw")).toBeVisible();
    await expect.poll(async () => (await phone.state()).winner).toBe(final.winner);

    for (const player of [host, phone]) await player.click("Rematch");
    await expectPhase([host, phone, watcher], "playing");
    expect((await host.state()).seed).not.toBe(final.seed);
  });
}

test("four finish a race on one seed", async ({ visit }) => {
  const racers = [await visit()];
  const { link } = await racers[0].send({ command: "host", game: "blocks", mode: "ultra" });
  for (const options of [PHONE, SMALL, SMALL]) racers.push(await visit(link, options));
  await start(racers);
  await Promise.all(racers.map((racer) => pressUntilOver(racer, "Space")));
  const states = await Promise.all(racers.map((racer) => racer.state()));
  expect(new Set(states.map(({ seed }) => seed)).size).toBe(1);
  for (const [index, racer] of racers.entries()) {
    expect(states[index]).toMatchObject({ status: "lost", ranked: true });
    // Every racer has every other's score.
    for (const { score } of states) await expect(racer.dialog("Result")).toContainText(`${score}`);
  }
});

test("a frame on another site joins by code, and comes back after a cut and a reload", async ({
  visit,
  relay,
  servers,
}) => {
  const host = await visit(relay.server.url);
  await host.click("Invite");
  await expectPhase([host], "waiting");
  const { room } = await online(host);
  expect(host.page.url()).toBe(`${relay.server.url}#room=${room}`);

  const framed = await visit(`${servers.host}host.html?src=${relay.proxy.url}`);
  await framed.click("Play a friend", "Join");
  await framed.frame.getByRole("textbox", { name: "Room code" }).fill(room.toLowerCase());
  await start([host, framed]);

  relay.proxy.cut();
  await expect(host.notice("Your rival is away")).toBeVisible();
  await expect(framed.notice("Reconnecting")).toBeVisible();
  relay.proxy.cut(false);
  await expectPhase([host, framed], "playing");
  await Promise.all([
    framed.frame.waitForNavigation(),
    framed.frame.evaluate(() => location.reload()),
  ]);
  await framed.loaded();
  await expectPhase([framed, host], "playing");
  await pressUntilOver(host, "Space");
  expect(await expectOneReplay([host, framed])).toMatchObject({ winner: 2 });
});

test("a static site is pointed at a server, and is told when that restarts or is down", async ({
  visit,
  relay,
}) => {
  const site = await serveStaticSite(relay.server.url);
  try {
    const host = await visit(site.url);
    await expect(host.send({ command: "join", room: "ABCD2345" })).rejects.toThrow(/no such room/);
    const { room, link } = await host.send({ command: "host", game: "snake", mode: "duel" });
    expect(link).toBe(`${site.url}#room=${room}`);

    await relay.server.stop("SIGKILL");
    await expect(host.notice("Reconnecting")).toBeVisible();
    await relay.server.start();
    await expect(host.notice("The room is gone")).toBeVisible();
    await host.click("New room");
    await expect(host.notice("Waiting for a friend")).toBeVisible();

    await relay.server.stop();
    await expect(host.notice("The server has stopped")).toBeVisible();
    await host.click("New room");
    await expect(host.notice("The server does not answer")).toBeVisible();
    await host.click("Leave", "Play Snake");
    expect(host.page.url()).not.toContain("#room");
  } finally {
    site.close();
  }
});

test("the lobby's QR code holds its link, and the room's screens pass axe", {
  tag: "@pixels",
}, async ({ visit }) => {
  const host = await visit(undefined, { ...PHONE, reducedMotion: "reduce" });
  const { link } = await host.send({ command: "host" });
  const image = host.frame.getByRole("img", { name: "QR code of the link" });
  const { data, width, height } = PNG.sync.read(await image.screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height)?.data).toBe(link);

  await host.frame.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
  const violations = () =>
    host.frame.evaluate(async () => {
      const rules = { "color-contrast": { enabled: false } };
      return (await window.axe.run({ rules })).violations.map(({ id }) => id);
    });
  expect(await violations()).toEqual([]);
  const guest = await visit(link, { viewport: { width: 320, height: 400 } });
  await start([host, guest]);
  expect(await violations()).toEqual([]);
  await host.send({ command: "leave" });
  expect(await host.state()).toBeNull();
});
