// Keeps the page's place in a room across a reload.
//
// The history entry holds it, which needs no storage and outlives a tab that a phone has put away. A
// frame loses its entry when its host reloads, so a frame also hands the ticket on through session
// storage. It lies there only between two pages, so that a second frame never takes the first's seat.
import { FRAMED } from "../page/frame.js";
import { addToHistoryState } from "../page/history.js";

/** @import { Ticket } from "../bridge/messages.js" */

const KEY = `cellcade-ticket:${location.pathname}`;

/** @param {Ticket} ticket */
export const keepTicket = (ticket) => addToHistoryState({ ticket });

/** @returns {Ticket | undefined} */
export function takeTicket() {
  let handedOn;
  try {
    handedOn = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    sessionStorage.removeItem(KEY);
    addEventListener("pagehide", () => {
      const ticket = history.state?.ticket;
      if (FRAMED && ticket?.room) sessionStorage.setItem(KEY, JSON.stringify(ticket));
    });
  } catch {
    // Storage is blocked in many frames.
  }
  return history.state?.ticket ?? handedOn ?? undefined;
}
