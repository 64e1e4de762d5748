// A site's own colours, as they reach the screen: by the URL, the element and the Embed screen.
import { installClock } from "./clock.js";
import { expect, test } from "./fixtures.js";

const PIXELS = { tag: "@pixels" };
const HOST = "#12ab34";

/** The colour at the left edge, half way down, where nothing but the background is. */
const edge = async (arcade) => (await arcade.picture()).pixel(2, 200);

async function host(arcade, markup, scheme) {
  const { page } = arcade;
  await page.addInitScript(installClock);
  await page.setViewportSize({ width: 640, height: 400 });
  await page.goto(`${arcade.host}host.html?hidden`);
  await page.setContent(
    `<html style="color-scheme:${scheme};height:100%"><body style="margin:0;height:100%;background:${HOST}">${markup}`,
  );
  await page.locator("iframe").waitFor();
  arcade.frame = await (await page.locator("iframe").elementHandle()).contentFrame();
  await arcade.loaded();
}

test(
  "the URL's colours are on the page, the buttons and behind a game",
  PIXELS,
  async ({ arcade, page }) => {
    await page.setViewportSize({ width: 640, height: 480 });
    await arcade.open("accent=0033cc&background=fff4e0");
    expect(await edge(arcade)).toBe("#fff4e0");
    const play = await arcade.button("Play Snake").boundingBox();
    expect((await arcade.picture()).count("#0033cc", play)).toBeGreaterThan(
      0.6 * play.width * play.height,
    );
    await arcade.click("Play Blocks");
    await arcade.advance(300);
    expect(await edge(arcade)).toBe("#fff4e0");
    await arcade.send({ command: "set", background: "auto" });
    expect(await edge(arcade)).not.toBe("#fff4e0");
  },
);

for (const scheme of ["normal", "dark"]) {
  test(
    `the element lets a host of the ${scheme} scheme through, and changes at once`,
    PIXELS,
    async ({ arcade, page }) => {
      await page.emulateMedia({ colorScheme: "dark" });
      const element = '<cellcade-game game="blocks" background="transparent" hud="minimal">';
      await host(arcade, `<script src="${arcade.site}embed.js"></script>${element}`, scheme);
      await arcade.start({ game: "blocks", seed: 7, until: 900 });
      expect(await edge(arcade)).toBe(HOST);
      await expect(arcade.frame.getByText(/^Best/)).toHaveCount(0);

      const change = (name, value) =>
        page.locator("cellcade-game").evaluate(
          (game, attribute) => {
            game.setAttribute(...attribute);
            return game.state();
          },
          [name, value],
        );
      await change("background", "#202020");
      expect(await change("hud", "full")).toMatchObject({ seed: 7, time: 900 });
      await arcade.advance(0);
      expect(await edge(arcade)).toBe("#202020");
      await expect(arcade.frame.getByText("Speed").or(arcade.widget(/^Speed/))).not.toHaveCount(0);
      await change("background", "transparent");
      await arcade.advance(0);
      expect(await edge(arcade)).toBe(HOST);
    },
  );
}

test(
  "the Embed screen's preview follows each choice, and its snippet gives the same",
  PIXELS,
  async ({ arcade, page }) => {
    await arcade.open();
    await arcade.click("Embed");
    const preview = page.getByRole("img", { name: "Preview" });
    const frame = () => page.frames()[1];
    const inPreview = (code) =>
      frame()
        ?.evaluate(code)
        .catch(() => undefined);
    const game = () =>
      inPreview(async () => (await window.cellcade.send({ command: "state" })).game);
    const background = () => inPreview(() => getComputedStyle(document.body).backgroundColor);
    await expect.poll(game).toBe("blocks");
    const first = frame();

    await page.getByRole("textbox", { name: "Background", exact: true }).fill("FFF4E0");
    await expect.poll(background).toBe("rgb(255, 244, 224)");
    await page.getByLabel("Background: pick a colour").fill("#003366");
    await expect.poll(background).toBe("rgb(0, 51, 102)");
    await expect(page.getByRole("textbox", { name: "Background", exact: true })).toHaveValue(
      "#003366",
    );
    expect(frame()).toBe(first);
    await inPreview(() => window.testClock.advance(0));
    const box = await preview.boundingBox();
    expect((await arcade.picture()).count("#003366", box)).toBeGreaterThan(
      0.1 * box.width * box.height,
    );

    await arcade.click("Game: Blocks", "Five", "Transparent");
    await expect.poll(game).toBe("five");
    await expect.poll(background).toBe("rgba(0, 0, 0, 0)");
    await preview.click({ force: true });
    await expect(page.locator("iframe")).not.toBeFocused();
    expect(await arcade.rows("records")).toEqual([]);

    const snippet = await page.getByRole("textbox", { name: "Snippet" }).inputValue();
    await arcade.click("Close");
    await expect(page.locator("iframe")).toHaveCount(0);
    await host(arcade, snippet, "dark");
    expect((await arcade.picture()).pixel(2, 60)).toBe(HOST);
  },
);
