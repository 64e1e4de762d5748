// A page, which imports the element by the name that the test fills in.
import "ENTRY";
import type { State } from "ENTRY";

const game = document.createElement("cellcade-game");
game.setAttribute("src", "/arcade/");
game.addEventListener("end", (event) => event.detail.state?.score.toFixed());

export const started: Promise<State> = game.start({ game: "snake", mode: "wrap" });
export const paused: Promise<boolean> = game.pause().then((state) => state.paused);

// @ts-expect-error A scenario needs a game.
game.start({ mode: "wrap" });
