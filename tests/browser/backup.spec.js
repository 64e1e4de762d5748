// Export and import.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

// This file stands for what players have exported, and is never made again.
const SAMPLE = readFileSync("tests/stored/export-1.txt", "utf8");
const WHOLE = "Imported 2 runs, 1 level and 1 setting.";

async function openFiles(arcade) {
  await arcade.open();
  await arcade.click("Records", "Files");
}

const upperKeys = (text) => text.replace(/^\w+|"\w+":/gm, (word) => word.toUpperCase());

for (const [form, bytes] of Object.entries({
  "as it was written": SAMPLE,
  "with a BOM, CRLF and blank lines": `\ufeff\r\n${SAMPLE.replaceAll("\n", "  \r\n\r\n")}`,
  "as UTF-16": Buffer.from(`\ufeff${SAMPLE}`, "utf16le"),
  "with keys in capitals": upperKeys(SAMPLE),
})) {
  test(`an export ${form} comes out again the same`, async ({ arcade }) => {
    await openFiles(arcade);
    await arcade.upload("Import", bytes);
    await expect(arcade.notice(WHOLE)).toBeVisible();
    await arcade.reload();
    await arcade.click("Records", "Files");
    expect((await arcade.download("Export")).text).toBe(SAMPLE);
  });
}

test("import merges, adds nothing twice, and brings the unfinished run", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.scoreInTag(4);
  await arcade.send({ command: "set", speed: 125 });
  await arcade.click("Games", "Records", "Files");
  await arcade.upload("Import", SAMPLE);
  await expect(arcade.notice("Imported 2 runs, 1 level and 0 settings.")).toBeVisible();
  await arcade.upload("Import", SAMPLE);
  await expect(arcade.notice("Imported 0 runs, 0 levels")).toBeVisible();
  await arcade.click("Close", "Continue Blocks");
  expect(await arcade.state()).toMatchObject({ time: 12000, pieces: 3, speed: 125 });
  await arcade.click("Pause", "Leave", "Tag modes", "CGA");
  await expect(page.getByText("Best 4").first()).toBeVisible();
});

test("a fault is named with its line, and the rest is imported", async ({ arcade }) => {
  await openFiles(arcade);
  const lines = SAMPLE.split("\n");
  const withThird = (line) => [...lines.slice(0, 2), line, ...lines.slice(2)].join("\n");
  for (const [text, message] of [
    [SAMPLE.replace("export 1", "export 2"), "line 1: its version needs a newer Cellcade"],
    [
      withThird('settings {"id":"a","version":1,"value":"1","Value":"2"}'),
      `${WHOLE} Skipped line 3: Value: is given twice.`,
    ],
    [withThird(`records {"a":${"[".repeat(99)}`), "line 3: the JSON is nested more than 16 levels"],
    [SAMPLE.slice(0, -20), "The file is incomplete"],
    [withThird('records {"id":"n","version":2,"New":true}'), "Imported 1 run,"],
  ]) {
    await arcade.upload("Import", text);
    await expect(arcade.notice(message)).toBeVisible();
  }
  expect(await arcade.rows("records")).toContainEqual({ id: "n", version: 2, New: true });
});

test("what follows the end, such as a mail's signature, is no fault", async ({ arcade }) => {
  await openFiles(arcade);
  await arcade.upload("Import", `${SAMPLE}\n-- \nSent from my phone\n`);
  await expect(arcade.notice("Imported")).toHaveText(WHOLE);
});

test("a file in Windows-1252 is refused by name, and nothing of it is stored", async ({
  arcade,
}) => {
  await openFiles(arcade);
  for (const text of [SAMPLE, readFileSync("tests/stored/level-1.txt", "utf8")]) {
    await arcade.upload(
      "Import",
      Buffer.from(text.replace(/name: [^\\\n]*/, "name: Café"), "latin1"),
    );
    await expect(arcade.notice("it is not UTF-8")).toBeVisible();
    await arcade.click("Dismiss");
  }
  expect(await arcade.rows("levels")).toEqual([]);
});
