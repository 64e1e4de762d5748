// Export: every stored row as a line of one text file. docs/formats.md specifies it.
import { textOf } from "./database.js";
import { STORES } from "./schema.js";

/** @import { Row } from "./rows.js" */
/** @import { Storage } from "./storage.js" */

export const HEADER = "cellcade-export";
export const LAST_LINE = "end";

/**
 * Rejects if any of storage cannot be read, so that no file can look whole and lack rows.
 * @param {Storage} storage
 * @returns {Promise<string>}
 */
export async function exportAll(storage) {
  if ((await storage.reach()) === "unknown") throw new Error("storage has not opened");
  const [archive, ...stores] = await storage.readAll(["archive", ...STORES]);
  const lines = [`${HEADER} 1`];
  STORES.forEach((store, i) => {
    const rows = store === "records" ? runsIn(archive, stores[i]) : stores[i].values();
    for (const row of rows) lines.push(`${store} ${textOf(row)}`);
  });
  return `${lines.join("\n")}\n${LAST_LINE}\n`;
}

/**
 * Whether a run is archived, and which import brought it, mean nothing to another device.
 * @param {Map<string, Row>} archive
 * @param {Map<string, Row>} records
 * @returns {Row[]}
 */
function runsIn(archive, records) {
  const rows = [...new Map([...archive, ...records]).values()];
  return rows.sort((a, b) => (a.id < b.id ? -1 : 1)).map(({ import: _import, ...row }) => row);
}
