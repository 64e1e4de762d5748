// Plays the engine's notes and the game's song. Each note is synthesised once and kept.
import { lengthOfStep, STEPS_IN_A_BAR, tonesAt } from "./score.js";
import { render } from "./synth.js";

/** @import { Audio, Note, Song } from "../bridge/messages.js" */
/** @import { PlacedTone } from "./score.js" */

const RATE = 24_000;
const REST_CHECK_MS = 5000;
const AHEAD_MS = 300;
const LONGEST_RESUME_MS = 300;
// Notes that are this close in stereo share a panner, as making one for each costs a frame dearly.
const PAN_STEP = 1 / 16;
// However many sounds meet, their sum bends and never reaches full scale.
const LIMITER = Float32Array.from({ length: 257 }, (_, i) => 0.95 * Math.tanh((i / 128 - 1) * 3));

/**
 * Sends a quiet, dull echo of the source to the target, which gives the music a room to sound in.
 * @param {AudioNode} source
 * @param {AudioNode} target
 */
function addEcho(source, target) {
  const { context } = source;
  const delay = new DelayNode(context, { delayTime: 0.19 });
  const band = new BiquadFilterNode(context, { type: "bandpass", frequency: 1100, Q: 0.6 });
  const level = new GainNode(context, { gain: 0.3 });
  source.connect(delay).connect(band).connect(level).connect(target);
  level.connect(delay);
}

export class Speaker {
  /** @type {{context: AudioContext, effects: GainNode, music: GainNode} | undefined} */
  #output;
  /** @type {Map<string, AudioBuffer>} */
  #buffers = new Map();
  /** @type {Map<string, StereoPannerNode>} */
  #panners = new Map();
  /** @type {Omit<Audio, "type">} */
  #wanted = { effects: 0, music: 0 };
  /** @type {Song | undefined} */
  #song;
  #intensity = 0;
  #touched = false;
  /** @type {number | undefined} */
  #resumingSince;
  /** Whether sound has been asked for since the last check. */
  #used = false;
  #restTimer = 0;
  #songTimer = 0;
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
    clearInterval(this.#songTimer);
    this.#setVolumes();
    if (wanted.intensity === undefined) return;
    this.#songTimer = window.setInterval(() => this.#playSong(), AHEAD_MS / 3);
    this.#playSong();
  }

  /** @param {Song} song */
  setSong(song) {
    this.#song = song;
    this.#step = 0;
    // The last game's notes are not needed again soon.
    this.#buffers.clear();
  }

  /** @param {Note} note */
  play(note) {
    const bus = note.asMusic ? "music" : "effects";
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
    this.#used = true;
    this.#restTimer ||= window.setInterval(() => this.#restIfUnused(context), REST_CHECK_MS);
    return context;
  }

  /**
   * Setting a new timer for each note would cost more than these checks do.
   * @param {AudioContext} context
   */
  #restIfUnused(context) {
    if (!this.#used) {
      clearInterval(this.#restTimer);
      this.#restTimer = 0;
      context.suspend();
    }
    this.#used = false;
  }

  #connect() {
    const context = new AudioContext();
    context.addEventListener("statechange", () => {
      this.#resumingSince = undefined;
    });
    const limiter = new WaveShaperNode(context, { curve: LIMITER });
    const [effects, music] = [0, 0].map((gain) => new GainNode(context, { gain }));
    for (const bus of [effects, music]) bus.connect(limiter).connect(context.destination);
    addEcho(music, limiter);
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

  #playSong() {
    const now = this.#wake()?.currentTime;
    if (now === undefined || !this.#song) return;
    this.#nextStepAt = Math.max(this.#nextStepAt, now);
    for (; this.#nextStepAt < now + AHEAD_MS / 1000; this.#step++) {
      // Layers come and go only at the start of a bar.
      if (this.#step % STEPS_IN_A_BAR === 0) this.#intensity = this.#wanted.intensity ?? 0;
      for (const tone of tonesAt(this.#song, this.#step, this.#intensity)) {
        this.#start(tone, "music", this.#nextStepAt);
      }
      this.#nextStepAt += lengthOfStep(this.#song, this.#step) / 1000;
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
   * @param {PlacedTone} note
   * @param {"effects" | "music"} bus
   * @param {number} [when]
   */
  #start(note, bus, when) {
    if (!this.#output || when === undefined) return;
    const { context } = this.#output;
    if (this.#wouldQueue(context)) return;
    const key = `${note.voice.id} ${note.hz} ${note.ms}`;
    let buffer = this.#buffers.get(key);
    if (!buffer) {
      const samples = render(note, RATE);
      buffer = context.createBuffer(1, samples.length, RATE);
      buffer.copyToChannel(samples, 0);
      this.#buffers.set(key, buffer);
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(this.#pannerFor(this.#output[bus], bus, note.pan));
    source.start(when);
  }

  /**
   * @param {GainNode} target
   * @param {string} bus the target's name
   * @param {number} wanted from -1 at the left to 1 at the right
   * @returns {StereoPannerNode}
   */
  #pannerFor(target, bus, wanted) {
    const pan = Math.round(wanted / PAN_STEP) * PAN_STEP;
    const key = `${bus} ${pan}`;
    let panner = this.#panners.get(key);
    if (!panner) {
      panner = new StereoPannerNode(target.context, { pan });
      panner.connect(target);
      this.#panners.set(key, panner);
    }
    return panner;
  }
}
