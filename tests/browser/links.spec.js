// Shared links open after what other programs have done to them.
import { FRAGMENTS, MANGLINGS } from "../support/links.js";
import { expect, test } from "./fixtures.js";

for (const [what, mangle] of Object.entries(MANGLINGS)) {
  test(`a link opens with ${what}`, async ({ arcade, page }) => {
    for (const [key, fragment] of Object.entries(FRAGMENTS)) {
      await page.goto("about:blank");
      await page.goto(`${arcade.site}?${mangle(fragment)}`);
      expect(await arcade.state()).toMatchObject(
        key === "replay" ? { watching: true } : { game: "tag", ranked: false },
      );
    }
  });
}
