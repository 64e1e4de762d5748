// Two nodes that share a PostgreSQL, behind nginx with the configuration in deploy/.
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findNginx } from "../../scripts/lib/programs.js";
import { startPostgres } from "./postgres.js";
import { Daemon, freePort, SERVER } from "./processes.js";

/** @import { Postgres } from "./postgres.js" */

/** The flags that lift the rate limits, so that one address can put a node under load. */
export const UNLIMITED = ["read", "write", "player", "verify"].map(
  (limit) => `--${limit}-rate=1000000,1000000`,
);

/**
 * @typedef {object} Node
 * @property {string} url its own address, which goes round nginx
 * @property {() => Promise<void>} start
 * @property {() => Promise<void>} kill with no warning, as a power cut would
 * @property {() => string} log
 * @property {() => number | undefined} pid
 */

/**
 * @typedef {object} Cluster
 * @property {string} url that of nginx, with a slash at its end
 * @property {Node[]} nodes
 * @property {Postgres} database
 * @property {() => string} log that of nginx
 * @property {() => Promise<void>} close
 */

/**
 * @param {string} data a file, or a postgresql:// address
 * @param {string[]} [flags]
 * @returns {Promise<Node>}
 */
export async function startNode(data, flags = []) {
  const port = await freePort();
  const env = { ...process.env, CELLCADE_DATA: data };
  const daemon = new Daemon([SERVER, "--port", `${port}`, ...flags], /listening url=/, { env });
  await daemon.start();
  return {
    url: `http://127.0.0.1:${port}/`,
    start: () => daemon.start(),
    kill: () => daemon.stop("SIGKILL"),
    log: () => daemon.log,
    pid: () => daemon.pid,
  };
}

/**
 * The shipped configuration, with only its addresses changed and its certificate left out.
 * @param {number} port
 * @param {Node[]} nodes
 * @returns {string}
 */
function shippedConfiguration(port, nodes) {
  /** @type {[RegExp, string][]} */
  const changes = [
    [/listen 443 ssl;/, `listen 127.0.0.1:${port};`],
    [/ssl_certificate\w* .*;/g, ""],
    [/127\.0\.0\.1:8080 /, `${new URL(nodes[0].url).host} `],
    [/127\.0\.0\.1:8081 /, `${new URL(nodes[1].url).host} `],
  ];
  let text = readFileSync("deploy/nginx.conf", "utf8");
  for (const [pattern, replacement] of changes) {
    if (text.search(pattern) < 0) throw new Error(`deploy/nginx.conf no longer has ${pattern}`);
    text = text.replace(pattern, replacement);
  }
  return text;
}

/**
 * @param {string} folder for its files
 * @param {string} configuration
 * @returns {Daemon}
 */
function nginxWith(folder, configuration) {
  const program = findNginx()?.program;
  if (!program) throw new Error("nginx is missing");
  // Under root, its workers run as another user.
  chmodSync(folder, 0o755);
  const places = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (it) => `${it}_temp_path ${folder}/${it};`,
  );
  // Its logs are as talkative as a distribution's, so that a test sees what the configuration hides.
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; worker_processes 2; pid ${folder}/pid; error_log stderr notice; events {}
     http { access_log ${folder}/access.log; ${places.join(" ")}\n${configuration} }`,
  );
  return new Daemon([program, "-e", "stderr", "-c", join(folder, "nginx.conf")], /start worker/);
}

/**
 * @param {{site?: string, flags?: string[]}} [options] the folder to serve, and more for each node
 * @returns {Promise<Cluster>}
 */
export async function startCluster({ site, flags = [] } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cellcade-nginx-"));
  /** @type {(() => unknown)[]} */
  const cleanUps = [() => rmSync(folder, { recursive: true })];
  const close = async () => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  };
  try {
    const database = await startPostgres();
    cleanUps.push(database.close);
    const start = async () => {
      const all = ["--trust-proxy", ...(site ? ["--site", site] : []), ...flags];
      const node = await startNode(database.url, all);
      cleanUps.push(node.kill);
      return node;
    };
    const nodes = [await start(), await start()];
    const port = await freePort();
    const nginx = nginxWith(folder, shippedConfiguration(port, nodes));
    await nginx.start();
    cleanUps.push(() => nginx.stop());
    const log = () => nginx.log + readFileSync(join(folder, "access.log"), { flag: "a+" });
    return { url: `http://127.0.0.1:${port}/`, nodes, database, log, close };
  } catch (error) {
    await close();
    throw error;
  }
}
