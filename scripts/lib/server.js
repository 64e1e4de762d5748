// A static file server on the loopback address, for scripts/play, scripts/dev and the browser tests.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
};

/**
 * @typedef {object} Options
 * @property {number} [port]
 * @property {string} [prefix] the path that the folder is served under
 * @property {Record<string, string>} [headers]
 * @property {boolean} [compressed] whether a file's .br copy is sent in its place
 * @property {Record<string, import("node:http").RequestListener>} [routes] paths that are not files
 */

/**
 * @param {string} folder
 * @param {Options} [options]
 * @returns {Promise<{url: string, close: () => void}>}
 */
export function serve(
  folder,
  { port = 0, prefix = "/", headers = {}, compressed = false, routes = {} } = {},
) {
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url ?? "/", "http://localhost");
      if (pathname in routes) return routes[pathname](request, response);
      if (pathname.includes("%23")) {
        // Some program has escaped the # of a shared link.
        return response.writeHead(302, { Location: request.url?.replace("%23", "#") }).end();
      }
      const path = posix.normalize(decodeURIComponent(pathname)).replace(/\/$/, "/index.html");
      if (!path.startsWith(prefix)) throw new Error("outside the site");
      const file = join(folder, path.slice(prefix.length));
      const packed =
        compressed &&
        /\bbr\b/.test(request.headers["accept-encoding"] ?? "") &&
        existsSync(`${file}.br`);
      const body = await readFile(packed ? `${file}.br` : file);
      response.writeHead(200, {
        ...(packed && { "Content-Encoding": "br" }),
        "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
        "Cache-Control": "no-cache",
        // A sandboxed frame has no origin, so even its own wasm is a cross-origin request.
        "Access-Control-Allow-Origin": "*",
        ...headers,
      });
      response.end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject);
    server.listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      const close = () => server.close().closeAllConnections();
      resolve({ url: `http://127.0.0.1:${address.port}${prefix}`, close });
    });
  });
}
