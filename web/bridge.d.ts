// The bridge between the page and the engine. src/app/app.cpp is the other side.

export type Store = "settings" | "records" | "replays" | "levels";

/** A row of a store. Its other fields are mostly the engine's business. */
export type Row = { id: string; version: number } & Record<string, unknown>;

/** A row to put, or without one, to remove: with a `date`, only while it still has that date. */
export type Change = { store: Store; id: string; row?: Row; date?: number };

/** Storage is unusable; is full; has room for no more replays; or has lost old ones to make room. */
export type Trouble = "blocked" | "full" | "replays" | "evicted";

/** A link, or with a `name`, a file. */
export type Hand = { type: "hand"; way: "copy" | "share" | "save"; name?: string; text: string };

export type Twin = {
  id: number;
  role:
    | "text"
    | "user"
    | "heading"
    | "alert"
    | "img"
    | "progressbar"
    | "button"
    | "radio"
    | "slider"
    | "pad"
    | "field"
    | "link";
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
  /** A slider's value in words, or what a field or a link holds. */
  text?: string;
};

export type TwinsUpdate = {
  type: "twins";
  all: boolean;
  zoom: number;
  dialog: string;
  twins: Twin[];
};

export type Size = Record<
  "width" | "height" | "pixelWidth" | "pixelHeight" | "left" | "top" | "right" | "bottom",
  number
>;

export type PointerStep = "down" | "move" | "up" | "cancel";

/** `stamp` is the DOM event's time; `source` names the finger. */
export type ToEngine =
  | {
      type: "boot";
      entropy: number;
      parameters: Record<string, string>;
      fragment: string;
      address: string;
      zone: number;
      canShare: boolean;
    }
  | { type: "stored"; store: Store; rows: string[]; gone: string[] }
  | { type: "check"; store: Store; row: string }
  | { type: "fetched"; id: string; record: string; replay: unknown }
  | { type: "unkept"; kind: Trouble }
  | { type: "loaded" | "work" }
  | { type: "fragment" | "open" | "notice" | "handed"; text: string }
  | ({ type: "viewport" } & Size)
  | { type: "command"; json: string }
  | { type: "key"; code: string; down: boolean; stamp: number }
  | { type: "hold"; id: number; source: string; stamp: number }
  | { type: "lift"; source: string; stamp: number }
  | ({ type: "pointer"; step: PointerStep; source: string; finger: boolean } & Record<
      "x" | "y" | "stamp",
      number
    >)
  | { type: "activate"; id: number; value?: number; text?: string }
  | { type: "focus"; id: number }
  | { type: "touched" }
  | { type: "release"; pause: boolean };

export type FromEngine =
  | TwinsUpdate
  | ({ type: "store"; store: Store } & Row)
  | ({ type: "remove" } & Change)
  | { type: "fetch"; id: string }
  | { type: "opened"; error: string }
  | { type: "busy" | "export" | "pick" | "unlink" }
  | Hand
  | { type: "event"; event: string; state: object }
  | { type: "beep"; hz: number; ms: number };

export type Reply = { ok: true; result: unknown } | { ok: false; error: string };

/** Returns a Reply for a command, whether the engine used a key, or a checked row's fault. */
export type Send = (message: ToEngine) => unknown;
