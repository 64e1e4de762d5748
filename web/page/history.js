// Keeps the browser's history, address and title in step with the engine's stack of screens.
//
// Back should close the top screen, so there is an entry behind the present one for each screen that
// can be closed. A screen that is closed in any other way leaves its entry in place, and the next
// screen uses it again. Going back by script would be tidier, but it could cancel a reload or a link
// that the player has just asked for.
//
// A frame shares its history with its host, so an embedded game adds nothing to it.
import { addressOf, parameters } from "./address.js";
import { FRAMED } from "./frame.js";
import { currentUrl } from "./paths.js";

/** @import { Send } from "../bridge/engine.js" */
/** @import { Place } from "../bridge/messages.js" */

/**
 * Entries that were added one after the other form a trail.
 * @typedef {object} Step
 * @property {number} trail which trail this entry is on
 * @property {number} base the engine's depth at the trail's first entry
 * @property {number} behind how many of the trail's entries lie before this one
 */

/** @returns {string} the present entry's note for the engine, as JSON text */
export const historyNote = () => JSON.stringify(history.state?.note ?? null);

/**
 * @param {"pushState" | "replaceState"} how
 * @param {unknown} state
 * @param {string} [address]
 */
function write(how, state, address) {
  try {
    history[how](state, "", address);
  } catch {
    // Safari limits how often this may be done, and a sandboxed frame or a file may not do it at all.
  }
}

const pathAndQuery = () => location.pathname + location.search;

/** @param {object} fields */
export const addToHistoryState = (fields) => write("replaceState", { ...history.state, ...fields });

export class History {
  /** @type {Step | undefined} */
  #step = history.state?.step;
  #depth = 0;
  #address = pathAndQuery();

  /** @param {Send} send */
  follow(send) {
    addEventListener("popstate", () => {
      const [from, to] = [this.#step, /** @type {Step | undefined} */ (history.state?.step)];
      const moved = pathAndQuery() !== this.#address;
      this.#step = to;
      this.#address = pathAndQuery();
      if (!from || !to || from.trail !== to.trail || to.behind >= from.behind) {
        if (moved) send({ type: "visit", parameters: parameters(), note: historyNote() });
      } else if (this.#depth > to.base) {
        send({ type: "back", depth: Math.max(to.base, this.#depth - (from.behind - to.behind)) });
      } else {
        // These entries are left over from screens that are closed, so Back goes on past them all.
        history.go(-to.behind - 1);
      }
    });
  }

  /** Takes a shared link out of the address, so that a reload does not open it again. */
  dropLink() {
    write("replaceState", history.state, currentUrl().href.replace(/#.*/, ""));
    this.#address = pathAndQuery();
  }

  /** @param {Place} place */
  show(place) {
    document.title = place.title;
    this.#depth = place.depth;
    if (FRAMED) return;
    const address = place.keepAddress ? location.href : addressOf(place) + place.fragment;
    const record = (/** @type {"pushState" | "replaceState"} */ how, /** @type {Step} */ step) => {
      this.#step = step;
      write(how, { ...history.state, note: place.note, step }, address);
    };
    let step = this.#step;
    if (!step || place.depth < step.base) {
      // Leaving the screen that the visit began on starts a new trail, and Back returns to the old.
      const how = step ? "pushState" : "replaceState";
      step = { trail: Math.random(), base: place.depth, behind: 0 };
      record(how, step);
    } else if (step.behind >= place.depth - step.base) {
      record("replaceState", step);
    }
    for (let behind = step.behind + 1; behind <= place.depth - step.base; behind++) {
      record("pushState", { ...step, behind });
    }
    this.#address = pathAndQuery();
  }
}
