import type { RunState } from "./define.js";

export type * from "./define.js";

export interface VerifyOptions {
  /** Gives up on the replay, as `AbortSignal.timeout(5000)` does after five seconds. */
  signal?: AbortSignal;
}

/** What `verify` rejects with when the replay is at fault. */
export interface VerifyError extends Error {
  code: "invalid" | "tooNew" | "checksumMismatch";
}

/**
 * Plays a replay on another thread, and resolves to the state that `cellcade verify` prints.
 * It is only for Node.js.
 * @param replay Its text, a link to it, or the bytes of a file with either. It is never a path.
 */
export function verify(replay: string | Uint8Array, options?: VerifyOptions): Promise<RunState>;
