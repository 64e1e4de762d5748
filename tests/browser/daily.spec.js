// The day's challenge, the streak, and dates.
import { expect, test } from "./fixtures.js";

// Day 20815 since 1970, on which the challenge is a game of Tag. Blocks follows. Both days have
// passed, so no new game changes them.
const TAG_DAY = "2026-12-28T23:59:58Z";
const BLOCKS_DAY = "2026-12-29T00:00:01Z";
const LATER_DAY = "2027-01-03T12:00Z";

const streak = (page) => page.getByRole("heading", { name: "streak" });

async function finishTheChallenge(arcade) {
  await arcade.click("Play today's challenge");
  const { seed } = await arcade.send({ command: "resume" });
  await arcade.send({ command: "set", speed: 400 });
  while ((await arcade.state()).status === "playing") {
    await arcade.keys("Space");
    await arcade.advance(1000);
  }
  await arcade.advance(1000);
  await arcade.click("Games");
  return seed;
}

test("finishing each day's challenge makes a streak", async ({ arcade, page }) => {
  await arcade.setDate(TAG_DAY);
  await arcade.open();
  expect(await finishTheChallenge(arcade)).toBe(20815);
  await arcade.setDate(BLOCKS_DAY);
  await arcade.reload();
  expect(await finishTheChallenge(arcade)).toBe(20816);
  await expect(streak(page)).toHaveText(/2-day streak/);
});

test("neither another mode on the day's seed nor a challenge that is left counts", async ({
  arcade,
  page,
}) => {
  await arcade.setDate(LATER_DAY);
  await arcade.open("game=tag&mode=cga&seed=daily");
  expect(await arcade.send({ command: "resume" })).toMatchObject({ seed: 20821 });
  await arcade.advance(1000);
  await arcade.keys("KeyQ");
  await arcade.advance(400);
  await arcade.click("Games");
  await expect(streak(page)).toHaveCount(0);
  await arcade.click("Play today's challenge");
  await arcade.keys("ArrowUp");
  await arcade.advance(1000);
  expect(await arcade.state()).toMatchObject({ time: 1000, paused: false });
  await arcade.click("Pause", "Leave");
  await expect(streak(page)).toHaveCount(0);
});

test("at midnight UTC, a resting home screen moves on to the new challenge", async ({
  arcade,
  page,
}) => {
  await arcade.setDate(TAG_DAY);
  await arcade.open();
  await arcade.advance(6000);
  await expect(page.getByText(/^Tag · /)).toBeVisible();
  await arcade.setDate(BLOCKS_DAY);
  await expect(page.getByText(/^Blocks: /)).toBeVisible();
});

test("so do the challenge's start card and seed=daily, but not a run that has begun", async ({
  arcade,
}) => {
  await arcade.setDate(TAG_DAY);
  await arcade.open();
  await arcade.click("Play today's challenge");
  await arcade.setDate(BLOCKS_DAY);
  await expect.poll(() => arcade.state()).toMatchObject({ game: "blocks", seed: 20816 });

  await arcade.open("game=tag&mode=cga&seed=daily");
  await arcade.click("Start");
  await arcade.setDate(LATER_DAY);
  await arcade.advance(1000);
  expect(await arcade.state()).toMatchObject({ seed: 20816, time: 1000 });
  await arcade.keys("KeyR");
  expect(await arcade.state()).toMatchObject({ mode: "cga", seed: 20821 });
});

test.describe("in Berlin", () => {
  test.use({ timezoneId: "Europe/Berlin" });

  test("a winter's run keeps its time of day in summer", async ({ arcade, page }) => {
    await page.clock.setSystemTime("2027-01-15T22:30Z");
    await arcade.open("", { realTime: true });
    await arcade.start({ game: "tag", mode: "cga", inputs: [[1000, "end"]], until: 1000 });
    await expect.poll(() => arcade.rows("records")).toHaveLength(1);
    await page.clock.setSystemTime("2027-07-15T12:00Z");
    await arcade.open("", { realTime: true });
    await arcade.click("Records", "Latest");
    await expect(page.getByRole("button", { name: "Jan 2027" })).toHaveText(/15 Jan 2027 23:30/);
  });
});
