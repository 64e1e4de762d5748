// Medals and awards across tabs and imports, challenges between two people, and the picture.
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { expect, PHONE, test } from "./fixtures.js";

const earned = async (arcade) =>
  (await arcade.rows("settings"))
    .map(({ id }) => id)
    .filter((id) => /^earned\.(?!taught)/.test(id));

/** A page in a browser profile of its own. */
async function somebodyElse(arcade, browser, query, options) {
  const other = new arcade.constructor(await browser.newPage(options), arcade.site);
  await other.open(query);
  return other;
}

/** Steers the snake round a square with the arrow keys, which earns Dizzy. */
async function goRound(arcade) {
  for (let turn = 0; turn < 14; turn++) {
    await arcade.keys(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"][turn % 4]);
    await arcade.advance(400);
  }
}

test("an award is announced, unlocks a look by keyboard, and is still there after a reload", {
  tag: "@quick",
}, async ({ arcade, page }) => {
  await arcade.open("game=snake&seed=1");
  await goRound(arcade);
  await expect(page.locator("[aria-live]")).toContainText("Award: Dizzy");
  const [words, field] = [
    await page.locator(".twin", { hasText: "Award: Dizzy" }).boundingBox(),
    await arcade.field(),
  ];
  expect(words.x >= field.x + field.width || words.x + words.width <= field.x).toBe(true);
  await arcade.advance(6000);
  await expect(arcade.dialog("Result")).toContainText("New look: Lagoon");

  await arcade.open();
  await arcade.button("Awards").focus();
  await arcade.keys("Enter");
  for (const name of ["Snake", "Lagoon"]) {
    const target = arcade.widget(name);
    await target.focus();
    await arcade.keys("Space");
  }
  await expect(page.getByText(/^Dizzy, Earned/)).toHaveCount(1);
  await expect(page.getByRole("radio", { name: "Midnight, Needs 4 awards" })).toBeDisabled();
  await arcade.reload();
  await arcade.click("Awards", "Snake");
  await expect(page.getByRole("radio", { name: "Lagoon" })).toBeChecked();
});

test("a second tab hears of an award, and does not earn it again", async ({ arcade }) => {
  await arcade.open();
  const other = await arcade.tab("game=snake&seed=1");
  await goRound(other);
  await expect.poll(() => earned(other)).toEqual(["earned.award.snake.dizzy"]);
  await arcade.click("Awards", "Snake");
  await arcade.page.evaluate(() => dispatchEvent(new Event("focus")));
  await arcade.expectToAppear(arcade.page.getByRole("heading", { name: "1 of 13 awards" }));
  await arcade.click("Back", "Snake modes", "Wrap", "Play Wrap");
  await goRound(arcade);
  await expect(arcade.page.getByText("Award: Dizzy")).toHaveCount(0);
});

test("imports in both directions, and twice over, give both devices the same progress", async ({
  arcade,
  browser,
}) => {
  const facts = (...ids) => ids.map((id) => ({ id: `earned.${id}`, version: 1, value: "yes" }));
  await arcade.open();
  const other = await somebodyElse(arcade, browser, "");
  await arcade.rows(
    "settings",
    facts(
      "medal.snake.garden.gold",
      "star.bricks.campaign.1.1",
      "days.20800.0,0,0,0,0,0,0,0,0,0,0,0,900,70",
    ),
  );
  await other.rows(
    "settings",
    facts(
      "medal.snake.garden.bronze",
      "star.bricks.campaign.1.1",
      "star.bricks.campaign.1.3",
      "days.20800.0,0,0,0,0,0,0,0,0,0,0,0,2500,20,5",
    ),
  );
  for (const device of [arcade, other]) await device.reload();
  const files = [await other.export(), await arcade.export()];
  for (const [i, device] of [arcade, other].entries()) {
    for (let time = 0; time < 2; time++) await device.import(files[i]);
    await expect
      .poll(() => earned(device))
      .toEqual([
        "earned.days.20800.0,0,0,0,0,0,0,0,0,0,0,0,2500,70,5",
        "earned.medal.snake.garden.bronze",
        "earned.medal.snake.garden.gold",
        "earned.star.bricks.campaign.1.1",
        "earned.star.bricks.campaign.1.3",
      ]);
    await device.click("Records");
    await expect(device.page.locator("main")).toContainText(/3 of 20 medals.*2 of 90 stars/s);
  }
  await other.page.close();
});

test("a friend on a phone lands on the score, keeps it over a reload, and answers in one tap", async ({
  arcade,
  page,
  browser,
}) => {
  await arcade.open();
  await arcade.scoreInTag(2);
  await arcade.click("Share");
  const link = (await page.getByRole("textbox", { name: "Message" }).inputValue())
    .split("\n")
    .pop();

  const friend = await somebodyElse(arcade, browser, new URL(link).hash, PHONE);
  await friend.page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => {
      window.copied = text;
    };
  });
  await expect(friend.page.getByText("Score to beat: 2")).toBeVisible();
  await friend.click("Start");
  await friend.advance(3000);
  await friend.keys("KeyQ");
  await friend.advance(1200);
  await expect(friend.dialog("Result")).toContainText("You beat the ghost: 2.");
  await friend.click("Answer");
  expect(await friend.page.evaluate(() => window.copied)).toMatch(
    /Score: 3\nThat beats your 2\. Your turn!\n.*&challenge=1$/,
  );
  await friend.reload();
  await expect(friend.page.getByText("Score to beat: 2")).toBeVisible();
  await friend.page.close();
});

test("one tap saves a square picture of the result", { tag: "@pixels" }, async ({
  arcade,
  page,
}) => {
  await arcade.open("game=snake&seed=1");
  await arcade.keys("ArrowUp");
  await arcade.advance(6000);
  const saved = page.waitForEvent("download");
  await arcade.click("Picture");
  await arcade.advance(400);
  const file = await saved;
  expect(file.suggestedFilename()).toBe("cellcade-snake-garden.png");
  const png = PNG.sync.read(readFileSync(await file.path()));
  const card = await page.getByRole("img", { name: /^Snake · Garden, 3/ }).boundingBox();
  expect([png.width, png.height]).toEqual([card.width, card.width]);
  const screen = await arcade.picture();
  for (const [x, y] of [
    [2, 2],
    [png.width / 2, 150],
    [40, png.height - 70],
  ]) {
    const at = (Math.floor(y) * png.width + Math.floor(x)) * 4;
    expect(`#${png.data.subarray(at, at + 3).toString("hex")}`).toBe(
      screen.pixel(card.x + x, card.y + y),
    );
  }
  await arcade.expectNotice("on its way");
});
