import { cli, expect, ofTheRun, test } from "./fixtures.js";

test.use({ viewport: { width: 400, height: 480 } });

test("the API exists with the document, and waits for the engine", { tag: "@quick" }, async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    addEventListener("DOMContentLoaded", () => {
      window.heard = [];
      for (const name of ["ready", "start", "score", "pause", "resume", "end"]) {
        window.cellcade.addEventListener(name, ({ detail }) =>
          window.heard.push([name, detail.state?.score]),
        );
      }
      window.early = window.cellcade.send({ command: "games" });
    });
  });
  await arcade.open();
  expect(await page.evaluate(() => window.early)).toEqual(cli(["games"]));
  expect(await arcade.state()).toBeNull();
  await arcade.start({ game: "tag", mode: "cga" });
  await arcade.advance(1000);
  expect(await arcade.send({ command: "pause" })).toMatchObject({ paused: true, ranked: true });
  expect(await arcade.send({ command: "resume" })).toMatchObject({ paused: false });
  expect(await arcade.send({ command: "set", speed: 50 })).toMatchObject({ speed: 50 });
  expect(await arcade.send({ command: "input", control: "end" })).toMatchObject({
    status: "won",
    ranked: false,
  });
  const heard = await page.evaluate(() => window.heard.map((event) => event.join(" ").trim()));
  expect(heard).toEqual(["ready", "start 0", "score 1", "pause 1", "resume 1", "end 1"]);
});

test("a bad command rejects with an Error that names the cause", async ({ arcade }) => {
  await arcade.open();
  await expect(arcade.start({ game: "пинг" })).rejects.toThrow('game: "пинг" is not a game');
  await expect(arcade.send(undefined)).rejects.toThrow("command: is missing");
  await expect(arcade.start({ game: "x".repeat(9e6) })).rejects.toThrow("larger than 8 MB");
});

test("URL parameters open a game, and a bad one gets a notice as plain text", async ({
  arcade,
  page,
}) => {
  await arcade.open("game=%20TETRIS&mode=Win32&seed=77&speed=<img>&unknown=1");
  expect(await arcade.state()).toMatchObject({
    game: "blocks",
    mode: "win32",
    seed: 77,
    speed: 100,
  });
  await expect(page.getByRole("alert").filter({ hasText: 'speed: "<img>" is not' })).toBeVisible();
});

test("without a seed, each run gets its own", async ({ arcade }) => {
  await arcade.open();
  const start = () => arcade.send({ command: "start", game: "snake" });
  const seeds = [await start(), await start()];
  expect(seeds[0].seed).not.toBe(seeds[1].seed);
});

test("nothing is asked of any other place", async ({ arcade, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await arcade.open("game=snake");
  expect(asked.filter((url) => !url.startsWith(arcade.site))).toEqual([]);
  expect(asked.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
});

// The replay's checksums make the native build agree with the wasm all along the run.
test("native equals wasm, in every mode", { tag: "@quick" }, async ({ arcade }) => {
  await arcade.open();
  let random = 1;
  const below = (bound) => {
    random = (random * 48271) % 2147483647;
    return random % bound;
  };
  for (const game of cli(["games"])) {
    for (const mode of game.modes) {
      for (const gap of [40, 300, 2000]) {
        const controls = mode.controls.filter((id) => id !== "end");
        const inputs = Array.from({ length: 60_000 / gap }, (_, i) => {
          const id = controls[below(controls.length)];
          const at = i * gap + below(gap);
          if (["open", "flag", "place"].includes(id)) return [at, id, below(225)];
          if (id === "pick") return [at, id, below(4)];
          return id === "aim" ? [at, id, below(1001)] : [at, ["", "+", "-"][below(3)] + id];
        });
        const scenario = {
          game: game.id,
          mode: mode.id,
          seed: below(2 ** 30),
          inputs,
          until: 60_000,
        };
        const state = ofTheRun(await arcade.start(scenario));
        const replay = await arcade.send({ command: "replay" });
        expect(cli(["run", "--replay"], scenario)).toEqual({ ...state, replay });
        expect(cli(["verify", replay])).toEqual(state);
      }
    }
  }
});
