// The page API over postMessage, from a parent of another origin.
import { cli, expect, test } from "./fixtures.js";

const ask = (page, command) => page.evaluate((it) => window.ask(it), command);
const events = (page) => page.evaluate(() => window.heard.flatMap(({ event }) => event ?? []));

for (const [name, attributes] of [
  ["a plain frame", {}],
  ["a sandbox that may not use gamepads", { sandbox: "allow-scripts", allow: "gamepad 'none'" }],
]) {
  test(`every command and event works in ${name}`, { tag: "@quick" }, async ({ arcade, page }) => {
    await arcade.embed("", attributes);
    const result = async (command) => {
      const reply = await ask(page, command);
      expect(reply).toMatchObject({ cellcade: 1, ok: true });
      return reply.result;
    };
    expect(await result({ command: "state" })).toBeNull();
    expect(await result({ command: "games" })).toEqual(cli(["games"]));
    await result({
      command: "set",
      speed: 200,
      sound: "off",
      theme: "light",
      lang: "ru",
      controls: "on",
    });
    expect(await result({ command: "start", game: "tag", mode: "cga" })).toMatchObject({
      speed: 200,
      paused: false,
    });
    await arcade.advance(600);
    await arcade.expectToAppear(arcade.control("pause").filter({ hasText: "Пауза" }));
    expect(await result({ command: "pause" })).toMatchObject({ paused: true, time: 1200 });
    expect(await result({ command: "resume" })).toMatchObject({ paused: false });
    expect(await result({ command: "input", control: "end" })).toMatchObject({
      status: "won",
      score: 1,
    });
    expect(await events(page)).toEqual(["ready", "start", "score", "pause", "resume", "end"]);
    expect(await page.evaluate(() => window.heard.at(-2))).toMatchObject({
      cellcade: 1,
      event: "end",
      state: { status: "won" },
    });
    const load = await result({ command: "replay" });
    expect(cli(["verify", load])).toMatchObject({ score: 1 });
    expect(await result({ command: "replay", load })).toMatchObject({ watching: true });
    expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
  });
}

test("a bad command gets an error and changes nothing, and a parent's settings are not stored", async ({
  arcade,
  page,
}) => {
  await arcade.embedOnSameSite("game=snake");
  await ask(page, { command: "set", speed: 50 });
  const before = await arcade.state();
  for (const [command, error] of [
    [{ command: "fly" }, /^command: "fly" is not one of/],
    [{}, /^command: /],
    [{ command: "start", game: "chess" }, /^game: "chess" is not a game/],
    [{ command: "set", speed: 100, theme: "sepia" }, /^theme: "sepia" is not/],
    [{ command: "input", control: "jump" }, /^control: "jump" is not a control/],
    [{ command: "replay", load: "cc1.AA" }, /incomplete/],
    [{ command: "start", game: "tag", seed: 1n }, /BigInt/],
  ]) {
    expect(await ask(page, command)).toMatchObject({
      ok: false,
      error: expect.stringMatching(error),
    });
  }
  expect(await arcade.state()).toEqual({ ...before, speed: 50 });
  expect(await arcade.rows("settings")).toEqual([]);
});

test("messages from any window but the parent are ignored", async ({ arcade, page }) => {
  await arcade.embed();
  const start = { cellcade: 1, id: "other", command: "start", game: "tag" };
  await page.evaluate(() => document.body.append(document.createElement("iframe")));
  await page.frames()[2].evaluate((message) => parent.frames[0].postMessage(message, "*"), start);
  await arcade.frame.evaluate((message) => postMessage(message, "*"), start);
  await page.evaluate((message) => {
    for (const noise of [null, "start", { ...message, cellcade: 2 }])
      frames[0].postMessage(noise, "*");
  }, start);
  expect(await ask(page, { command: "state" })).toMatchObject({ ok: true, result: null });

  await arcade.open();
  await page.evaluate((message) => postMessage(message, "*"), start);
  expect(await arcade.state()).toBeNull();
});

test("off screen it pauses and draws nothing, and it never touches the host's history", async ({
  arcade,
  page,
}) => {
  await arcade.embed();
  const entries = await page.evaluate(() => history.length);
  await arcade.click("Play Tag", "Start");
  await arcade.advance(1500);
  await page.evaluate(() => scrollTo(0, 2000));
  await expect.poll(() => events(page)).toContain("pause");
  await arcade.advance(0);
  expect(await arcade.frame.evaluate(() => window.testClock.looping())).toBe(false);
  await page.evaluate(() => scrollTo(0, 0));
  await arcade.click("Leave");
  expect(await page.evaluate(() => history.length)).toBe(entries);
  expect(arcade.frame.url()).toBe(`${arcade.site}?`);
});

test("it offers a tab of its own, or says that it may not open one", async ({ arcade, page }) => {
  await arcade.embed("game=snake&mode=wrap&menu=off&theme=light");
  await arcade.send({ command: "pause" });
  const opened = page.context().waitForEvent("page");
  await arcade.button("Open in a new tab").click();
  await expect(await opened).toHaveURL(`${arcade.site}?game=snake&mode=wrap&theme=light`);
  await arcade.embed("game=snake", { sandbox: "allow-scripts" });
  await arcade.send({ command: "pause" });
  await arcade.click("Dismiss", "Open in a new tab");
  await expect(arcade.notice("may not open a new tab")).toBeVisible();
});
