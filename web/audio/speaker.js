// Plays the engine's notes and the game's tune. Each note is synthesised once and kept.
import { notesAt, render } from "./synth.js";

/** @import { Audio } from "../bridge/messages.js" */
/** @import { Note } from "./synth.js" */

const RATE = 24_000;
const REST_AFTER_MS = 5000;
const AHEAD_MS = 300;
const LONGEST_RESUME_MS = 300;
// However many sounds meet, their sum bends and never reaches full scale.
const LIMITER = Float32Array.from({ length: 257 }, (_, i) => 0.95 * Math.tanh((i / 128 - 1) * 3));

export class Speaker {
  /** @type {{context: AudioContext, effects: GainNode, music: GainNode} | undefined} */
  #output;
  /** @type {Map<string, AudioBuffer>} */
  #buffers = new Map();
  #wanted = { effects: 0, music: 0, tune: "" };
  #touched = false;
  /** @type {number | undefined} */
  #resumingSince;
  #restTimer = 0;
  #tuneTimer = 0;
  #step = 0;
  #nextStepAt = 0;

  constructor() {
    // Browsers allow sound only after a gesture, and can suspend it again at any time.
    for (const type of ["keydown", "pointerup"]) addEventListener(type, () => this.allow(), true);
  }

  /** The player has pressed something. */
  allow() {
    this.#touched = true;
    this.#wake();
  }

  /** @param {Audio} wanted */
  set(wanted) {
    this.#wanted = wanted;
    clearInterval(this.#tuneTimer);
    if (wanted.tune && wanted.music > 0) {
      this.#tuneTimer = window.setInterval(() => this.#playTune(), AHEAD_MS / 3);
    }
    this.#setVolumes();
  }

  /** @param {Note} note */
  play(note) {
    const bus = note.voice === "lead" ? "music" : "effects";
    if (this.#wanted[bus] > 0) this.#start(note, bus, this.#wake()?.currentTime);
  }

  /** @returns {AudioContext | undefined} */
  #wake() {
    const wanted = this.#touched && this.#wanted.effects + this.#wanted.music > 0;
    if (!wanted || typeof AudioContext !== "function") return;
    const { context } = this.#output ?? this.#connect();
    this.#resumingSince =
      context.state === "running" ? undefined : (this.#resumingSince ?? performance.now());
    if (context.state !== "running") context.resume().catch(() => {});
    clearTimeout(this.#restTimer);
    this.#restTimer = window.setTimeout(() => context.suspend(), REST_AFTER_MS);
    return context;
  }

  #connect() {
    const context = new AudioContext();
    context.addEventListener("statechange", () => {
      this.#resumingSince = undefined;
    });
    const limiter = new WaveShaperNode(context, { curve: LIMITER });
    const [effects, music] = [0, 0].map((gain) => new GainNode(context, { gain }));
    for (const bus of [effects, music]) bus.connect(limiter).connect(context.destination);
    const output = { context, effects, music };
    this.#output = output;
    this.#setVolumes();
    return output;
  }

  #setVolumes() {
    for (const bus of /** @type {const} */ (["effects", "music"])) {
      // The limiter multiplies by three.
      const gain = (this.#wanted[bus] / 100) ** 1.5 / 3;
      this.#output?.[bus].gain.setValueAtTime(gain, this.#output.context.currentTime);
    }
  }

  #playTune() {
    const now = this.#wake()?.currentTime;
    if (now === undefined) return;
    this.#nextStepAt = Math.max(this.#nextStepAt, now);
    while (this.#nextStepAt < now + AHEAD_MS / 1000) {
      const { notes, ms } = notesAt(this.#wanted.tune, this.#step++);
      for (const note of notes) this.#start(note, "music", this.#nextStepAt);
      this.#nextStepAt += ms / 1000;
    }
  }

  /**
   * A context that is locked, or interrupted by a call, saves its notes up and later plays them all
   * at once. One that is merely waking from its rest plays them a moment late, which is fine.
   * @param {AudioContext} context
   * @returns {boolean}
   */
  #wouldQueue({ state }) {
    if (state === "running") return false;
    if (state !== "suspended" || navigator.userActivation?.hasBeenActive === false) return true;
    return performance.now() - (this.#resumingSince ?? Infinity) > LONGEST_RESUME_MS;
  }

  /**
   * @param {Note} note
   * @param {"effects" | "music"} bus
   * @param {number} [when]
   */
  #start(note, bus, when) {
    if (!this.#output || when === undefined) return;
    const { context } = this.#output;
    if (this.#wouldQueue(context)) return;
    const key = `${note.voice} ${note.hz} ${note.ms}`;
    let buffer = this.#buffers.get(key);
    if (!buffer) {
      const samples = render(note, RATE);
      buffer = context.createBuffer(1, samples.length, RATE);
      buffer.copyToChannel(samples, 0);
      this.#buffers.set(key, buffer);
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(this.#output[bus]);
    source.start(when);
  }
}
