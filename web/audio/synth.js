// Makes the samples of one note. Nothing here needs a browser.

/** @import { Voice } from "../bridge/messages.js" */
/** @typedef {{voice: Voice, hz: number, ms: number}} Tone */

const VIBRATO_HZ = 6;
// The pitch and the loudness change slowly, so they are worked out once for so many samples.
const BLOCK = 48;

/**
 * Adds a sine wave to some samples. Each sample follows from the two before it, which is many times
 * quicker than asking for a sine, and so keeps a new chord from holding up a frame.
 * @param {Float32Array} block
 * @param {number} phase in radians, at the first sample
 * @param {number} turn how far the phase moves from one sample to the next
 * @param {number} level
 */
function addSine(block, phase, turn, level) {
  const twiceCosine = 2 * Math.cos(turn);
  let before = level * Math.sin(phase - turn);
  let now = level * Math.sin(phase);
  for (let i = 0; i < block.length; i++) {
    block[i] += now;
    const next = twiceCosine * now - before;
    before = now;
    now = next;
  }
}

/**
 * Dull noise is white noise smoothed, and bright noise is what the smoothing has taken out.
 * @param {number} brightness
 * @returns {() => number} gives the next sample
 */
function noiseSource(brightness) {
  let smoothed = 0;
  return () => {
    const white = Math.random() * 2 - 1;
    smoothed += (white - smoothed) * Math.min(brightness, 0.6);
    return brightness > 0.6 ? white - smoothed * brightness : smoothed;
  };
}

/**
 * Adds one pitch of a voice to the samples, from their start to their end.
 * @param {Float32Array} samples
 * @param {Voice} voice
 * @param {number} hz
 * @param {number} rate samples a second
 */
function addPitch(samples, voice, hz, rate) {
  const { partials, decay, slide, noise, vibrato, clang } = voice;
  const { length } = samples;
  // A multiple of the pitch above this would come out as a false, lower tone.
  const highest = rate / 2.2 / (hz * Math.max(1, slide));
  const nextNoise = noiseSource(voice.brightness);
  const attack = (voice.attackMs * rate) / 1000;
  const release = (3 * rate) / 1000;
  const block = new Float32Array(BLOCK);
  for (let start = 0, phase = 0; start < length; start += BLOCK) {
    const waver = (vibrato / 12) * Math.sin((2 * Math.PI * VIBRATO_HZ * start) / rate);
    const turn = (2 * Math.PI * hz * slide ** (start / length) * 2 ** waver) / rate;
    const fade = (1 - start / length) ** decay;
    block.fill(0);
    // The higher a partial, the sooner it fades.
    for (let n = 1, share = fade; n <= partials.length && n < highest; n++) {
      if (partials[n - 1] > 0) addSine(block, n * phase, n * turn, partials[n - 1] * share);
      share *= (1 + fade) / 2;
    }
    if (clang > 0 && clang < highest) addSine(block, clang * phase, clang * turn, 0.4 * fade ** 3);
    for (let i = start; i < Math.min(length, start + BLOCK); i++) {
      const wave = block[i - start] + (noise > 0 ? noise * fade * nextNoise() : 0);
      // A hard start or stop would click.
      samples[i] += wave * Math.min(1, i / attack, (length - i) / release);
    }
    phase += BLOCK * turn;
  }
}

/**
 * @param {Tone} tone
 * @param {number} rate samples a second
 * @returns {Float32Array<ArrayBuffer>} samples whose peak is the voice's level
 */
export function render({ voice, hz, ms }, rate) {
  const perMs = rate / 1000;
  const samples = new Float32Array(Math.ceil((ms + voice.ringMs) * perMs));
  const steps = voice.steps.length > 0 ? voice.steps : [0];
  steps.forEach((semitones, step) => {
    const start = Math.floor((step * ms * perMs) / steps.length);
    addPitch(samples.subarray(start), voice, hz * 2 ** (semitones / 12), rate);
  });
  let peak = 1e-6;
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i]));
  for (let i = 0; i < samples.length; i++) samples[i] *= voice.level / peak;
  return samples;
}
