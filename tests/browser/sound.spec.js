// Sound, rendered offline where its level matters.
import { lengthOfStep, stepsIn, tonesAt } from "../../web/audio/score.js";
import { render } from "../../web/audio/synth.js";
import { cli, expect, test } from "./fixtures.js";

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

const RATE = 24_000;

// Notes the songs and the voices that the engine sends to the page.
function overhear() {
  const { parse } = JSON;
  Object.assign(window, { songs: [], voices: {} });
  JSON.parse = (...given) => {
    const value = parse(...given);
    for (const message of Array.isArray(value) ? value : []) {
      if (message?.type === "song") window.songs.push(message);
      if (message?.type === "note") window.voices[message.voice.id] = message;
    }
    return value;
  };
}

const loudnessOf = (samples) =>
  Math.sqrt(samples.reduce((sum, it) => sum + it * it, 0) / samples.length);
const peakOf = (samples) => samples.reduce((most, it) => Math.max(most, Math.abs(it)), 0);

/** One whole pass through a song at full volume, and the tones that it has. */
function mix(song, intensity) {
  const rendered = new Map();
  const placed = [];
  let ms = 0;
  for (let step = 0; step < stepsIn(song); ms += lengthOfStep(song, step++)) {
    for (const tone of tonesAt(song, step, intensity)) placed.push({ tone, ms });
  }
  const samples = new Float32Array(Math.round((ms / 1000) * RATE));
  for (const { tone, ms: at } of placed) {
    const key = `${tone.voice.id} ${tone.hz} ${tone.ms}`;
    if (!rendered.has(key)) rendered.set(key, render(tone, RATE));
    const start = Math.round((at / 1000) * RATE);
    rendered.get(key).forEach((sample, i) => {
      samples[(start + i) % samples.length] += sample;
    });
  }
  return { samples, placed };
}

function expectCleanVoice(tone) {
  const samples = render(tone, RATE);
  expect(loudnessOf(samples), tone.voice.id).toBeGreaterThan(tone.voice.level / 12);
  expect(peakOf(samples), tone.voice.id).toBeCloseTo(tone.voice.level, 3);
  expect(peakOf([samples[0], samples.at(-1)]), tone.voice.id).toBeLessThan(0.01);
}

for (const game of ["blocks", "snake", "bricks", "tag"]) {
  test(`the music of ${game} lasts a minute, grows in layers and never clips`, async ({
    arcade,
    page,
  }) => {
    await page.addInitScript(overhear);
    await arcade.open();
    await arcade.start({ game });
    const [song] = await page.evaluate(() => window.songs);
    const mixes = [0, 1, 2, 3].map((intensity) => mix(song, intensity));
    const seconds = mixes[0].samples.length / RATE;
    expect(seconds).toBeGreaterThanOrEqual(60);

    // The length is no loop in disguise: no stretch of the tune is the same as an earlier one.
    const tune = mixes[0].placed.filter(({ tone }) => tone.voice.id === song.parts[0].voice.id);
    const quarters = [0, 1, 2, 3].map((quarter) =>
      tune
        .filter(({ ms }) => Math.floor((4 * ms) / 1000 / seconds) === quarter)
        .map(({ tone }) => tone.hz)
        .join(),
    );
    expect(new Set(quarters).size).toBe(4);

    mixes.forEach(({ samples, placed }, intensity) => {
      expect(peakOf(samples)).toBeLessThan(0.8);
      for (let second = 0; second + 2 <= seconds; second += 2) {
        const loudness = loudnessOf(samples.subarray(second * RATE, (second + 2) * RATE));
        expect(loudness).toBeGreaterThan(0.03);
        expect(loudness).toBeLessThan(0.12);
      }
      if (intensity === 0) return;
      expect(placed.length).toBeGreaterThan(mixes[intensity - 1].placed.length);
      expect(loudnessOf(samples)).toBeGreaterThan(loudnessOf(mixes[intensity - 1].samples) * 0.99);
    });
    const lastOfEachVoice = new Map(mixes[3].placed.map(({ tone }) => [tone.voice.id, tone]));
    for (const tone of lastOfEachVoice.values()) expectCleanVoice(tone);
  });

  test(`the voices of ${game} start and end in silence, and are audible between`, async ({
    arcade,
    page,
  }) => {
    await page.addInitScript(overhear);
    await arcade.open();
    const { replay } = cli([
      "bot",
      game,
      ...(game === "tag" ? ["survival"] : []),
      "--until",
      "30000",
    ]);
    await arcade.send({ command: "replay", load: replay });
    await arcade.advance(30_000, 240);
    const notes = Object.values(await page.evaluate(() => window.voices));
    expect(notes.length).toBeGreaterThanOrEqual(3);
    for (const note of notes) expectCleanVoice(note);
  });
}

test("a note has its pitch", () => {
  const voice = { partials: [1, 0.3], level: 0.5, ringMs: 0, attackMs: 2, decay: 0, slide: 1 };
  const plain = { ...voice, noise: 0, brightness: 0.3, vibrato: 0, clang: 0, steps: [] };
  const samples = render({ voice: plain, hz: 440, ms: 1000 }, RATE);
  expect(samples.filter((it, i) => it > 0 && samples[i - 1] <= 0).length).toBeCloseTo(440, -0.5);
});

test("the notation gives a tune, a bass that follows the chords, and chords", () => {
  const part = (kind, bars, intensity = 0) => ({
    voice: {},
    kind,
    bars,
    intensity,
    octave: 0,
    pan: 0,
  });
  const song = {
    tempo: 120,
    key: 69,
    scale: [0, 2, 3, 5, 7, 8, 10],
    swing: 0,
    chords: "1 F",
    parts: [part("tune", "a-.E"), part("accompaniment", "1"), part("chords", ".1", 1)],
  };
  const heard = (step, intensity = 0) =>
    tonesAt(song, step, intensity).map(({ hz, ms }) => [Math.round(hz), ms]);
  expect(heard(0)).toEqual([
    [880, 1000],
    [440, 2000],
  ]);
  expect([heard(1), heard(4), heard(8)]).toEqual([[], [], []]);
  expect(heard(12)).toEqual([[330, 500]]);
  expect(heard(16)).toEqual([
    [880, 1000],
    [349, 2000],
  ]);
  expect(heard(24, 1)).toEqual([
    [349, 1000],
    [440, 1000],
    [523, 1000],
  ]);
  expect(heard(32)).toEqual(heard(0));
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

test("the music has a volume of its own, and is quiet", async ({ arcade, page }) => {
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
