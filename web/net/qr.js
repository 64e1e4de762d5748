// Makes QR codes. This is a script of its own, which is fetched only when a room shows its link.
import { encode } from "uqr";

/**
 * @param {string} text
 * @returns {string[]} the rows, with a # for each dark module and no margin
 */
export const qrRows = (text) =>
  encode(text, { border: 0 }).data.map((row) => row.map((dark) => (dark ? "#" : " ")).join(""));
