// Lets the engine open a replay a slice at a time, and tells others when it has finished.

export class Opening {
  /** @type {Promise<string> | undefined} while there is one; resolves to its error, or "" */
  current;
  /** @type {(error: string) => void} */
  #resolve = () => {};
  // Unlike a timer, this is not slowed down in a background tab.
  #channel = new MessageChannel();

  /** @param {() => void} work asks the engine for the next slice */
  constructor(work) {
    this.#channel.port1.onmessage = work;
  }

  begin() {
    this.current ??= new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  goOn() {
    this.begin();
    this.#channel.port2.postMessage(0);
  }

  /** @param {string} error */
  end(error) {
    this.current = undefined;
    this.#resolve(error);
  }
}
