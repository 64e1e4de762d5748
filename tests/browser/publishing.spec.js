// What is shipped: the single file, the zip behind nginx, the installed tree and the download's size.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { findNginx } from "../../scripts/lib/programs.js";
import { serve } from "../../scripts/lib/server.js";
import { expect, test } from "./fixtures.js";

let scratch;
test.beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "cellcade-"));
  // As root, nginx reads as another user.
  chmodSync(scratch, 0o755);
});
test.afterEach(() => rmSync(scratch, { recursive: true }));

async function expectToPlay(arcade, headline = "You win") {
  await arcade.scoreInTag(2);
  await expect(arcade.frame.getByRole("heading", { name: headline })).toBeVisible();
}

test("the single file plays from disk in any language, and asks for nothing", async ({
  arcade,
  page,
}) => {
  const file = join(scratch, "games.html");
  writeFileSync(file, readFileSync("dist/cellcade.html"));
  const asked = [];
  page.on("request", (request) => request.url().startsWith("data:") || asked.push(request.url()));
  arcade.site = pathToFileURL(file).href;
  await arcade.open("lang=zh");
  await expectToPlay(arcade, "你赢了");
  await arcade.click("游戏", "设置");
  expect((await arcade.download("许可证")).text).toContain("Dear ImGui");
  expect(asked).toEqual([`${arcade.site}?lang=zh`]);
});

test("the single file plays in a sandbox on a host that sends no special header", async ({
  arcade,
  page,
}) => {
  arcade.site = `${arcade.host}cellcade.html`;
  await page.route(`${arcade.site}?*`, (route) => route.fulfill({ path: "dist/cellcade.html" }));
  await arcade.embed("", { sandbox: "allow-scripts" });
  await arcade.click("Dismiss");
  await expectToPlay(arcade);
});

test("the zip plays under a sub-path of nginx, set up as the manual says", async ({
  arcade,
  page,
}) => {
  const { program, mimeTypes, brotli } = findNginx() ?? {};
  test.skip(brotli === undefined, "nginx or its Brotli module is missing");
  execFileSync("node", ["scripts/lib/zip.js", join(scratch, "site.zip")]);
  execFileSync("python3", ["-m", "zipfile", "-e", "site.zip", "."], { cwd: scratch });
  const free = await serve(scratch);
  free.close();
  const manual = /```nginx\n(.*?)```/s.exec(readFileSync("docs/hosting.md", "utf8"))[1];
  const own = manual
    .replace("/srv/", `${scratch}/`)
    .replace("listen 80", `listen ${new URL(free.url).host}`);
  const places = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (it) => `${it}_temp_path ${scratch};`,
  );
  writeFileSync(
    join(scratch, "nginx.conf"),
    `${brotli} daemon off; pid ${scratch}/pid; events {}
     http { include ${mimeTypes}; access_log off; ${places.join(" ").replaceAll(`${scratch};`, `${scratch}/temp;`)} ${own} }`,
  );
  const nginx = spawn(program, ["-e", "stderr", "-c", join(scratch, "nginx.conf")], {
    stdio: "inherit",
  });
  try {
    arcade.site = `${free.url}arcade/`;
    await expect
      .poll(() =>
        fetch(arcade.site).then(
          ({ status }) => status,
          () => 0,
        ),
      )
      .toBe(200);
    const wasm = page.waitForResponse("**/*.wasm");
    await arcade.embed("", { sandbox: "allow-scripts" });
    await arcade.click("Dismiss");
    await expectToPlay(arcade);
    expect((await wasm).headers()).toMatchObject({
      "content-type": "application/wasm",
      "content-encoding": "br",
      "cache-control": expect.stringContaining("immutable"),
    });
    expect((await fetch(`${arcade.site}sw.js`)).headers.get("cache-control")).toBe("no-cache");
    const { replay } = JSON.parse(readFileSync("tests/replays/snake-garden.json", "utf8"));
    await page.goto(`${arcade.site}%23replay=${replay}`);
    arcade.frame = page;
    expect(await arcade.state()).toMatchObject({ watching: true });
  } finally {
    nginx.kill();
    await once(nginx, "exit");
  }
});

test("cmake --install installs the site and the command line", () => {
  execFileSync("cmake", ["--install", "build/native", "--prefix", scratch]);
  expect(JSON.parse(execFileSync(join(scratch, "bin/cellcade"), ["games"]))).toHaveLength(8);
  expect(readFileSync(join(scratch, "share/cellcade/index.html"))).toEqual(
    readFileSync("dist/index.html"),
  );
});

test("the page has a preview picture and the notices of what it includes", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  const picture = await page.locator("[property='og:image']").getAttribute("content");
  expect(existsSync(join("dist", picture))).toBe(true);
  await arcade.click("Settings");
  const opened = page.context().waitForEvent("page");
  await arcade.button("Licences").click();
  for (const notice of [
    "Omar Cornut",
    "Dave Gamble",
    "Sam Lantinga",
    "SIL Open Font License",
    "Rich Felker",
  ]) {
    await expect((await opened).locator("body")).toContainText(notice);
  }
});

test("the download up to first play is within its budget", { tag: "@quick" }, async ({
  arcade,
  page,
}) => {
  const names = new Set(["sw.js"]);
  page.on("request", (request) =>
    names.add(new URL(request.url()).pathname.split("/").pop() || "index.html"),
  );
  await arcade.open();
  await arcade.click("Play Blocks", "Start");
  const sizeOf = (name) => statSync(existsSync(`${name}.br`) ? `${name}.br` : name).size;
  const bytes = [...names].reduce((sum, name) => sum + sizeOf(`dist/${name}`), 0);
  expect(names.size).toBeGreaterThan(4);
  expect(bytes).toBeLessThanOrEqual(
    JSON.parse(readFileSync("tests/bench/budget.json", "utf8")).brotli,
  );
});

test("a site that moves to a new folder with each upload keeps its records and its links", async ({
  arcade,
  page,
}) => {
  const env = {
    ...process.env,
    CELLCADE_STORAGE: 'my "games"',
    CELLCADE_URL: "https://example.org/play",
  };
  execFileSync("node", ["scripts/lib/release.js", "build/web", join(scratch, "1")], { env });
  cpSync(join(scratch, "1"), join(scratch, "2"), { recursive: true });
  const host = await serve(scratch);
  try {
    arcade.site = `${host.url}1/`;
    await arcade.open("game=tag&mode=cga");
    await arcade.scoreInTag(2);
    await arcade.click("Share");
    await expect(page.getByRole("textbox", { name: "Message" })).toHaveValue(
      /\nhttps:\/\/example.org\/play\/#replay=/,
    );
    arcade.site = `${host.url}2/`;
    await arcade.open("game=tag&mode=cga");
    await expect(page.getByText("Best 2")).toBeVisible();
  } finally {
    host.close();
  }
});
