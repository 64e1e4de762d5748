// Reads a song's notation, which src/game/sound.h describes. Nothing here needs a browser.

/** @import { Part, Song } from "../bridge/messages.js" */
/** @typedef {import("./synth.js").Tone & {pan: number}} PlacedTone */

/** Time is counted in sixteenths of a bar. */
export const STEPS_IN_A_BAR = 16;

// Three octaves of the scale. The key's first note is the 1 in the middle.
const MARKS = "ABCDEFG1234567abcdefg";

/** @type {(mark: string) => number} how many notes of the scale it is above the key's first */
const degreeOf = (mark) => MARKS.indexOf(mark) - 7;

/** @type {(song: Song) => string} */
const chordsOf = (song) => song.chords.replaceAll(" ", "");

/** @type {(song: Song) => number} */
export const stepsIn = (song) => chordsOf(song).length * STEPS_IN_A_BAR;

/**
 * @param {Song} song
 * @param {number} step
 * @returns {number} the milliseconds from this step to the next
 */
export function lengthOfStep({ tempo, swing }, step) {
  return (60_000 / tempo / 4) * (step % 4 < 2 ? 1 + swing : 1 - swing);
}

/**
 * @param {Song} song
 * @param {Part} part
 * @param {number} step
 * @returns {PlacedTone[]}
 */
function tonesOfPart(song, part, step) {
  const bars = part.bars.split(" ");
  const barNumber = Math.floor((step % stepsIn(song)) / STEPS_IN_A_BAR);
  const bar = bars[barNumber % bars.length];
  const place = ((step % STEPS_IN_A_BAR) * bar.length) / STEPS_IN_A_BAR;
  if (!Number.isInteger(place) || !MARKS.includes(bar[place])) return [];

  let marks = 1;
  while (bar[place + marks] === "-") marks++;
  const ms = (marks / bar.length) * 4 * (60_000 / song.tempo);
  const root = part.kind === "tune" ? 0 : degreeOf(chordsOf(song)[barNumber]);
  return (part.kind === "chords" ? [0, 2, 4] : [0]).map((above) => {
    const degree = root + degreeOf(bar[place]) + above;
    const octave = Math.floor(degree / 7);
    const midi = song.key + song.scale[degree - 7 * octave] + 12 * (octave + part.octave);
    return { voice: part.voice, hz: 440 * 2 ** ((midi - 69) / 12), ms, pan: part.pan };
  });
}

/**
 * @param {Song} song
 * @param {number} step counted from the song's start, and on through its repeats
 * @param {number} intensity
 * @returns {PlacedTone[]} what begins then
 */
export function tonesAt(song, step, intensity) {
  return song.parts
    .filter((part) => part.intensity <= intensity)
    .flatMap((part) => tonesOfPart(song, part, step));
}
