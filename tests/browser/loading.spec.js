import { expect, test } from "./fixtures.js";

const alert = (page, text) => page.getByRole("alert").filter({ hasText: text });

test("an indicator shows until the first picture", async ({ arcade, page }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto(arcade.site, { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("status")).toHaveText("Loading Cellcade");
  await expect(page.getByRole("alert")).toHaveCount(0);
  release();
  await expect(arcade.button("Play Blocks")).toBeVisible();
  await expect(page.getByRole("status")).toHaveCount(0);
});

for (const [name, pattern, answer] of [
  ["the wasm does not arrive", "**/*.wasm", (route) => route.abort()],
  ["the wasm is missing", "**/*.wasm", (route) => route.fulfill({ status: 404 })],
  ["a login page comes for the wasm", "**/*.wasm", (route) => route.fulfill({ body: "<html>" })],
  ["the script does not arrive", "**/*.js", (route) => route.abort()],
]) {
  test(`a plain message when ${name}`, async ({ arcade, page }) => {
    await page.route(pattern, answer);
    await page.goto(arcade.site);
    await expect(alert(page, "could not download")).toBeVisible();
  });
}

test("Reload tries again", async ({ arcade, page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(arcade.site);
  await expect(alert(page, "could not download")).toBeVisible();
  await page.unrouteAll();
  await arcade.button("Reload").click();
  await expect(arcade.button("Play Blocks")).toBeVisible();
});

test("a plain message without WebAssembly", async ({ arcade, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(arcade.site);
  await expect(alert(page, "needs WebAssembly")).toBeVisible();
  await expect(arcade.state()).rejects.toThrow("needs WebAssembly");
});

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru-RU" });

  test("the loading page and a failure are in Russian", async ({ arcade, page }) => {
    const held = [];
    await page.route("**/*.wasm", (route) => held.push(route));
    await page.goto(arcade.site, { waitUntil: "domcontentloaded" });
    await expect(page.getByRole("status")).toHaveText(/^Загрузка/);
    await page.route("**/*.wasm", (route) => route.abort());
    for (const route of held) await route.abort();
    await expect(alert(page, "Не удалось загрузить игры")).toBeVisible();
  });
});

test("a plain message without WebGL 2", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto(arcade.site);
  await expect(alert(page, "needs WebGL 2")).toBeVisible();
});

test("a fault in a frame shows a panel with Reload", async ({ page, servers }) => {
  await page.goto(`${servers.site}?game=snake`);
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await page.evaluate(() => {
    document.querySelector("canvas").getContext("webgl2").clear = null;
  });
  await page.keyboard.press("Enter");
  await expect(alert(page, "stopped because of an error")).toBeVisible();
});

test("a plain message when a shader does not link", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
      shaderSource.call(this, shader, text.replace("main", "other"));
    };
    // The driver's own complaints are expected here.
    WebGL2RenderingContext.prototype.useProgram = () => {};
    WebGL2RenderingContext.prototype.getUniformLocation = () => null;
  });
  await page.goto(arcade.site);
  await expect(alert(page, "refused its shaders")).toBeVisible();
});

test("a language that could not be downloaded is tried again when it is picked again", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await page.route("**/*.bin", (route) => route.abort());
  await arcade.click("Settings", "Language: Auto", "Русский");
  await arcade.expectNotice("could not be downloaded");
  await page.unrouteAll();
  await arcade.click(/^Language: /, "Русский");
  await expect(arcade.dialog("Настройки")).toBeVisible();
  await expect(arcade.notice(/./)).toHaveCount(0);
});

test("while a language's download hangs, the game starts in English", async ({ arcade, page }) => {
  const hanging = new Promise((resolve) => page.route("**/*.bin", resolve));
  await page.goto(`${arcade.site}?lang=ru`);
  await expect(arcade.button("Play Snake")).toBeVisible();
  await (await hanging).continue();
  await expect(arcade.button("Играть: Змейка")).toBeVisible();
});
