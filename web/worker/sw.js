// The service worker. Each build has a cache of its own, which is filled whole or not at all, and
// every file but the page has its content's hash in its name. So no page can mix two builds.

/** The build fills this in. */
const build = /** @type {{id: string, files: string[], languages: string[], games: string[]}} */ (
  /** @type {any} */ (globalThis).CELLCADE_BUILD
);
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const FAMILY = `cellcade ${scope} `;
const OWN = FAMILY + build.id;
const SETTINGS = `${scope}settings.txt`;
// After this long, a connection is too poor to wait for.
const PATIENCE_MS = 1500;

/** @returns {Promise<string[]>} the caches of other builds, oldest first */
async function others() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== OWN);
}

/** @returns {Promise<string[]>} this build's files for the languages that were kept before */
async function languagesInUse() {
  /** @param {string} url */
  const stem = (url) => url.replace(/.*\//, "").replace(/-\w+\.\w+$/, "");
  const kept = new Set();
  for (const name of await others()) {
    for (const { url } of await (await caches.open(name)).keys()) kept.add(stem(url));
  }
  return build.languages.filter((file) => kept.has(stem(file)));
}

/**
 * Some hosts serve the page only by its name, and some only by its folder.
 * @returns {Promise<Response>}
 */
async function fetchPage() {
  for (const url of [scope, `${scope}index.html`]) {
    const response = await fetch(url, { cache: "no-cache" });
    const text = await response.text();
    // It is made anew, because a browser refuses to show a kept answer that came by a redirect.
    if (text.includes(build.files[0])) return new Response(text, { headers: response.headers });
  }
  throw new Error("the host is between two builds");
}

/**
 * A site need not have the file, so the answer that it is missing counts too.
 * @returns {Promise<Response>}
 */
async function fetchSettings() {
  const response = await fetch(SETTINGS, { cache: "no-cache" });
  if (response.status >= 500) throw new Error("the host is in trouble");
  return response;
}

async function install() {
  const page = await fetchPage();
  const cache = await caches.open(OWN);
  await cache.addAll([...build.files, ...(await languagesInUse())]);
  await cache.put(SETTINGS, await fetchSettings());
  await cache.put(scope, page);
  await worker.skipWaiting();
}

async function activate() {
  // A tab that is still open on the build before may yet ask for one of its files.
  const whole = [];
  for (const name of await others()) {
    if (await caches.match(scope, { cacheName: name })) whole.push(name);
  }
  for (const name of await others()) if (name !== whole.at(-1)) await caches.delete(name);
  await worker.clients.claim();
}

/**
 * @param {Promise<Response>} fetched
 * @returns {Promise<Response | undefined>} nothing if it fails or is late
 */
function inTime(fetched) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([fetched, late]).catch(() => undefined);
}

/** @param {string} url */
const kept = (url) => caches.match(url, { cacheName: OWN, ignoreVary: true });

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function newestPage(request) {
  const fetched = fetch(request);
  const fresh = await inTime(fetched);
  return fresh && fresh.status < 400 ? fresh : ((await kept(scope)) ?? fetched);
}

/**
 * Without a connection, the kept home page opens the game in the place of the game's own page.
 * @param {Request} request
 * @param {string} game
 * @returns {Promise<Response>}
 */
async function newestGamePage(request, game) {
  const fresh = await inTime(fetch(request));
  if (fresh && fresh.status < 400) return fresh;
  const { search, hash } = new URL(request.url);
  return Response.redirect(`${scope}?game=${game}${search.replace("?", "&")}${hash}`);
}

/**
 * The owner changes this file without a new build, so each fresh copy takes the kept one's place.
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function newestSettings(event) {
  const fetched = fetchSettings();
  const stored = fetched.then(async (response) => {
    const copy = response.clone();
    await (await caches.open(OWN)).put(SETTINGS, copy);
  });
  event.waitUntil(stored.catch(() => {}));
  return (await inTime(fetched)) ?? (await kept(SETTINGS)) ?? fetched;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("message", (event) => {
  // A page of an earlier release sends the file's name, and a later one its whole address.
  if (!build.languages.includes(String(event.data).replace(scope, ""))) return;
  const keep = async () => {
    const cache = await caches.open(OWN);
    if (!(await cache.match(event.data))) await cache.add(event.data);
  };
  event.waitUntil(keep());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  const game = build.games.find((it) => `${path}/`.startsWith(`${it}/`));
  const page = game ? path.slice(game.length + 1) : path;
  if (page === "" || page === "index.html") {
    event.respondWith(game ? newestGamePage(request, game) : newestPage(request));
  } else if (path === "settings.txt") {
    event.respondWith(newestSettings(event));
  } else if (/^(index\.html)?%23/.test(page)) {
    // Some program has escaped the # of a shared link, and the host has no such file.
    event.respondWith(Response.redirect(request.url.replace("%23", "#")));
  } else if (path.startsWith("cellcade-")) {
    const ofAnyBuild = caches.match(request, { ignoreVary: true });
    event.respondWith(ofAnyBuild.then((response) => response ?? fetch(request)));
  }
});
