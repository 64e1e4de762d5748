// Tells the engine when the UTC day changes, since it draws nothing while it rests.

/** @import { Send } from "../bridge/engine.js" */

const DAY_MS = 86_400_000;
// One timer set for midnight would be thrown off by sleep, and by the clock being changed.
const CHECK_MS = 1000;

/** @param {Send} send */
export function watchTheDay(send) {
  const today = () => Math.floor(Date.now() / DAY_MS);
  let day = today();
  setInterval(() => {
    if (day === today()) return;
    day = today();
    send({ type: "day" });
  }, CHECK_MS);
}
