// Makes the samples of one note. Nothing here needs a browser.

/** @import { Voice } from "../bridge/messages.js" */
/** @typedef {{voice: Voice, hz: number, ms: number}} Tone */

const VIBRATO_HZ = 6;
// The pitch and the loudness change slowly, so they are worked out once for so many samples.
const BLOCK = 16;

/**
 * Adds one pitch of a voice to the samples, from `start` to their end.
 * @param {Float32Array} samples
 * @param {number} start
 * @param {Voice} voice
 * @param {number} hz
 * @param {number} rate samples a second
 */
function addPitch(samples, start, voice, hz, rate) {
  const { attackMs, decay, slide, noise, brightness, vibrato, clang } = voice;
  const highest = rate / 2.2 / (hz * Math.max(1, slide));
  const partials = voice.partials.filter((_, n) => n + 1 < highest);
  const clangLevel = clang > 0 && clang < highest ? 0.4 : 0;
  const length = samples.length - start;
  const perMs = rate / 1000;
  let [phase, turn, fade, rumble] = [0, 0, 1, 0];
  for (let i = 0; i < length; i++) {
    if (i % BLOCK === 0) {
      const waver = (vibrato / 12) * Math.sin((2 * Math.PI * VIBRATO_HZ * i) / rate);
      turn = (2 * Math.PI * hz * slide ** (i / length) * 2 ** waver) / rate;
      fade = (1 - i / length) ** decay;
    }
    phase += turn;
    // Dull noise is white noise smoothed, and bright noise is what the smoothing has taken out.
    const white = Math.random() * 2 - 1;
    rumble += (white - rumble) * Math.min(brightness, 0.6);
    let wave = noise * fade * (brightness > 0.6 ? white - rumble * brightness : rumble);
    if (clangLevel) wave += clangLevel * fade ** 3 * Math.sin(phase * clang);
    // Each multiple's sine follows from the two before it. The higher it is, the sooner it fades.
    const twiceCosine = 2 * Math.cos(phase);
    for (let n = 0, share = fade, sine = Math.sin(phase), before = 0; n < partials.length; n++) {
      wave += partials[n] * share * sine;
      share *= (1 + fade) / 2;
      const next = twiceCosine * sine - before;
      before = sine;
      sine = next;
    }
    // A hard start or stop would click.
    samples[start + i] += wave * Math.min(1, i / (attackMs * perMs), (length - i) / (3 * perMs));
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
    addPitch(samples, start, voice, hz * 2 ** (semitones / 12), rate);
  });
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 1e-6);
  return samples.map((sample) => (sample * voice.level) / peak);
}
