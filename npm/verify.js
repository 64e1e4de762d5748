// verify(): plays replays one at a time on a thread of their own, because a long one takes seconds.
import { once } from "node:events";
import { isUint8Array } from "node:util/types";
import { Worker } from "node:worker_threads";

const LARGEST_REPLAY = 8 * 1024 * 1024;

/** @type {Worker | undefined} */
let verifier;
/** @type {Promise<unknown>} settles when every replay so far has had its turn */
let queue = Promise.resolve();

/**
 * @param {string} message
 * @param {string} code
 */
const errorOf = (message, code) => Object.assign(new Error(message), { code });

/**
 * @param {Uint8Array} bytes
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>} the verdict as JSON
 */
async function play(bytes, signal) {
  signal?.throwIfAborted();
  // Some of the process's own options, such as --input-type, would stop the thread from starting.
  verifier ??= new Worker(new URL("./verifier.js", import.meta.url), { execArgv: [] });
  try {
    verifier.ref();
    verifier.postMessage(bytes);
    const [verdict] = await once(verifier, "message", { signal });
    // An idle thread does not keep the process alive.
    verifier.unref();
    return verdict;
  } catch (error) {
    // The thread has failed or is still playing, so the next replay gets a new one.
    verifier.on("error", () => {}).terminate();
    verifier = undefined;
    throw error;
  }
}

/**
 * Rejects as soon as the signal is aborted, even if the replay is still waiting for its turn.
 * @param {Uint8Array} bytes
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>} the verdict as JSON
 */
function playInTurn(bytes, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const giveUp = () => reject(signal?.reason);
    signal?.addEventListener("abort", giveUp);
    queue = queue
      .then(() => play(bytes, signal))
      .then(resolve, reject)
      .then(() => signal?.removeEventListener("abort", giveUp));
  });
}

/** @type {typeof import("./index.js").verify} */
export async function verify(replay, { signal } = {}) {
  if (typeof replay !== "string" && !isUint8Array(replay)) {
    const given = replay === null ? "null" : typeof replay;
    throw errorOf(`replay: must be a string or a Uint8Array, not ${given}`, "invalid");
  }
  if (Buffer.byteLength(replay) > LARGEST_REPLAY) {
    throw errorOf("replay: it is larger than 8 MB", "invalid");
  }
  // The bytes are copied, because the caller may change them before their turn comes.
  const bytes =
    typeof replay === "string" ? new TextEncoder().encode(replay) : new Uint8Array(replay);
  const { state, error, code } = JSON.parse(await playInTurn(bytes, signal));
  if (error) throw errorOf(error, code);
  return state;
}
