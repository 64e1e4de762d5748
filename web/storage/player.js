// Who the player is on the leaderboards. It is a row among the settings, so an export carries it.

/** @import { Row } from "./rows.js" */
/** @import { Storage } from "./storage.js" */

/** @typedef {{secret: string, name: string}} Player */

export const PLAYER_ROW = "player";

/**
 * @param {Row | undefined} row
 * @returns {Player | undefined}
 */
export function playerIn(row) {
  const [, secret, name] = String(row?.version === 1 && row.value).match(/^(\w{32}) +(.+)$/s) ?? [];
  return secret ? { secret: secret.toLowerCase(), name } : undefined;
}

/**
 * It is read each time that it is needed, because another tab may have changed or removed it.
 * @param {Storage} storage
 * @returns {Promise<Player | undefined>}
 */
export const readPlayer = async (storage) =>
  playerIn((await storage.read("settings", [PLAYER_ROW]))[0]);

/**
 * @param {Storage} storage
 * @param {Player | undefined} player nothing removes the one that is there
 */
export function writePlayer(storage, player) {
  const row = player && { id: PLAYER_ROW, version: 1, value: `${player.secret} ${player.name}` };
  return storage.write([{ store: "settings", id: PLAYER_ROW, row }]);
}

/** @returns {string} 128 random bits as 32 hexadecimal digits */
export const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
