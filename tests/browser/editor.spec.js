// The level editor, by mouse and by finger.
import { cli, expect, PHONE, SHADED, test } from "./fixtures.js";

async function centreOf(arcade, ...place) {
  const { x, y, width, height } = await arcade.cell(...place);
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(arcade, from, to, size) {
  const [start, end] = [
    await centreOf(arcade, ...from, ...size),
    await centreOf(arcade, ...to, ...size),
  ];
  await arcade.page.mouse.move(start.x, start.y);
  await arcade.page.mouse.down();
  await arcade.page.mouse.move(end.x, end.y);
  await arcade.page.mouse.up();
  await arcade.advance(0);
}

test("a maze is painted, named, tried, kept, and shared as a link and as a file", {
  tag: "@pixels",
}, async ({ arcade, page }) => {
  const name = "<i>迷宫</i> & co";
  await arcade.open();
  await arcade.click("Levels", "New level", "Snake maze");
  await arcade.advance(200);
  await drag(arcade, [0, 3], [18, 3], [19, 15]);
  await expect(page.getByText("Cannot be played yet: the snake cannot reach food")).toBeVisible();
  await arcade.click("Undo");
  await drag(arcade, [4, 3], [14, 3], [19, 15]);
  expect(
    (await arcade.picture()).count("#9ca3b8", await arcade.cell(9, 3, 19, 15), SHADED),
  ).toBeGreaterThan(100);
  await arcade.click("Details");
  await page.getByRole("textbox", { name: "Name" }).fill("");
  await page.keyboard.type(name);
  await arcade.keys("Escape");
  await arcade.click("Try");
  await arcade.keys("ArrowUp");
  await arcade.advance(3500);
  expect(await arcade.state()).toMatchObject({
    status: "lost",
    body: expect.arrayContaining([[9, 4]]),
    ranked: false,
  });

  await arcade.open();
  await arcade.click("Levels", `Edit level ${name}`, "Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const file = await arcade.download("Save file");
  const level = cli(["level", link]);
  expect(level).toMatchObject({ name, game: "snake", mode: "maze" });
  expect(level.setup.board[3]).toBe("....###########....");
  expect(cli(["level", file.path])).toEqual(level);
  const friend = await arcade.tab(`#${link.split("#")[1]}!`);
  expect(await friend.state()).toMatchObject({ mode: "maze", ranked: false });
  await expect(friend.page.getByText(name, { exact: true })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [noun, size, expected] of [
    ["Bricks wall", [13, 24], { mode: "campaign", bricks: 7 }],
    ["Tag arena", [17, 13], { mode: "match", width: 17 }],
    ["Classic Tag field", [80, 50], { mode: "cga", width: 320 }],
  ]) {
    test(`a finger paints a ${noun}`, async ({ arcade }) => {
      await arcade.open();
      for (const name of ["Levels", "New level", noun]) await arcade.tap(arcade.button(name));
      await arcade.touch(1, await centreOf(arcade, 3, 5, ...size));
      await arcade.touch(1, await centreOf(arcade, 9, 5, ...size));
      await arcade.lift(1);
      await arcade.advance(0);
      await arcade.tap(arcade.button("Try"));
      expect(await arcade.state()).toMatchObject({ ...expected, ranked: false });
      const [{ level }] = await arcade.rows("levels");
      expect(level.split("\n")[4 + 5]).toMatch(/^\.{3}#{7}\.+$/);
    });
  }
});

test("a level file opens however it was saved, and a fault names its line", async ({ arcade }) => {
  const typed = "\ufeff\r\nCellcade-Level 1 Tag \r\n\r\np.....  \r\n..##\r\n.....c\r\n\r\n";
  await arcade.open();
  await arcade.click("Levels");
  await arcade.upload("Open a file", typed.replace("##", "#x"));
  await expect(arcade.notice('line 5: "X" in column 4')).toBeVisible();
  await arcade.upload("Open a file", Buffer.alloc(8 * 1024 * 1024 + 1, "#"));
  await expect(arcade.notice("larger than the limit of 8 MB")).toBeVisible();
  await arcade.upload("Open a file", Buffer.from(typed, "utf16le").swap16());
  await expect(arcade.button("Start")).toBeVisible();
  expect(await arcade.state()).toMatchObject({ mode: "match", width: 6, height: 3 });
});

test("a name in Hebrew reads from the right, with its ! at the left", async ({ arcade, page }) => {
  await arcade.open();
  await arcade.click("Levels", "New level", "Snake maze", "Details");
  const field = page.getByRole("textbox", { name: "Name" });
  await field.fill("מבוך שלי!");
  await expect(field).toHaveCSS("direction", "rtl");
  await arcade.open();
  await arcade.click("Levels");
  await expect(page.getByText("מבוך שלי!", { exact: true })).toHaveCSS("direction", "rtl");
});
