// Lets the engine open a replay a slice at a time, and tells others when a replay or a room is open.

/** @import { Opened } from "./messages.js" */

// A browser may draw a frame after each task, and that can take longer than a slice does. So one
// task goes on with further slices for this long.
const TASK_MS = 25;

export class Opening {
  /** @type {Promise<Opened> | undefined} while one is being opened */
  current;
  /** @type {(outcome: Opened) => void} */
  #resolve = () => {};
  // Unlike a timer, this is not slowed down in a background tab.
  #channel = new MessageChannel();
  #taskEndsAt = 0;
  #work;

  /** @param {() => void} work asks the engine for the next slice */
  constructor(work) {
    this.#work = work;
    this.#channel.port1.onmessage = () => {
      this.#taskEndsAt = performance.now() + TASK_MS;
      work();
    };
  }

  /** @param {boolean} more whether the engine is ready for its next slice */
  goOn(more) {
    this.current ??= new Promise((resolve) => {
      this.#resolve = resolve;
    });
    if (!more) return;
    if (performance.now() < this.#taskEndsAt) queueMicrotask(this.#work);
    else this.#channel.port2.postMessage(0);
  }

  /** @param {Opened} outcome */
  end(outcome) {
    this.current = undefined;
    this.#taskEndsAt = 0;
    this.#resolve(outcome);
  }
}
