// Watching, sharing and racing runs.
import { readFileSync } from "node:fs";
import { cli, expect, ofTheRun, PHONE, test } from "./fixtures.js";

const stored = (name) => JSON.parse(readFileSync(`tests/replays/${name}.json`, "utf8"));

async function playBlocks(arcade) {
  await arcade.open("game=blocks&mode=marathon&seed=7");
  await arcade.send({ command: "resume" });
  while ((await arcade.state()).status === "playing") {
    await arcade.keys("ArrowLeft", "KeyX", "Space");
    await arcade.skip(230);
  }
  await arcade.advance(400);
  return ofTheRun(await arcade.state());
}

test("a copied link and a saved file verify natively and open for somebody else", async ({
  arcade,
  page,
  browser,
}) => {
  // As Safari does, this clipboard refuses any call made after the gesture's event.
  await page.addInitScript(() => {
    navigator.clipboard.writeText = async (text) => {
      if (!window.event?.isTrusted) throw new DOMException("late", "NotAllowedError");
      window.copied = text;
    };
    navigator.share = async ({ url }) => {
      if (window.event?.isTrusted) window.sent = url;
    };
  });
  const state = await playBlocks(arcade);
  await arcade.click("Share", "Copy");
  await expect(arcade.notice("Copied.")).toBeVisible();
  await arcade.click("Send");
  const [message, link] = await page.evaluate(() => [window.copied, window.sent]);
  expect(message).toBe(
    `Cellcade · Blocks · Marathon\nScore: ${state.score}\nCan you beat it?\n${link}`,
  );
  expect(cli(["verify", link])).toEqual(state);
  const file = await arcade.download("Save file");
  expect(cli(["verify", file.path])).toEqual(state);

  const friend = new arcade.constructor(await browser.newPage(), arcade.site);
  await friend.open(`#${link.split(/[#&]/)[1]}).`);
  await friend.advance(state.time + 100);
  expect(await friend.state()).toMatchObject({ ...state, watching: true, ranked: false });
  await friend.click("Close", "Records", "Files");
  expect(friend.page.url()).not.toContain("#");
  await friend.upload("Import", Buffer.from(`\ufeff\r\n${file.text}\r\n`, "utf16le"));
  await friend.click("Beat this", "Start");
  expect(await friend.state()).toMatchObject({ seed: 7, ranked: true, watching: false });
  await friend.page.close();
});

test("with no clipboard, the link is selected for copying by hand", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    document.execCommand = () => false;
  });
  await arcade.open();
  await arcade.scoreInTag(1);
  await arcade.click("Share", "Copy");
  await expect(arcade.notice("copy it by hand")).toBeVisible();
  const box = page.getByRole("textbox", { name: "Message" });
  await expect(box).toBeFocused();
  const selected = await box.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd));
  expect(cli(["verify", selected])).toMatchObject({ score: 1 });
});

test("a link that was cut short says so, and a whole one opens in the same page", async ({
  arcade,
  page,
}) => {
  const { replay } = stored("snake-garden");
  await arcade.open(`#replay=${replay.slice(0, -9)}`);
  await expect(arcade.notice("it is incomplete")).toBeVisible();
  await page.goto(`${arcade.site}?#replay=${replay.slice(0, 40)} > ${replay.slice(40)}`);
  await expect.poll(() => arcade.state()).toMatchObject({ watching: true });
  await expect(arcade.button("Take over")).toBeVisible();
});

test("the viewer scrubs, steps and changes speed, and hands over as practice", async ({
  arcade,
  page,
}) => {
  const { replay, seed } = stored("bricks-campaign");
  await page.setViewportSize({ width: 1000, height: 560 });
  await arcade.open();
  expect(await arcade.send({ command: "replay", load: replay })).toMatchObject({
    seed,
    time: 0,
    watching: true,
  });
  await page.getByRole("slider", { name: "Speed" }).fill("25");
  await arcade.advance(400);
  await arcade.click("Pause");
  expect(await arcade.state()).toMatchObject({ time: 100, paused: true });
  await page.getByRole("slider", { name: "Position" }).fill("15000");
  const there = await arcade.state();
  await arcade.click("Step forward", "Step forward", "Step back", "Step back");
  expect(await arcade.state()).toEqual(there);
  await arcade.click("Take over");
  expect(await arcade.state()).toEqual({
    ...there,
    marks: ["scripted", "takenOver"],
    watching: false,
    speed: 100,
  });
  await arcade.advance(1200);
  expect(cli(["verify", await arcade.send({ command: "replay" })])).toMatchObject({ time: 15200 });
  await expect(arcade.send({ command: "replay", load: "cc1.A" })).rejects.toThrow("incomplete");
});

test("a long replay shows its progress while the page keeps drawing", async ({ arcade, page }) => {
  const { replay } = cli(["run", "--replay"], { game: "blocks", mode: "zen", until: 86_000_000 });
  await arcade.open("", { realTime: true });
  await page.evaluate((load) => {
    window.percents = new Set();
    new MutationObserver((changes) => {
      for (const { target } of changes) window.percents.add(target.ariaValueNow);
    }).observe(document, { subtree: true, attributeFilter: ["aria-valuenow"] });
    window.cellcade.send({ command: "replay", load });
  }, replay);
  await expect(arcade.button("Take over")).toBeVisible({ timeout: 150_000 });
  expect(await page.evaluate(() => window.percents.size)).toBeGreaterThan(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a mistake is rewound as practice, and the best is raced as a ghost", async ({
    arcade,
    page,
  }) => {
    await arcade.open();
    await arcade.scoreInTag(4);
    await arcade.tap(arcade.button("Rewind"));
    expect(await arcade.state()).toMatchObject({ status: "playing", time: 1001, ranked: false });
    for (const name of ["Pause", "Leave", "Tag modes", "CGA", "New run", "Race best"])
      await arcade.tap(arcade.widget(name));
    await arcade.expectToAppear(page.getByText("Race the ghost and beat 4."));
    await arcade.tap(arcade.button("Start"));
    await arcade.advance(2000);
    await expect(page.getByText("Ghost 2")).toBeVisible();
    expect(await arcade.state()).toMatchObject({ ranked: true });
  });
});
