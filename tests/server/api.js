// A client of the leaderboards and the rooms, for the tests that run whole programs.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { eventually } from "./processes.js";

export const TABLE = "snake/garden";

/**
 * @param {number} count
 * @param {string} [table]
 * @param {number} [seconds] after which a run is left, unless it has ended
 * @returns {string[]} the replays of so many different ranked runs
 */
export function rankedRuns(count, table = TABLE, seconds = 15) {
  const options = { encoding: /** @type {const} */ ("utf8"), maxBuffer: 1e9 };
  return execFileSync("build/native/ranked-runs", [table, `${count}`, `${seconds}`], options)
    .trim()
    .split("\n");
}

/** @param {number | string} player */
export const secretOf = (player) => `the-secret-of-player-${player}`;

/**
 * @param {string} url of a server
 * @param {string} path below /api/v1/
 * @param {RequestInit} [parts]
 * @returns {Promise<{status: number, headers: Headers, json: any}>}
 */
export async function call(url, path, parts) {
  const response = await fetch(`${url}api/v1/${path}`, parts);
  return { status: response.status, headers: response.headers, json: await response.json() };
}

/**
 * @param {string} url
 * @param {number | string} player
 * @param {string} replay
 * @param {string} [group]
 */
export function send(url, player, replay, group) {
  const body = JSON.stringify({ player: secretOf(player), name: `Name ${player}`, replay, group });
  return call(url, "scores", { method: "POST", body });
}

/**
 * @param {string} url
 * @param {string} name without its prefix
 * @returns {Promise<number>}
 */
export async function metric(url, name) {
  const lines = (await (await fetch(`${url}metrics`)).text()).split("\n");
  return Number(lines.find((line) => line.startsWith(`cellcade_${name} `))?.split(" ")[1]);
}

/**
 * Joins a room over a WebSocket. Every message that it says must be shorter than 126 bytes.
 * @param {string} url
 * @param {string} code
 * @param {number} player the first one opens the room
 */
export async function enterRoom(url, code, player) {
  const headers = {
    Connection: "Upgrade",
    Upgrade: "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
  };
  const [, socket] = await once(get(`${url}api/v1/rooms/${code}`, { headers }), "upgrade");
  let heard = "";
  socket.on("error", () => {});
  socket.on("data", (/** @type {Buffer} */ bytes) => {
    heard += bytes;
  });
  /** @type {(type: string, fields: object) => void} */
  const say = (type, fields) => {
    const text = Buffer.from(JSON.stringify({ type, ...fields }));
    // A mask of zeros leaves the text as it is.
    socket.write(Buffer.concat([Buffer.from([0x81, 0x80 | text.length, 0, 0, 0, 0]), text]));
  };
  /** @param {string} text */
  const hear = (text) => eventually(() => heard.includes(text), `${text} in the room ${code}`);
  const open = player === 1 ? { plan: "p", seats: 2 } : undefined;
  say("hello", { version: 1, secret: secretOf(player), name: "N", open });
  await hear('"welcome"');
  return { say, hear, leave: () => socket.destroy() };
}
