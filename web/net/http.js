// Requests to the site's server. Each ends, within a time limit, in an answer or in a refusal.

/** @import { Refusal, RefusalCode } from "../bridge/leaderboards.js" */

const PATIENCE_MS = 10_000;
// An upload is given longer, for a connection that carries only this many characters a millisecond.
const SLOWEST_UPLOAD = 8;
const KNOWN_CODES = /^(origin|notFound|badName|tooNew|wrongDay|banned|taken|opponent|tooLong)$/;

export class Refused extends Error {
  /**
   * @param {RefusalCode} code
   * @param {string} [detail]
   * @param {number} [waitMs] how long the server has asked to be left alone
   */
  constructor(code, detail = "", waitMs = 0) {
    super(code);
    /** @type {Refusal} */
    this.refusal = { code, detail };
    this.waitMs = waitMs;
  }

  /**
   * Any other error comes from reading an answer that is not what the server sends, such as the
   * sign-in page of a hotel's network.
   * @param {unknown} error
   * @returns {Refused}
   */
  static from(error) {
    return error instanceof Refused ? error : new Refused("failed");
  }

  /** Whether the trouble is with the connection or the server, and so may pass by itself. */
  get mayPass() {
    return /^(unreachable|failed|tooFast)$/.test(this.refusal.code);
  }
}

/**
 * @param {Response} response that is not ok
 * @param {string} text its body
 * @returns {Refused}
 */
function refusalIn({ status, headers }, text) {
  const waitMs = 1000 * Number(headers.get("Retry-After")) || 0;
  if (status === 429) return new Refused("tooFast", "", waitMs);
  if (status >= 500) return new Refused("failed", "", waitMs);
  if (status === 413) return new Refused("tooLong");
  // A server from before the leaderboards, or a plain web host, answers in text.
  if (!text.startsWith("{")) return new Refused(/^40[45]$/.test(`${status}`) ? "absent" : "failed");
  const { code, error } = JSON.parse(text);
  if (!code) return new Refused("failed");
  return new Refused(KNOWN_CODES.test(code) ? code : "other", String(error));
}

/**
 * @param {string} url
 * @param {{method?: string, secret?: string, json?: object}} [parts]
 * @returns {Promise<string>} the answer's body. It rejects if there is none, or if it is a refusal.
 */
export async function request(url, { method, secret, json } = {}) {
  const body = JSON.stringify(json);
  /** @type {Record<string, string>} */
  const headers = {};
  if (secret) headers["Cellcade-Player"] = secret;
  if (json) headers["Content-Type"] = "application/json";
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), PATIENCE_MS + (body?.length ?? 0) / SLOWEST_UPLOAD);
  const [response, text] = await fetch(url, { method, headers, body, signal: limit.signal })
    .then(async (answer) => /** @type {const} */ ([answer, await answer.text()]))
    .catch(() => Promise.reject(new Refused("unreachable")))
    .finally(() => clearTimeout(timer));
  if (!response.ok) throw refusalIn(response, text);
  return text;
}
