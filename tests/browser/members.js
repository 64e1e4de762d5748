// Steps that the tests of the leaderboards share. The pages run under the test clock.
import { expect } from "./fixtures.js";

export const DESKTOP = { viewport: { width: 800, height: 700 }, testClock: true };

/** Waits for something that the server brings in its own time. */
export function expectText(arcade, text) {
  const shown = () => arcade.advance(0).then(() => arcade.frame.getByText(text).count());
  return expect.poll(shown, { timeout: 90_000, message: `${text}` }).toBeGreaterThan(0);
}

/** Fills in the dialog that is on screen. */
export async function agree(arcade, name) {
  await arcade.frame.getByRole("textbox", { name: "Your name" }).fill(name);
  await arcade.page.keyboard.press("Enter");
  const open = () => arcade.advance(0).then(() => arcade.dialog("Join the leaderboards").count());
  await expect.poll(open).toBe(0);
  await arcade.settle();
}

/** Joins from the home screen, and goes home again. */
export async function join(arcade, name) {
  await arcade.click("Settings", "Game", "Leaderboards");
  await agree(arcade, name);
  await arcade.click("Close");
}

/** The leaderboard that `Arcade.scoreInTag` plays for, as "name score" for each entry. */
export async function entriesAt(server, group = "") {
  const query = new URLSearchParams({ table: "tag/cga", group });
  const { entries } = await (await fetch(`${server}api/v1/boards?${query}`)).json();
  return entries?.map(({ name, score }) => `${name} ${score}`);
}
