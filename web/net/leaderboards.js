// The page's side of the leaderboards. It sends the player's runs until the server has answered for
// each, and passes on the engine's questions. It asks nothing by itself unless a run is waiting.
import { newSecret, readPlayer, writePlayer } from "../storage/player.js";
import { addUnsent, readUnsent, removeUnsent, surplusOf } from "../storage/unsent.js";
import { Refused, request } from "./http.js";

/** @import { Send } from "../bridge/engine.js" */
/** @import * as Messages from "../bridge/leaderboards.js" */
/** @import { Player } from "../storage/player.js" */
/** @import { Storage } from "../storage/storage.js" */
/** @import { UnsentRun } from "../storage/unsent.js" */

// The wait before another try doubles from the first of these to the second.
const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 60_000;
// A leaderboard that stays on screen is asked for again after this long.
const FRESH_MS = 30_000;
// The server will never take such a run. Any other may be taken once something has changed.
const FINAL_CODES = /^(other|banned|taken|opponent|tooLong)$/;

/**
 * @param {Record<string, unknown>[]} entries as the server has sent them
 * @returns {Messages.LeaderboardEntry[]}
 */
const readEntries = (entries) =>
  entries.map(({ id, rank, name, score, time, you }) => ({
    id: String(id),
    rank: Number(rank) | 0,
    name: String(name),
    score: Number(score) | 0,
    time: Number(time) | 0,
    you: you === true,
  }));

export class Leaderboards {
  #api;
  #storage;
  #engine;
  /** @type {Promise<unknown>} changes take turns, so that no run is sent after the player has left */
  #turn = Promise.resolve();
  #sendingDue = false;
  /** @type {Set<string>} waiting runs that were refused on this visit, and are left for the next */
  #putOff = new Set();
  #waitMs = 0;
  #unsent = 0;
  /** @type {number | undefined} */
  #retry;
  /** @type {number | undefined} */
  #refresh;

  /**
   * @param {string} server its address, with a slash at its end
   * @param {Storage} storage
   * @param {Promise<Send>} engine
   */
  constructor(server, storage, engine) {
    this.#api = `${server}api/v1/`;
    this.#storage = storage;
    this.#engine = engine;
  }

  /** Call this when the connection or the storage may have changed. */
  async wake() {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    this.#sendSoon();
    (await this.#engine)({ type: "askAgain" });
  }

  /** @param {Messages.PostRun} message */
  async post({ type, ...run }) {
    // A run that comes with its replay is stored at once, since the page may be about to close.
    run.replay ??= String((await this.#storage.read("replays", [run.key]))[0]?.replay ?? "");
    if (run.replay) addUnsent(this.#storage, run);
    this.#sendSoon();
  }

  /** @param {Messages.AskLeaderboard} message */
  async ask({ query, group }) {
    const search = new URLSearchParams(Object.entries(query).map(([key, it]) => [key, `${it}`]));
    if (group) search.set("group", group);
    /** @type {Messages.Leaderboard} */
    let answer = { type: "leaderboard", query, entries: [], around: [], players: 0 };
    try {
      const player = await readPlayer(this.#storage).catch(() => undefined);
      const { entries, around, players } = JSON.parse(await this.#get(`boards?${search}`, player));
      answer = {
        ...answer,
        entries: readEntries(entries),
        around: readEntries(around ?? []),
        players: Number(players) | 0,
      };
      if (this.#unsent === 0) this.#waitMs = 0;
      clearTimeout(this.#refresh);
      this.#refresh = window.setTimeout(() => this.wake(), FRESH_MS);
    } catch (error) {
      answer.refusal = this.#noteFailure(error);
    }
    (await this.#engine)(answer);
  }

  /** @param {Messages.DownloadRun} message */
  async download({ id }) {
    /** @type {Messages.RunDownloaded} */
    const answer = { type: "runDownloaded", id, replay: "" };
    try {
      answer.replay = await this.#get(`replays/${encodeURIComponent(id)}`);
    } catch (error) {
      answer.refusal = this.#noteFailure(error);
    }
    (await this.#engine)(answer);
  }

  /** @param {Messages.ChangeMembership} message */
  changeMembership({ name }) {
    this.#inTurn(async () => {
      const refusal = await (name ? this.#setName(name) : this.#leave()).catch(
        (error) => Refused.from(error).refusal,
      );
      this.#putOff.clear();
      await this.#tellMembership().catch(() => {});
      (await this.#engine)({ type: "membershipChanged", refusal });
    });
    this.#sendSoon();
  }

  /**
   * Joining needs no server, which hears of the player with their first run.
   * @param {string} name
   * @returns {Promise<undefined>}
   */
  async #setName(name) {
    const secret = (await readPlayer(this.#storage))?.secret;
    const json = { player: secret, name };
    const taken =
      secret && JSON.parse(await request(`${this.#api}player`, { method: "PUT", json }));
    await writePlayer(this.#storage, { secret: secret ?? newSecret(), name: taken?.name ?? name });
  }

  /**
   * The secret is forgotten only once the server has confirmed, because nothing else can remove
   * the entries.
   * @returns {Promise<undefined>}
   */
  async #leave() {
    const secret = (await readPlayer(this.#storage))?.secret;
    if (secret) JSON.parse(await request(`${this.#api}player`, { method: "DELETE", secret }));
    await writePlayer(this.#storage, undefined);
    await removeUnsent(this.#storage, await readUnsent(this.#storage));
  }

  /** @param {() => Promise<unknown>} job that fails only if storage cannot be read */
  #inTurn(job) {
    this.#turn = this.#turn.then(job).catch(() => this.#tryLater(0));
  }

  #sendSoon() {
    if (this.#sendingDue) return;
    this.#sendingDue = true;
    this.#inTurn(() => {
      this.#sendingDue = false;
      return this.#sendNext();
    });
  }

  /** Sends one run in a turn, so that a new run or a change of name need not wait for all others. */
  async #sendNext() {
    const { player, runs } = await this.#tellMembership();
    const run = runs.find(({ id }) => !this.#putOff.has(id));
    if (!player || !run) return;
    const send = await this.#engine;
    try {
      send({ type: "runPosted", key: run.key, id: await this.#send(run, player), waits: false });
      await removeUnsent(this.#storage, [run]);
    } catch (error) {
      const refusal = this.#noteFailure(error);
      const waits = !FINAL_CODES.test(refusal.code);
      if (Refused.from(error).mayPass) {
        // The others would fare no better, and one of them may be on screen by now.
        const waiting = await readUnsent(this.#storage);
        for (const { key } of waiting) send({ type: "runPosted", key, refusal, waits });
        return removeUnsent(this.#storage, surplusOf(waiting));
      }
      send({ type: "runPosted", key: run.key, refusal, waits });
      if (waits) this.#putOff.add(run.id);
      else await removeUnsent(this.#storage, [run]);
    }
    this.#sendSoon();
  }

  /**
   * @param {UnsentRun} run
   * @param {Player} player
   * @returns {Promise<string>} the id of its entry
   */
  async #send({ replay, group, date }, player) {
    // An age is right even on a device whose clock is wrong.
    const age = Math.max(0, Math.floor((Date.now() - date) / 1000));
    // The player may have been renamed on another device, and then this one takes that name on.
    const json = { player: player.secret, name: player.name, keepName: true, replay, group, age };
    const { id, name } = JSON.parse(await request(`${this.#api}scores`, { method: "POST", json }));
    if (typeof id !== "string") throw new Refused("failed");
    this.#waitMs = 0;
    const stillMember = (await readPlayer(this.#storage))?.secret === player.secret;
    if (stillMember && name && name !== player.name) {
      await writePlayer(this.#storage, { ...player, name });
    }
    return id;
  }

  /**
   * @param {string} path
   * @param {Player} [player] whose own entry is wanted
   * @returns {Promise<string>}
   */
  async #get(path, player) {
    const text = await request(this.#api + path, { secret: player?.secret });
    if (this.#retry === undefined) this.#waitMs = 0;
    return text;
  }

  /** @returns {Promise<{player?: Player, runs: UnsentRun[]}>} as storage has them now */
  async #tellMembership() {
    const [player, runs] = await Promise.all([
      readPlayer(this.#storage),
      readUnsent(this.#storage),
    ]);
    this.#unsent = runs.length;
    (await this.#engine)({ type: "membership", name: player?.name ?? "", unsent: runs.length });
    return { player, runs };
  }

  /**
   * @param {unknown} error of a request
   * @returns {Messages.Refusal}
   */
  #noteFailure(error) {
    const refused = Refused.from(error);
    if (refused.mayPass) this.#tryLater(refused.waitMs);
    return refused.refusal;
  }

  /** @param {number} leastMs */
  #tryLater(leastMs) {
    if (this.#retry !== undefined) return;
    this.#waitMs = Math.min(LONGEST_WAIT_MS, Math.max(FIRST_WAIT_MS, 2 * this.#waitMs, leastMs));
    // The waits differ, so that a whole classroom does not come back in the same instant.
    this.#retry = window.setTimeout(() => this.wake(), this.#waitMs * (1 + Math.random() / 4));
  }
}
