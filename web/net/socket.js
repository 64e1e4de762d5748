// The WebSocket to a room's server. The engine speaks the protocol, and this only carries its text.

/** @import { SocketEvent, UseSocket } from "../bridge/messages.js" */

// The engine pings and reconnects on this beat, which goes on when no frames are drawn.
const PULSE_MS = 500;

export class RoomSocket {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {number | undefined} */
  #pulse;
  #tell;

  /** @param {(event: SocketEvent, text?: string) => void} tell passes news on to the engine */
  constructor(tell) {
    this.#tell = tell;
  }

  /** @param {UseSocket} request */
  use({ action, text }) {
    if (action === "send") return this.#socket?.send(text);
    this.#drop();
    clearInterval(this.#pulse);
    if (action === "close") return;
    this.#pulse = window.setInterval(() => this.#tell("pulse"), PULSE_MS);
    this.#open(text);
  }

  /** @param {string} address */
  #open(address) {
    try {
      this.#socket = new WebSocket(address);
    } catch {
      // A page on HTTPS, for one, may not even try a server that has none.
      return queueMicrotask(() => this.#tell("closed"));
    }
    this.#socket.onopen = () => this.#tell("opened");
    this.#socket.onmessage = ({ data }) => this.#tell("message", String(data));
    this.#socket.onclose = () => this.#tell("closed");
  }

  #drop() {
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }
}
