// The bridge between the page and the engine. src/app/app.cpp is the other side.

/** A row of a store. Its other fields are the engine's business. */
export type Row = { id: string; version: number };

export type Twin = {
  id: number;
  role: "text" | "heading" | "alert" | "img" | "button" | "radio" | "slider" | "pad";
  name: string;
  /** Left, top, width and height in CSS pixels. */
  box: [number, number, number, number];
  control: string;
  first: boolean;
  value: number;
  /** Pressing it would do nothing. */
  idle: boolean;
  min?: number;
  max?: number;
  step?: number;
  unit?: string;
};

export type TwinsUpdate = { type: "twins"; all: boolean; dialog: string; twins: Twin[] };

export type Size = Record<
  "width" | "height" | "pixelWidth" | "pixelHeight" | "left" | "top" | "right" | "bottom",
  number
>;

export type PointerStep = "down" | "move" | "up" | "cancel";

/** `stamp` is the DOM event's time; `source` names the finger. */
export type ToEngine =
  | { type: "boot"; entropy: number; parameters: Record<string, string> }
  | { type: "stored"; settings: Row[]; records: Row[] }
  | { type: "unkept" }
  | ({ type: "viewport" } & Size)
  | { type: "command"; json: string }
  | { type: "key"; code: string; down: boolean; stamp: number }
  | { type: "hold"; id: number; source: string; stamp: number }
  | { type: "lift"; source: string; stamp: number }
  | ({ type: "pointer"; step: PointerStep; source: string; finger: boolean } & Record<
      "x" | "y" | "stamp",
      number
    >)
  | { type: "activate"; id: number; value?: number }
  | { type: "focus"; id: number }
  | { type: "touched" }
  | { type: "release"; pause: boolean };

export type FromEngine =
  | TwinsUpdate
  | ({ type: "store"; store: string } & Row)
  | { type: "event"; event: string; state: object }
  | { type: "beep"; hz: number; ms: number };

export type Reply = { ok: true; result: unknown } | { ok: false; error: string };

/** Returns a Reply for a command, and for a key whether the engine used it. */
export type Send = (message: ToEngine) => unknown;
