// Lets the engine open a replay a slice at a time, and tells others when a replay or a room is open.

/** @import { Opened } from "./messages.js" */

export class Opening {
  /** @type {Promise<Opened> | undefined} while one is being opened */
  current;
  /** @type {(outcome: Opened) => void} */
  #resolve = () => {};
  // Unlike a timer, this is not slowed down in a background tab.
  #channel = new MessageChannel();

  /** @param {() => void} work asks the engine for the next slice */
  constructor(work) {
    this.#channel.port1.onmessage = work;
  }

  /** @param {boolean} more whether the engine is ready for its next slice */
  goOn(more) {
    this.current ??= new Promise((resolve) => {
      this.#resolve = resolve;
    });
    if (more) this.#channel.port2.postMessage(0);
  }

  /** @param {Opened} outcome */
  end(outcome) {
    this.current = undefined;
    this.#resolve(outcome);
  }
}
