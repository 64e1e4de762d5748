// A program for Node.js, which has no DOM.
import { type RunState, type VerifyError, verify } from "cellcade";

export async function rankedScore(replay: string): Promise<number | VerifyError["code"]> {
  try {
    const state: RunState = await verify(replay, { signal: AbortSignal.timeout(5000) });
    return state.ranked && state.table === "snake/wrap" ? state.score : 0;
  } catch (error) {
    return (error as VerifyError).code;
  }
}

// @ts-expect-error A replay is text or bytes.
verify(7);
// @ts-expect-error The answer has to be awaited.
verify(Buffer.from("")).score;
// @ts-expect-error The package does not bring the DOM into a program that has none.
document.title;
