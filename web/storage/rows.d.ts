// The rows of the database, as far as the page looks into them.
import type { Store } from "../bridge/messages.js";

/** A row of a store. Its other fields are mostly the engine's business. */
export type Row = { id: string; version: number } & Record<string, unknown>;

/** A row to put, or without one, to remove: with a `date`, only while it still has that date. */
export type Change = { store: Store; id: string; row?: Row; date?: number };

/** What a table's archived runs add up to. Its id is the table's name. */
export type Tally = Row &
  Record<"revision" | "runs" | "wins" | "time", number> & {
    trend: { order: number; result: number }[];
    days: number[];
  };
