// A one-voice square wave, like the speaker that the classic games had.

const VOLUME = 0.04;
const REST_AFTER_MS = 5000;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  #restTimer = 0;

  constructor() {
    // Browsers allow sound only after a gesture, and can suspend it again at any time.
    for (const type of ["keydown", "pointerup"]) addEventListener(type, () => this.#wake(), true);
  }

  #wake() {
    if (typeof AudioContext !== "function") return;
    this.#context ??= new AudioContext();
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
    clearTimeout(this.#restTimer);
    this.#restTimer = window.setTimeout(() => this.#context?.suspend(), REST_AFTER_MS);
  }

  /**
   * @param {number} hz
   * @param {number} ms
   */
  beep(hz, ms) {
    const context = this.#context;
    if (!context) return;
    this.#wake();
    const end = context.currentTime + ms / 1000;
    const tone = new OscillatorNode(context, { type: "square", frequency: hz });
    const level = new GainNode(context, { gain: VOLUME });
    // A short fade, because a hard stop clicks.
    level.gain.setTargetAtTime(0, end - 0.008, 0.003);
    tone.connect(level).connect(context.destination);
    tone.start();
    tone.stop(end + 0.02);
  }
}
