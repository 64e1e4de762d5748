// The bridge between the page and the engine. src/app/app.cpp is the other side.

export type Store = "settings" | "records" | "replays" | "levels" | "archive" | "tallies";

/** A row of a store. Its other fields are mostly the engine's business. */
export type Row = { id: string; version: number } & Record<string, unknown>;

/** A row to put, or without one, to remove: with a `date`, only while it still has that date. */
export type Change = { store: Store; id: string; row?: Row; date?: number };

/** A run that may be archived: its ranked result, and the day whose challenge it finished. */
export type Surplus = { id: string; date: number; table: string; result?: number; day?: number };

/** What a table's archived runs add up to. Its id is the table's name. */
export type Tally = Row &
  Record<"revision" | "runs" | "wins" | "time", number> & {
    trend: { order: number; result: number }[];
    days: number[];
  };

/**
 * Storage is unusable; is full; has room for no more replays; has lost old ones to make room; is
 * held up by another tab; or is held up no longer.
 */
export type Trouble = "blocked" | "full" | "replays" | "evicted" | "waiting" | "none";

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
  text: string;
  /** Unless 0, the browser shows `text` in this colour. */
  lettering: number;
};

export type TwinsUpdate = {
  type: "twins";
  all: boolean;
  zoom: number;
  dialog: string;
  twins: Twin[];
};

/** Colours have red in their lowest byte. Volumes are from 0 to 100. */
export type Mood = { type: "mood"; language: string; tune: string; light: boolean } & Record<
  "effects" | "music" | "page" | "text",
  number
>;

export type Note = { voice: string; hz: number; ms: number };

/**
 * The game on screen as URL parameters, and its title. Both are empty on the home screen. The
 * note is the engine's own, and is handed back when the history entry is opened again.
 */
export type Place = { type: "place"; query: string; title: string; note: unknown };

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
      note: unknown;
      languages: readonly string[];
      framed: boolean;
      canShare: boolean;
      canVibrate: boolean;
      canFillScreen: boolean;
    }
  | { type: "system"; light: boolean; contrast: boolean; calm: boolean }
  | { type: "seen"; seen: boolean }
  | { type: "place"; parameters: Record<string, string>; note: unknown }
  | { type: "caps"; caps: Record<string, string> }
  | { type: "stored"; store: Store; rows: string[]; gone: string[] }
  | { type: "check"; store: Store; row: string }
  | { type: "fetched"; id: string; record: string; replay: unknown; ghost: unknown }
  | { type: "fetched"; id: string; unreadable: true }
  | { type: "importing"; percent?: number }
  | { type: "unkept"; kind: Trouble }
  | { type: "loaded" | "work" | "surplus" | "day" | "online" }
  | { type: "fragment" | "open" | "notice" | "handed"; text: string }
  | ({ type: "viewport" } & Size)
  | { type: "command"; json: string; guest: boolean }
  | { type: "key"; code: string; label?: string; down: boolean; forWidget?: boolean; stamp: number }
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
  | { type: "busy" | "export" | "pick" | "unlink" | "fullscreen" | "licences" }
  | { type: "tab"; query: string }
  | { type: "language"; tag: string }
  | { type: "navigate"; code: string }
  | { type: "say"; text: string }
  | { type: "grip"; keys: boolean; swipes: boolean }
  | { type: "vibrate"; ms: number }
  | Mood
  | Place
  | Hand
  | { type: "event"; event: string; state: object }
  | ({ type: "note" } & Note);

export type Reply = { ok: true; result: unknown } | { ok: false; error: string };

/** Returns a Reply for a command, whether a key was used, a checked row's fault, or the Surplus runs. */
export type Send = (message: ToEngine) => unknown;
