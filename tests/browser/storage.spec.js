import { cli, expect, test } from "./fixtures.js";

const rows = (page, store) =>
  page.evaluate(async (name) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("cellcade:/some/arcade/"));
    return done(database.transaction(name).objectStore(name).getAll());
  }, store);

async function scoreInTag(page, points) {
  await page.keyboard.press("Enter");
  await page.evaluate((ms) => window.testClock.advance(ms), points * 1000);
  await page.keyboard.press("KeyQ");
}

test("the best score, the mode and the settings survive a reload", async ({ arcade, page }) => {
  await arcade.open();
  await arcade.button("Settings").click();
  await page.getByRole("radio", { name: "Buttons on" }).click();
  await page.getByRole("slider", { name: "Speed" }).fill("200");
  await arcade.button("Close").click();
  await arcade.button("Tag modes").click();
  await arcade.button("CGA").click();
  await expect(arcade.button("Start")).toBeVisible();
  await scoreInTag(page, 1);
  await expect.poll(() => rows(page, "replays")).toHaveLength(1);
  expect(cli(["verify", (await rows(page, "replays"))[0].replay])).toMatchObject({ score: 2 });

  await page.reload();
  await expect(page.getByText("Best 2")).toBeVisible();
  await arcade.button("Play Tag").click();
  expect(await arcade.state()).toMatchObject({ mode: "cga", speed: 200 });
  await expect(arcade.control("dash")).toBeVisible();
});

test("a lower score in a stale tab does not replace a higher one", async ({
  arcade,
  page,
  context,
}) => {
  await arcade.open("game=tag&mode=cga");
  const stale = new arcade.constructor(await context.newPage(), arcade.site);
  await stale.open("game=tag&mode=cga");
  await scoreInTag(page, 3);
  await expect.poll(() => rows(page, "records")).toHaveLength(1);
  await scoreInTag(stale.page, 1);
  await expect.poll(() => rows(page, "records")).toHaveLength(2);
  await page.reload();
  await expect(page.getByText("Best 3")).toBeVisible();
});

test("a setting in the URL is not stored", async ({ arcade, page }) => {
  await arcade.open("game=tag&mode=cga&speed=200&controls=on");
  await scoreInTag(page, 1);
  await expect.poll(() => rows(page, "records")).toHaveLength(1);
  expect(await rows(page, "settings")).toEqual([]);
});

test("when writing fails, play goes on and a notice says so", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await arcade.open("game=tag&mode=cga");
  await scoreInTag(page, 1);
  await arcade.advance(400);
  await expect(page.getByRole("alert").filter({ hasText: "only for this visit" })).toBeVisible();
  await expect(page.getByText("New best!")).toBeVisible();
});
