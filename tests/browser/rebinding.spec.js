// Rebinding on keyboards that are not American.
import { expect, test } from "./fixtures.js";

for (const [layout, code, key, cap] of [
  ["AZERTY", "KeyQ", "a", "A"],
  ["Cyrillic", "KeyQ", "й", "Й"],
]) {
  test(`on ${layout} a key is bound by its place and named by its cap`, async ({
    arcade,
    page,
  }) => {
    const session = await page.context().newCDPSession(page);
    const press = async (character) => {
      for (const type of ["keyDown", "keyUp"]) {
        await session.send("Input.dispatchKeyEvent", { type, code, key: character });
      }
    };
    await arcade.open();
    await arcade.click("Settings", "Keys", "Flip", "Remove A", "Close", "Left", "Add a key");
    await press(key);
    await arcade.advance(0);
    await expect(arcade.button(`Remove ${cap}`)).toBeVisible();
    await expect.poll(async () => (await arcade.rows("settings")).length).toBe(3);

    await arcade.reload();
    await arcade.click("Play Blocks", "Pause");
    await expect(page.getByText(`Move, soft drop: Left Right Down ${cap}`)).toBeVisible();
    await arcade.start({ game: "blocks", mode: "zen", setup: { queue: "O" } });
    // The same place works after the player has switched layouts.
    for (const character of [key, "q"]) await press(character);
    expect((await arcade.state()).piece.cells[0][0]).toBe(2);
  });
}

test("Space and Enter can be bound from the keyboard, and a conflict is announced", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.click("Settings", "Keys", "Hold");
  await expect(arcade.button("Add a key")).toBeFocused();
  await arcade.keys("Enter");
  await arcade.keys("Space");
  await expect(arcade.notice("Also used for: Drop")).toBeVisible();
  await arcade.keys("Escape");
  await expect(page.getByRole("button", { name: /Conflict/ })).toHaveCount(2);
  await arcade.click("Reset these keys");
  await expect(page.getByRole("button", { name: /Conflict/ })).toHaveCount(0);
});
