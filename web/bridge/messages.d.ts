// Every message between the page and the engine. With leaderboards.d.ts, this file is the schema for
// both sides: tsc checks the page against it, and scripts/lib/messages.js turns it into C++ structs.
//
// That script reads only a small part of TypeScript: interfaces with one field a line, unions of
// string literals, unions of messages, and the `Replies` table.
import type {
  AskAgain,
  AskLeaderboard,
  ChangeMembership,
  DownloadRun,
  Leaderboard,
  Membership,
  MembershipChanged,
  PostRun,
  RunDownloaded,
  RunPosted,
} from "./leaderboards.js";

/** A whole number. */
export type Int = number;
/** Any JSON value. The engine can send one, but not receive one. */
export type Json = unknown;

export type ErrorCode =
  "invalid" | "tooNew" | "checksumMismatch" | "noRun" | "unavailable" | "cancelled";

/** `message` is English for a person. A program should look at `code`. */
export interface Fault {
  code: ErrorCode;
  message: string;
}

// The browser and the address

/** A place in a room. The page keeps it across a reload. An empty one takes it away. */
export interface Ticket {
  type: "ticket";
  room: string;
  secret: string;
}

/** The first message after the stored rows. */
export type MistakeCode =
  | "noDownload"
  | "tooLarge"
  | "notUtf8"
  | "badHeader"
  | "tooNew"
  | "noColon"
  | "unknownName"
  | "repeated"
  | "tooLong"
  | "notOnOrOff"
  | "notAnAddress";

/** Something that is wrong with the site's settings file. */
export interface SettingsMistake {
  code: MistakeCode;
  /** It counts from 1, and is 0 for a mistake of the whole file. */
  line: Int;
  /** The words that are at fault, or the limit that they exceed. */
  text: string;
}

/** What the engine needs of that file. A title or a list of games that is not set is empty. */
export interface SiteSettings {
  title: string;
  games: string[];
  mistakes: SettingsMistake[];
}

export interface Boot {
  type: "boot";
  entropy: Int;
  parameters: Record<string, string>;
  fragment: string;
  /** The history entry's note from `Place`, as JSON text. */
  note: string;
  /** Where shared links and embed snippets lead. */
  address: string;
  /** The WebSocket address of the site's server, with a slash at its end. It is empty if there is none. */
  server: string;
  /** The place in a room that this page had before it was reloaded. */
  ticket?: Ticket;
  site: SiteSettings;
  languages: string[];
  framed: boolean;
  canShare: boolean;
  canVibrate: boolean;
  canFillScreen: boolean;
}

export interface SystemPreferences {
  type: "system";
  light: boolean;
  contrast: boolean;
  reducedMotion: boolean;
}

/** The canvas in CSS pixels and in device pixels, and how far the notches reach in. */
export interface Resize {
  type: "viewport";
  width: number;
  height: number;
  pixelWidth: Int;
  pixelHeight: Int;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Visibility {
  type: "visibility";
  visible: boolean;
}

export interface NewDay {
  type: "day";
}

/** The time that `SetAlarm` has asked for has come. */
export interface Alarm {
  type: "alarm";
}

export interface Online {
  type: "online";
}

/** The browser's Back button has gone to an entry that had this many screens over the first. */
export interface Back {
  type: "back";
  depth: Int;
}

/** Back or Forward has gone to another address. */
export interface Visit {
  type: "visit";
  parameters: Record<string, string>;
  note: string;
}

export interface Fragment {
  type: "fragment";
  text: string;
}

/** What the address, the title and the history should show. */
export interface Place {
  type: "place";
  /** How many screens Back can close. */
  depth: Int;
  /** The game on screen as URL parameters, or nothing. */
  query: string;
  /** The address's fragment with its #, or nothing. */
  fragment: string;
  /** The names of the parameters that must not be carried over from the present address. */
  drop: string[];
  /** The address stays as it is, because it holds a shared link or asks for a demo. */
  keepAddress: boolean;
  title: string;
  /** What the address cannot say of the run. It comes back in `Boot` and `Visit`. */
  note: Json;
}

/** The shared link in the address is no longer on screen. */
export interface DropLink {
  type: "unlink";
}

export interface OpenTab {
  type: "tab";
  query: string;
  drop: string[];
}

/** Colours have red in their lowest byte. */
export interface Appearance {
  type: "appearance";
  language: string;
  light: boolean;
  /** The host page shows through. */
  transparent: boolean;
  page: Int;
  text: Int;
}

export interface FetchLanguage {
  type: "language";
  tag: string;
}

export interface ToggleFullscreen {
  type: "fullscreen";
}

export interface ShowLicences {
  type: "licences";
}

// Keys and pointers. A `stamp` is the time of the DOM event.

export interface Key {
  type: "key";
  code: string;
  down: boolean;
  stamp?: number;
  /** The character that the key types, if any. */
  label?: string;
  /** The twin that has the focus would use this key. */
  forWidget?: boolean;
}

/** The characters on the player's letter keys, by their codes. */
export interface KeyboardLayout {
  type: "layout";
  caps: Record<string, string>;
}

export type PointerStep = "down" | "move" | "up" | "cancel";
/** A pen counts as a finger. */
export type PointerKind = "mouse" | "rightButton" | "finger";

export interface Pointer {
  type: "pointer";
  step: PointerStep;
  id: Int;
  kind: PointerKind;
  x: number;
  y: number;
  stamp?: number;
}

/** `by` is in CSS pixels, positive to the right and downward. */
export interface Wheel {
  type: "wheel";
  x: number;
  y: number;
  byX: number;
  byY: number;
}

export interface Touched {
  type: "touched";
}

/** Every key and finger counts as released, as when the window loses the focus. */
export interface ReleaseAll {
  type: "release";
  pause: boolean;
}

/** Whether the game keeps the arrow keys and swipes from widgets and from a page around it. */
export interface Capture {
  type: "capture";
  keys: boolean;
  swipes: boolean;
}

/** A gamepad's button that should move the focus or press the focused twin. */
export interface Navigate {
  type: "navigate";
  code: string;
}

/** A resting game asks for a turn after so long. This takes the place of any earlier request. */
export interface SetAlarm {
  type: "setAlarm";
  ms: Int;
}

export interface Vibrate {
  type: "vibrate";
  ms: Int;
}

// Twins: the DOM elements that lie over the widgets

/** The browser itself shows a `userText`, a `clock`, a `field` and an `output`. */
export type Role =
  | "text"
  | "userText"
  | "clock"
  | "heading"
  | "alert"
  | "image"
  | "preview"
  | "playfield"
  | "progress"
  | "scroll"
  | "radioGroup"
  | "tabList"
  | "button"
  | "radio"
  | "tab"
  | "checkbox"
  | "slider"
  | "gameButton"
  | "field"
  | "colourWell"
  | "output";

export interface TwinState {
  id: Int;
  /** The scroll area or the group that holds it, or 0. */
  parent: Int;
  role: Role;
  name: string;
  /** Left, top, width and height in CSS pixels. In a scroll area they count from its content. */
  box: number[];
  /** Its data-control attribute. */
  control: string;
  /** It takes the focus when it appears. */
  first: boolean;
  disabled: boolean;
  /**
   * A slider's value, a scroll area's position, or the size of a clock's digits. It is 1 for
   * something that is checked or held, for a user's text that lies over a game's world, and for a
   * playfield that is read cell by cell.
   */
  value: Int;
  /** A slider's least value. For a clock, 0, 1 and 2 align it to the left, the centre and the right. */
  min: Int;
  max: Int;
  step: Int;
  /** A slider's value in words, or what a field holds. */
  text: string;
  /** Unless this is 0, the browser shows `text` in this colour. */
  lettering: Int;
}

export interface UpdateTwins {
  type: "twins";
  /** The list has every twin, and not only those that have changed. */
  all: boolean;
  zoom: number;
  /** The name of the screen or the dialog that they belong to. */
  screen: string;
  modal: boolean;
  twins: TwinState[];
}

/** A key, a gamepad or a screen reader has pressed a twin or changed its value. */
export interface Activate {
  type: "activate";
  id: Int;
  value?: number;
  text?: string;
}

export interface Focus {
  type: "focus";
  id: Int;
}

/** Moves the scroll area's content to `top`, in CSS pixels. */
export interface Scroll {
  type: "scroll";
  top: number;
}

/** Words for a screen reader. */
export interface Say {
  type: "say";
  text: string;
}

// Sound

/** An instrument. src/game/sound.h explains the fields of this, of a part and of a song. */
export interface Voice {
  id: string;
  partials: number[];
  level: number;
  ringMs: Int;
  attackMs: Int;
  decay: number;
  slide: number;
  noise: number;
  brightness: number;
  vibrato: number;
  clang: number;
  steps: Int[];
}

/** `pan` goes from -1 at the left to 1 at the right. `asMusic` gives it the music's volume. */
export interface Note {
  type: "note";
  voice: Voice;
  hz: number;
  ms: number;
  pan: number;
  asMusic?: boolean;
}

export type PartKind = "tune" | "accompaniment" | "chords";

export interface Part {
  voice: Voice;
  kind: PartKind;
  octave: Int;
  intensity: Int;
  pan: number;
  bars: string;
}

/** The music from now on. It starts from its first bar. */
export interface Song {
  type: "song";
  tempo: Int;
  key: Int;
  scale: Int[];
  swing: number;
  chords: string;
  parts: Part[];
}

/** Volumes are from 0 to 100. The song plays while there is an intensity, and else waits. */
export interface Audio {
  type: "audio";
  effects: Int;
  music: Int;
  intensity?: Int;
}

// Storage

export type Store =
  "settings" | "records" | "replays" | "levels" | "archive" | "tallies" | "unsent";

/** Puts a row, or without one removes it. With a `date`, it goes only if it still has that date. */
export interface ChangeRow {
  type: "change";
  store: Store;
  id: string;
  row?: Json;
  date?: Int;
}

/** Rows that are new or changed, each as JSON text of its own, and the ids of those removed. */
export interface StoredRows {
  type: "stored";
  store: Store;
  rows: string[];
  gone: string[];
}

export interface AllRowsSent {
  type: "loaded";
}

export interface CheckRow {
  type: "check";
  store: Store;
  row: string;
}

export interface ListArchivable {
  type: "archivable";
}

/** A run that no list shows, with its ranked result and the day whose challenge it finished. */
export interface ArchivableRun {
  id: string;
  date: Int;
  table: string;
  result?: Int;
  day?: Int;
}

/**
 * Storage is unusable; is full; has room for no more replays; has lost old ones to make room; is
 * held up by another tab; or is held up no longer.
 */
export type Trouble = "blocked" | "full" | "replays" | "evicted" | "waiting" | "none";

export interface StorageTrouble {
  type: "trouble";
  kind: Trouble;
}

export interface FetchReplay {
  type: "fetch";
  id: string;
}

export interface FetchedReplay {
  type: "fetched";
  id: string;
  unreadable?: boolean;
  record?: string;
  replay?: string;
  ghost?: string;
}

/** A replay or a room is being opened, so commands wait. With `more`, the engine asks for a `Work`. */
export interface Opening {
  type: "opening";
  more: boolean;
}

export interface Work {
  type: "work";
}

export interface Opened {
  type: "opened";
  /** What the command that waited is to return, if that is not the state. */
  result?: Json;
  fault?: Fault;
}

// Files and sharing

export interface PickFile {
  type: "pick";
}

export interface OpenFile {
  type: "open";
  text: string;
}

export interface ExportAll {
  type: "export";
}

/** Without `percent`, the import is over. */
export interface Importing {
  type: "importing";
  percent?: Int;
}

export type LineFault = "tooLong" | "unknownStore" | "notJson" | "badRow";

export interface SkippedLine {
  number: Int;
  fault: LineFault;
  /** What `CheckRow` said of a bad row. */
  detail?: string;
}

export interface Imported {
  type: "imported";
  runs: Int;
  levels: Int;
  settings: Int;
  cutOff: boolean;
  /** The file names another player of the leaderboards than this device has, and that was left out. */
  otherPlayer: boolean;
  skipped: Int;
  firstSkipped?: SkippedLine;
}

export type ProblemCode =
  | "fileUnreadable"
  | "fileTooLarge"
  | "fileNotUtf8"
  | "exportTooNew"
  | "exportBadHeader"
  | "importFailed"
  | "exportFailed"
  | "exportPartial"
  | "tabRefused";

/** Something that the page could not do. `number` is a line, or a limit in megabytes. */
export interface Problem {
  type: "problem";
  code: ProblemCode;
  number?: Int;
}

export type ShareWay = "copy" | "send" | "save";

/** A link, or with a `name`, a file. */
export interface Share {
  type: "share";
  way: ShareWay;
  text: string;
  name?: string;
  /** They go before a link. */
  words?: string;
}

/** A part of the frame that has just been drawn, in device pixels, as a PNG file with this name. */
export interface SharePicture {
  type: "picture";
  way: ShareWay;
  name: string;
  x: Int;
  y: Int;
  size: Int;
  /** It goes with the picture, where the device's share sheet takes both. */
  text: string;
}

export type ShareOutcome = "dismissed" | "copied" | "selected" | "sent" | "saved";

export interface Shared {
  type: "shared";
  outcome: ShareOutcome;
}

// Rooms

/** Opens a WebSocket in place of any other, sends on it, or ends the page's stay in its room. */
export type SocketAction = "open" | "send" | "close";

/** `text` is the address to open, or the message to send. */
export interface UseSocket {
  type: "socket";
  action: SocketAction;
  text: string;
}

/** From the first "open" until "close", a pulse comes twice a second, with or without frames. */
export type SocketEvent = "opened" | "message" | "closed" | "pulse";

export interface SocketNews {
  type: "socketNews";
  event: SocketEvent;
  text?: string;
}

export interface MakeQrCode {
  type: "makeQr";
  text: string;
}

/** Each row has a # for a dark module and a space for a light one. */
export interface QrCode {
  type: "qr";
  text: string;
  rows: string[];
}

// The page API

/** The command travels as text, so that a fault in it is its own and not the message's. */
export interface Command {
  type: "command";
  json: string;
  /** It comes from the page that embeds this one. */
  guest: boolean;
}

export interface CommandReply {
  result?: Json;
  fault?: Fault;
}

export interface ApiEvent {
  type: "event";
  event: string;
  state: Json;
  /** The run's text, with "end". */
  replay?: string;
}

export type ToEngine =
  | Boot
  | SystemPreferences
  | Resize
  | Visibility
  | NewDay
  | Alarm
  | Online
  | Back
  | Visit
  | Fragment
  | Key
  | KeyboardLayout
  | Pointer
  | Wheel
  | Touched
  | ReleaseAll
  | Activate
  | Focus
  | Scroll
  | StoredRows
  | AllRowsSent
  | CheckRow
  | ListArchivable
  | StorageTrouble
  | FetchedReplay
  | Work
  | OpenFile
  | Importing
  | Imported
  | Problem
  | Shared
  | SocketNews
  | QrCode
  | Membership
  | MembershipChanged
  | RunPosted
  | Leaderboard
  | AskAgain
  | RunDownloaded
  | Command;

export type FromEngine =
  | Place
  | DropLink
  | OpenTab
  | Appearance
  | FetchLanguage
  | ToggleFullscreen
  | ShowLicences
  | Capture
  | Navigate
  | SetAlarm
  | Vibrate
  | UpdateTwins
  | Say
  | Note
  | Song
  | Audio
  | ChangeRow
  | FetchReplay
  | Opening
  | Opened
  | PickFile
  | ExportAll
  | Share
  | SharePicture
  | UseSocket
  | Ticket
  | MakeQrCode
  | ChangeMembership
  | PostRun
  | AskLeaderboard
  | DownloadRun
  | ApiEvent;

/**
 * What the engine answers, by the message's type. The others get null. A boolean says that the
 * engine has used the input, so the browser must not act on it too.
 */
export interface Replies {
  key: boolean;
  pointer: boolean;
  wheel: boolean;
  check?: Fault;
  archivable: ArchivableRun[];
  command: CommandReply;
}
