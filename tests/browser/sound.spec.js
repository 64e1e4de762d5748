// Sound, rendered offline where its level matters.
import { render, VOICES } from "../../web/audio/synth.js";
import { expect, test } from "./fixtures.js";

// Stands in for the speakers: what the page plays is rendered on the test's clock.
function recordSound() {
  window.AudioContext = class extends OfflineAudioContext {
    #born = performance.now();
    constructor() {
      super(1, 12 * 24_000, 24_000);
      window.recording = this;
    }
    get state() {
      return "running";
    }
    get currentTime() {
      return (performance.now() - this.#born) / 1000;
    }
    suspend() {}
  };
}

/** The peak, and the loudness of the loudest twentieth of a second. */
const listen = (page) =>
  page.evaluate(async () => {
    const samples = (await window.recording.startRendering()).getChannelData(0);
    let [peak, loudest, sum] = [0, 0, 0];
    samples.forEach((sample, i) => {
      peak = Math.max(peak, Math.abs(sample));
      sum += sample ** 2 - (samples[i - 1200] ?? 0) ** 2;
      loudest = Math.max(loudest, Math.sqrt(Math.max(0, sum) / 1200));
    });
    return { peak, loudest };
  });

async function setVolumes(arcade, effects, music) {
  await arcade.rows(
    "settings",
    Object.entries({ effects, music }).map(([id, value]) => ({ id, version: 1, value })),
  );
  await arcade.reload();
}

test("every voice starts and ends in silence, and is audible between", () => {
  for (const voice of Object.keys(VOICES)) {
    for (const hz of [98, 1568]) {
      const samples = render({ voice, hz, ms: 40 }, 24_000);
      const power = samples.reduce((sum, it) => sum + it * it, 0) / samples.length;
      expect(Math.sqrt(power), voice).toBeGreaterThan(0.02);
      expect(Math.max(Math.abs(samples[0]), Math.abs(samples.at(-1))), voice).toBeLessThan(0.01);
    }
  }
});

for (const [game, mode, keys] of [
  ["blocks", "marathon", ["Space", "Space", "KeyX"]],
  ["snake", "garden", ["ArrowUp"]],
  ["bricks", "campaign", ["Space"]],
  ["bricks", "console", ["Space"]],
  ["tag", "match", ["ArrowUp", "Space"]],
]) {
  test(`${game}/${mode} at full volume is audible and unclipped`, async ({ arcade, page }) => {
    await page.addInitScript(recordSound);
    await arcade.open();
    await setVolumes(arcade, "100", "0");
    await arcade.start({ game, mode, seed: 1 });
    for (let round = 0; round < 8; round++) {
      await arcade.keys(...keys);
      await arcade.advance(800);
    }
    const { peak, loudest } = await listen(page);
    expect(loudest).toBeGreaterThan(0.05);
    expect(peak).toBeLessThan(0.96);
  });
}

test("the tune has a volume of its own, and is quiet", async ({ arcade, page }) => {
  await page.addInitScript(recordSound);
  await arcade.open();
  await setVolumes(arcade, "0", "40");
  await arcade.start({ game: "blocks" });
  await arcade.keys("Space");
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 250)));
  const { peak, loudest } = await listen(page);
  expect(loudest).toBeGreaterThan(0.01);
  expect(peak).toBeLessThan(0.1);
});

function watchSpeaker() {
  const { start } = AudioBufferSourceNode.prototype;
  window.notes = 0;
  AudioBufferSourceNode.prototype.start = function (when) {
    window.notes++;
    start.call(this, when);
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.speaker = this;
    }
  };
}

test("nothing sounds before a gesture, and M mutes and unmutes", async ({ arcade, page }) => {
  await page.addInitScript(watchSpeaker);
  await arcade.open();
  await arcade.start({
    game: "blocks",
    mode: "win32",
    inputs: [
      [1, "cw"],
      [2, "+soft"],
    ],
  });
  await arcade.advance(4000);
  expect(await page.evaluate(() => [window.notes, "speaker" in window])).toEqual([0, false]);
  const notesOf = async (...keys) => {
    await arcade.start({ game: "blocks", mode: "win32", setup: { queue: "T" } });
    await arcade.advance(2000);
    await page.evaluate(() => Object.assign(window, { notes: 0 }).notes);
    await arcade.keys(...keys);
    return page.evaluate(() => window.notes);
  };
  expect(await notesOf("ArrowUp")).toBe(1);
  expect(await notesOf("KeyM", "ArrowUp")).toBe(0);
  expect(await notesOf("KeyM", "ArrowUp")).toBe(1);
});

test("after each of two interruptions the next press brings sound back, and it rests", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(watchSpeaker);
  await arcade.open("game=blocks&mode=dos");
  const state = () => page.evaluate(() => window.speaker.state);
  await arcade.keys("ArrowLeft");
  for (let round = 0; round < 2; round++) {
    await page.evaluate(() => window.speaker.suspend());
    expect(await state()).toBe("suspended");
    await arcade.keys("ArrowUp");
    await expect.poll(state).toBe("running");
  }
  await expect.poll(state).toBe("suspended");
});

test("notes are dropped while a call has interrupted the sound", async ({ arcade, page }) => {
  await page.addInitScript(watchSpeaker);
  await arcade.open();
  await arcade.start({ game: "blocks", mode: "win32", setup: { queue: "T" } });
  await arcade.advance(2000);
  await arcade.keys("ArrowUp");
  expect(await page.evaluate(() => window.notes)).toBe(1);
  await page.evaluate(
    () => Object.defineProperty(window.speaker, "state", { value: "interrupted" }).state,
  );
  await arcade.keys("ArrowUp", "ArrowUp");
  expect(await page.evaluate(() => window.notes)).toBe(1);
});
