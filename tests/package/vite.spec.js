// The installed package plays in a Vite app that has no configuration.
import { appendFileSync, readdirSync, renameSync } from "node:fs";
import { resolve } from "node:path";
import { test as base, expect } from "@playwright/test";
import { leavePixelsOut } from "../browser/clock.js";
import { Daemon, freePort } from "../server/processes.js";
import { Project } from "./project.js";

// VITE names the vite.js of another version.
const VITE = process.env.VITE ?? resolve("node_modules/vite/bin/vite.js");

class App extends Project {
  #server;
  #port;

  create(entry, attributes = "") {
    this.write(
      "index.html",
      `<!doctype html>
      <body style="margin: 0; height: 100vh">
      <cellcade-game game="tag" mode="cga" ${attributes}></cellcade-game>
      <script type="module" src="/main.js"></script>`,
    );
    this.write(
      "main.js",
      `import "${entry}";
      document.querySelector("cellcade-game").addEventListener("end", ({ detail }) => {
        window.ended = detail;
      });`,
    );
  }

  /** Runs `vite dev` or `vite preview`, always on the same port, and returns the app's address. */
  async serve(command, base = "/") {
    await this.stop();
    const options = ["--base", base];
    if (command === "preview") {
      expect(this.run("node", [VITE, "build", ...options])).toMatchObject({
        status: 0,
        stderr: "",
      });
    }
    this.#port ??= await freePort();
    options.push("--host", "127.0.0.1", "--port", `${this.#port}`, "--strictPort");
    this.#server = new Daemon(["node", VITE, command, ...options], /Local/, { cwd: this.folder });
    await this.#server.start();
    return `http://127.0.0.1:${this.#port}${base}`;
  }

  async stop() {
    await this.#server?.stop("SIGTERM");
  }

  /** Installs a later release, in which the page is another file. */
  update() {
    renameSync(this.path("node_modules/cellcade"), this.path("next"));
    appendFileSync(this.path("next/cellcade/arcade.htm"), "<!-- The next release. -->");
    const inNext = { cwd: this.path("next") };
    this.run("npm", ["version", "99.0.0", "--no-git-tag-version"], inNext);
    this.run("npm", ["pack"], inNext);
    this.install(this.path("next/cellcade-99.0.0.tgz"));
  }
}

const test = base.extend({
  app: async ({ page }, use) => {
    const app = new App();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.addInitScript(leavePixelsOut);
    await use(app);
    await app.stop();
    app.remove();
    expect(faults).toEqual([]);
  },
});

/** Plays by the keyboard: a runner who stands still scores, and Q ends the run. */
async function play(page) {
  await page.frameLocator("iframe").getByRole("button", { name: "Start", exact: true }).click();
  const score = () => page.locator("cellcade-game").evaluate((game) => game.state());
  await expect.poll(async () => (await score()).score).toBeGreaterThan(0);
  await page.keyboard.press("KeyQ");
  return (await page.waitForFunction(() => window.ended)).jsonValue();
}

const frameAddress = (page) => page.frames()[1].url();

for (const [entry, command, folder] of [
  ["cellcade/element", "dev", "/"],
  ["cellcade", "dev", "/my/games/"],
  ["cellcade", "preview", "/"],
  ["cellcade/element", "preview", "/my/games/"],
]) {
  test(`"${entry}" plays under vite ${command} at ${folder}, and Node verifies the run`, async ({
    app,
    page,
  }) => {
    app.create(entry);
    await page.goto(await app.serve(command, folder));
    const { state, replay } = await play(page);
    const code = `import { verify } from "cellcade";
      console.log(JSON.stringify(await verify("${replay}")));`;
    const verified = JSON.parse(app.run("node", [app.write("check.js", code)]).stdout);
    expect(verified).toMatchObject({ game: "tag", ranked: true, score: state.score });
    if (command === "dev") {
      const bundled = readdirSync(app.path("node_modules/.vite/deps"));
      expect(bundled).toContain(`${entry.replace("/", "_")}.js`);
    }
  });
}

test("records survive an update of the package", async ({ app, page }) => {
  app.create("cellcade");
  await page.goto(await app.serve("preview"));
  const { state } = await play(page);
  const best = page.frameLocator("iframe").getByText(`Best ${state.score}`);
  await page.frameLocator("iframe").getByRole("heading", { name: "You win" }).waitFor();
  const before = frameAddress(page);

  app.update();
  await page.goto(await app.serve("preview"));
  await expect(best).toBeVisible();
  expect(frameAddress(page)).not.toBe(before);
});

for (const command of ["dev", "preview"]) {
  test(`src names a copy of the site under vite ${command}`, async ({ app, page }) => {
    expect(app.cellcade("site", "public/arcade").status).toBe(0);
    app.create("cellcade/element", 'src="arcade"');
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    const address = await app.serve(command, "/my/games/");
    await page.goto(address);
    await play(page);
    expect(frameAddress(page)).toBe(`${address}arcade/index.html?game=tag&mode=cga`);
    expect(asked.filter((url) => /\.htm\b/.test(url))).toEqual([]);
  });
}
