// Makes the samples of one note. Nothing here needs a browser.

/** @typedef {Omit<import("../bridge/messages.js").Note, "type">} Note */

/**
 * @typedef {object} Voice
 * @property {number[]} partials the levels of the pitch and of its multiples
 * @property {number} level its peak
 * @property {number} [ring] how many milliseconds it sounds beyond the note's length
 * @property {number} [slide] the share of its pitch that it ends on
 * @property {number} [noise]
 * @property {number[]} [steps] it plays these semitones in turn
 * @property {number} [attack] in milliseconds
 * @property {boolean} [flat] it does not die away
 */

/** @type {Record<string, Voice>} */
export const VOICES = {
  beep: { partials: [1, 0, 1 / 3, 0, 1 / 5, 0, 1 / 7, 0, 1 / 9], level: 0.14, flat: true },
  blip: { partials: [1, 0.2, 0.15], level: 0.2, ring: 40 },
  pluck: { partials: [1, 0.5, 0.3, 0.15], level: 0.32, ring: 140 },
  bell: { partials: [1, 0.35, 0, 0.2], level: 0.28, ring: 220 },
  pop: { partials: [1, 0.3], level: 0.32, ring: 90, slide: 1.06, noise: 0.25 },
  swish: { partials: [0.5], level: 0.2, ring: 50, slide: 0.5, noise: 2 },
  thud: { partials: [1, 0.6, 0.4, 0.2], level: 0.45, ring: 120, slide: 0.6, noise: 0.8 },
  chime: { partials: [1, 0.2], level: 0.26, ring: 220, steps: [-12, -5, 0] },
  won: { partials: [1, 0.4, 0.15], level: 0.32, ring: 500, steps: [0, 4, 7, 12] },
  lost: { partials: [1, 0.3, 0.25], level: 0.3, ring: 400, steps: [0, -2, -5, -9] },
  lead: { partials: [1, 0.25, 0.08], level: 0.16, ring: 450, attack: 8 },
  bass: { partials: [1, 0.5, 0.2], level: 0.15, ring: 500, attack: 25 },
};

/**
 * @param {Note} note
 * @param {number} rate samples a second
 * @returns {Float32Array<ArrayBuffer>}
 */
export function render({ voice, hz, ms }, rate) {
  const { partials, level, flat, ...more } = VOICES[voice];
  const { ring = 0, slide = 1, noise = 0, steps = [0], attack = 2 } = more;
  const perMs = rate / 1000;
  const samples = new Float32Array(Math.ceil((ms + ring) * perMs));
  steps.forEach((semitones, step) => {
    const start = Math.floor((step * ms * perMs) / steps.length);
    const length = samples.length - start;
    const pitch = hz * 2 ** (semitones / 12);
    const audible = partials.filter((_, n) => pitch * (n + 1) < rate / 2.2);
    let phase = 0;
    let hiss = 0;
    for (let i = 0; i < length; i++) {
      const gone = i / length;
      phase += (2 * Math.PI * pitch * (1 + (slide - 1) * gone)) / rate;
      hiss += (Math.random() * 2 - 1 - hiss) * 0.3;
      // The higher a partial, the sooner it fades.
      const fade = flat ? 1 : (1 - gone) ** 2;
      let wave = noise * hiss * fade * fade;
      for (let n = 0, share = fade; n < audible.length; n++, share *= fade) {
        wave += audible[n] * share * Math.sin(phase * (n + 1));
      }
      // A hard start or stop would click.
      samples[start + i] += wave * Math.min(1, i / (attack * perMs), (length - i) / (2 * perMs));
    }
  });
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 1e-6);
  return samples.map((sample) => (sample * level) / peak);
}

/**
 * @param {string} tune as src/game/info.h describes it
 * @param {number} step counted in half beats
 * @returns {{notes: Note[], ms: number}} what begins then, and how long a step is
 */
export function notesAt(tune, step) {
  const [tempo, root, melody, bass] = tune.split(" ");
  const ms = 30_000 / Number(tempo);
  /** @type {(voice: string, mark: string, octave: number, length: number) => Note[]} */
  const note = (voice, mark, octave, length) => {
    const degree = "1234567abcdefg".indexOf(mark);
    if (degree < 0) return [];
    const key =
      Number(root) + [0, 2, 4, 5, 7, 9, 11][degree % 7] + 12 * (octave + Math.floor(degree / 7));
    return [{ voice, hz: 440 * 2 ** ((key - 69) / 12), ms: length }];
  };
  const low = step % 4 === 0 ? note("bass", bass[(step / 4) % bass.length], -2, 3 * ms) : [];
  return { notes: [...note("lead", melody[step % melody.length], 0, ms), ...low], ms };
}
