// Cellcade's page API: window.cellcade, the messages of an embedding page, and <cellcade-game>.

/** `[x, y]` from the top left of the visible field. */
export type Cell = [number, number];

export interface Scenario {
  game: string;
  mode?: string;
  seed?: number;
  options?: Record<string, number | string>;
  /** In milliseconds. */
  handling?: { das?: number; arr?: number; softDrop?: number };
  setup?: { board?: string[]; queue?: string; body?: Cell[]; food?: Cell[] };
  /** The time, the control ("+left", "-left", "left", "2:left"), and an axis's value. */
  inputs?: [number, string, number?][];
  /** Plays to this millisecond and pauses there. */
  until?: number;
}

export interface Settings {
  /** From 25 to 400 percent. */
  speed?: number;
  sound?: "on" | "off" | boolean;
  theme?: "auto" | "dark" | "light" | "contrast";
  /** A language tag, or "auto". */
  lang?: string;
  controls?: "auto" | "on" | "off";
  /** Six hex digits, or "auto" for each game's own. This and the next two are never stored. */
  accent?: string;
  /** Six hex digits, "transparent", or "auto" for each game's own world. */
  background?: string;
  hud?: "full" | "minimal";
}

export interface Online {
  /** The room's code. */
  room: string;
  /** From 1, or null for somebody who watches. */
  seat: number | null;
  /** The round trip to the server, in milliseconds. */
  ping: number;
  phase: "waiting" | "countdown" | "playing" | "interrupted" | "over";
}

/** What the command line prints of a run. */
export interface RunState {
  game: string;
  mode: string;
  seed: number;
  /** Game time in milliseconds. */
  time: number;
  score: number;
  status: "playing" | "won" | "lost";
  /** In a mode with two seats: null for a draw or an unfinished game. */
  winner?: 1 | 2 | null;
  /** The run can be a best. */
  ranked: boolean;
  /** What has made it practice. */
  marks: ("slowed" | "scripted" | "undone" | "hinted" | "takenOver")[];
  options: Record<string, number>;
  /** Its records table, such as "snake/wrap/size=3". */
  table: string;
  /** Each game adds its own: see its page of the manual. */
  [field: string]: unknown;
}

export interface State extends RunState {
  paused: boolean;
  speed: number;
  /** A replay is on screen. */
  watching: boolean;
  /** The bot plays until somebody presses something. */
  demo: boolean;
  /** It is there while the page is in a room. */
  online?: Online;
}

export type Catalog = {
  id: string;
  title: string;
  modes: {
    id: string;
    title: string;
    summary: string;
    classic: boolean;
    controls: string[];
    options: { id: string; min: number; max: number; default: number; names: string[] }[];
  }[];
}[];

export type Command =
  | ({ command: "start" } & Scenario)
  | { command: "pause" | "resume" }
  | { command: "state" }
  | { command: "games" }
  | { command: "input"; control: string; value?: number }
  | ({ command: "set" } & Settings)
  | { command: "replay"; load?: string }
  | ({ command: "host" } & Partial<Pick<Scenario, "game" | "mode" | "options">>)
  | { command: "join"; room: string }
  | { command: "ready" }
  | { command: "leave" };

export type ResultOf<C> = C extends { command: "games" }
  ? Catalog
  : C extends { command: "host" }
    ? { room: string; link: string }
    : C extends { command: "state" | "set" | "leave" }
      ? State | null
      : C extends { command: "replay"; load: string }
        ? State
        : C extends { command: "replay" }
          ? string
          : State;

export type EventName = "ready" | "start" | "score" | "pause" | "resume" | "end";

/** The state is null only for `ready` with no run. `end` also has the run's replay. */
export type CellcadeEvent = CustomEvent<{ state: State | null; replay?: string }>;

/** What a parent posts to the frame, and the two kinds of message that come back. */
export type Request = { cellcade: 1; id?: unknown } & Command;
export type Reply = { cellcade: 1; id?: unknown } & (
  | { ok: true; result: unknown }
  | { ok: false; error: string }
);
export type Announcement = { cellcade: 1; event: EventName; state: State | null; replay?: string };

/** `window.cellcade`, inside the page. */
export interface Cellcade {
  /** Waits for the engine. A bad command rejects with an Error and changes nothing. */
  send<C extends Command>(command: C): Promise<ResultOf<C>>;
}

export interface CellcadeGame extends Cellcade {
  start(scenario: Scenario): Promise<State>;
  pause(): Promise<State>;
  resume(): Promise<State>;
  input(control: string, value?: number): Promise<State>;
  set(settings: Settings): Promise<State | null>;
  state(): Promise<State | null>;
  games(): Promise<Catalog>;
  /** The text of the run on screen. */
  replay(): Promise<string>;
  watch(replay: string): Promise<State>;
}

export interface CellcadeEvents {
  addEventListener(
    type: EventName,
    listener: (event: CellcadeEvent) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "cellcade-game": CellcadeGame & CellcadeEvents & HTMLElement;
  }
  interface Window {
    cellcade: Cellcade & CellcadeEvents & EventTarget;
  }
}
