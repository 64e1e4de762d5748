// The Blocks lab with a real keyboard, clipboard and address bar. tetris-fumen stands for the
// programs that players exchange positions with.
import { decoder, encoder, Field } from "tetris-fumen";
import { expect, PHONE, test } from "./fixtures.js";

const COMMENT = "開幕 <b>50%</b> 🎮";
const OPENER = encoder.encode([
  { field: Field.create("XXX____XXX"), comment: COMMENT },
  { operation: { type: "O", rotation: "spawn", x: 0, y: 1 } },
  { operation: { type: "I", rotation: "spawn", x: 4, y: 0 }, comment: "Then the I" },
]);

const handOver = (arcade, type, text) =>
  arcade.page.evaluate(
    ([kind, words]) => {
      const data = new DataTransfer();
      data.setData("text/plain", words);
      dispatchEvent(
        kind === "paste"
          ? new ClipboardEvent(kind, { clipboardData: data })
          : new DragEvent(kind, { dataTransfer: data }),
      );
    },
    [type, text],
  );

const box = (arcade, name) => arcade.frame.getByRole("textbox", { name, exact: true });

test("fumen opens by paste, drop and link, and its comment stays text", async ({ arcade }) => {
  await arcade.open();
  for (const way of ["paste", "drop"]) {
    await handOver(arcade, way, `https://example.org/fumen/?${OPENER}`);
    await arcade.expectToAppear(box(arcade, "Comment"));
    await expect(box(arcade, "Comment")).toHaveValue(COMMENT);
    await arcade.click("Close");
  }
  await handOver(arcade, "paste", OPENER.slice(0, -3));
  await arcade.expectNotice("page 3: it is incomplete");

  await arcade.page.goto(`${arcade.site}#fumen=${OPENER}`);
  await arcade.expectToAppear(box(arcade, "Comment"));
  await arcade.reload();
  await arcade.click("Next page", "Next page");
  await expect(box(arcade, "Comment")).toHaveValue("Then the I");
  await arcade.click("Play from here");
  await arcade.keys("Space");
  expect(await arcade.state()).toMatchObject({ mode: "custom", lines: 1, ranked: false });
});

test("a pasted fumen outlives a reload, and Back from a run finds the same page", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await handOver(arcade, "paste", `Try ${OPENER} and tell me`);
  await arcade.expectToAppear(box(arcade, "Comment"));
  await arcade.reload();
  await arcade.click("Next page", "Next page", "Play from here");
  await page.goBack();
  await arcade.expectToAppear(box(arcade, "Comment"));
  await expect(box(arcade, "Comment")).toHaveValue("Then the I");

  await arcade.click("Play from here");
  await arcade.keys("Space");
  await arcade.advance(1200);
  await arcade.reload();
  expect(await arcade.state()).toMatchObject({ mode: "custom", lines: 1 });
});

test("a typed queue is no shortcut, survives a reload, and goes out as fumen", async ({
  arcade,
}) => {
  await arcade.page.setViewportSize({ width: 1280, height: 720 });
  await arcade.open();
  await arcade.click("Blocks modes", "Custom", "Paint a board");
  await arcade.keys("ArrowDown", "KeyX");
  // T tries a level, Z undoes and S moves the cursor, unless they are typed.
  await box(arcade, "Queue").pressSequentially("[z]ts ioljt");
  await arcade.click("Share", "Position as fumen");
  const [page] = decoder.decode(await box(arcade, "Fumen").inputValue());
  expect(page.comment).toBe("#Q=[Z](T)SIOLJT");
  expect(page.field.at(5, 9)).toBe("X");

  await arcade.reload();
  await arcade.click("Levels", /^Play level/);
  await arcade.keys("Space");
  await arcade.advance(1200);
  await arcade.reload();
  expect(await arcade.state()).toMatchObject({ hold: "Z", next: "IOLJT", pieces: 1 });
});

test("the drill teaches after a fault, and a held arrow is one key", async ({ arcade }) => {
  await arcade.open();
  await arcade.start({ game: "blocks", mode: "finesse", seed: 1 });
  const codes = { left: "ArrowLeft", right: "ArrowRight", cw: "KeyX", ccw: "KeyZ" };
  const taught = [];
  for (let placed = 0; placed < 4; placed++) {
    await arcade.keys("KeyZ", "KeyX", "KeyZ", "KeyX", "KeyZ", "KeyX", "Space");
    const { keys } = (await arcade.state()).drill;
    for (const key of keys) {
      await arcade.page.keyboard.down(codes[key.replace("Wall", "")]);
      await arcade.advance(key.endsWith("Wall") ? 450 : 20);
      await arcade.page.keyboard.up(codes[key.replace("Wall", "")]);
    }
    await arcade.keys("Space");
    taught.push(...keys);
  }
  expect(await arcade.state()).toMatchObject({ faults: 4, drill: { placed: 4 } });
  expect(taught.join()).toContain("Wall");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a puzzle's T-spin is made with the buttons, and leads to the next", async ({ arcade }) => {
    await arcade.open("game=blocks&mode=puzzles&level=11");
    await arcade.tap("cw");
    await arcade.touch(1, "soft");
    await arcade.advance(700);
    await arcade.lift(1);
    // A newcomer may think for a while before the turn.
    await arcade.advance(3000);
    await arcade.tap("cw", "hard");
    await arcade.advance(1500);
    expect(await arcade.state()).toMatchObject({ status: "won", spin: "full", ranked: true });
    await arcade.click("Next level");
    expect(await arcade.state()).toMatchObject({ level: 12, status: "playing" });
  });
});
