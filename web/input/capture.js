// Which keys and swipes are the game's. In a frame, all the others must reach the page around it,
// or a visitor who scrolls past the game is trapped on it.

import { FRAMED } from "../page/frame.js";

export class Capture {
  /** A run is in play, so its keys and the arrows go to no widget and scroll nothing. */
  keys = false;
  /** A finger's moves play or paint. */
  swipes = !FRAMED;
  /** Some part of the game is within the viewport. */
  onScreen = true;

  constructor() {
    document.documentElement.classList.toggle("framed", FRAMED);
    this.set({ keys: false, swipes: false });
  }

  /** @param {{keys: boolean, swipes: boolean}} wanted by the engine */
  set({ keys, swipes }) {
    this.keys = keys;
    this.swipes = swipes || !FRAMED;
    document.documentElement.classList.toggle("in-play", keys);
    document.documentElement.classList.toggle("scrolls-host", !this.swipes);
  }
}
