// The messages about leaderboards, which are part of the schema in messages.d.ts. The engine decides
// what to send and to show. The page holds the player's secret, and talks to the server.
import type { Int } from "./messages.js";

/**
 * Why a request has come to nothing. The first four are the page's own findings: no answer came, the
 * answer was a failure, the server keeps no leaderboards, or it has refused for a reason that this
 * release does not know. The others are the server's codes.
 */
export type RefusalCode =
  | "unreachable"
  | "failed"
  | "absent"
  | "other"
  | "tooFast"
  | "origin"
  | "notFound"
  | "badName"
  | "tooNew"
  | "wrongDay"
  | "banned"
  | "taken"
  | "opponent"
  | "tooLong";

export interface Refusal {
  code: RefusalCode;
  /** The server's own words, in English. */
  detail: string;
}

/** The player's name on the leaderboards. It is empty until they have agreed to take part. */
export interface Membership {
  type: "membership";
  name: string;
  /** How many runs are waiting to be sent. */
  unsent: Int;
}

/** Joins under this name or changes to it. Without a name, it removes all the player's entries. */
export interface ChangeMembership {
  type: "changeMembership";
  name?: string;
}

export interface MembershipChanged {
  type: "membershipChanged";
  refusal?: Refusal;
}

/** Sends a run now, or as soon as the server can be reached. */
export interface PostRun {
  type: "postRun";
  /** It tells the run from the player's others. Without a `replay`, it is the id of a stored one. */
  key: string;
  replay?: string;
  group: string;
  date: Int;
  /** Of the runs with one `contest`, only the one with the highest `merit` can show in a list. */
  contest: string;
  merit: Int;
}

/** A run that was accepted has an `id`. One that `waits` will be sent again. */
export interface RunPosted {
  type: "runPosted";
  key: string;
  id?: string;
  refusal?: Refusal;
  waits: boolean;
}

export type Period = "all" | "week" | "day";

/** Without a `day`, the period is the one that the server's clock is in. */
export interface LeaderboardQuery {
  table: string;
  period: Period;
  day?: Int;
  limit: Int;
}

export interface AskLeaderboard {
  type: "askLeaderboard";
  query: LeaderboardQuery;
  group: string;
}

export interface LeaderboardEntry {
  id: string;
  rank: Int;
  name: string;
  score: Int;
  time: Int;
  you: boolean;
}

export interface Leaderboard {
  type: "leaderboard";
  query: LeaderboardQuery;
  entries: LeaderboardEntry[];
  /** The player's own entry and its neighbours, if the player has one. */
  around: LeaderboardEntry[];
  players: Int;
  refusal?: Refusal;
}

/** Whatever is on screen of the server's answers should be asked for again. */
export interface AskAgain {
  type: "askAgain";
}

export interface DownloadRun {
  type: "downloadRun";
  id: string;
}

export interface RunDownloaded {
  type: "runDownloaded";
  id: string;
  replay: string;
  refusal?: Refusal;
}
