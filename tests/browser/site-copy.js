// A copy of the built site that a test may change, as its owner would.
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../scripts/lib/server.js";
import { test as base } from "./fixtures.js";

class SiteCopy {
  #server;
  #port;

  constructor(folder) {
    this.folder = folder;
  }

  /** Puts a build in the place of the one that is there. */
  deploy(build = "dist") {
    rmSync(this.folder, { recursive: true, force: true });
    cpSync(build, this.folder, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  }

  /** Takes the whole file, or its lines after the first. */
  writeSettings(contents) {
    const file = Array.isArray(contents)
      ? ["cellcade-settings 1", ...contents].join("\n")
      : contents;
    writeFileSync(join(this.folder, "settings.txt"), file);
  }

  /** It comes back at the same address after `goOffline`. */
  async goOnline() {
    this.#server = await serve(this.folder, { prefix: "/some/arcade/", port: this.#port });
    this.url = this.#server.url;
    this.#port = Number(new URL(this.url).port);
  }

  goOffline() {
    this.#server.close();
  }
}

export const test = base.extend({
  site: async ({ arcade }, use, info) => {
    const site = new SiteCopy(info.outputPath("site"));
    site.deploy();
    await site.goOnline();
    arcade.site = site.url;
    await use(site);
    site.goOffline();
  },
});

/** Gives the names of the whole caches, or nothing while a service worker is being installed. */
export const keptBuilds = (page) =>
  page.evaluate(async () => {
    const { installing, waiting, active, scope } = await navigator.serviceWorker.ready;
    if (installing || waiting || active.state !== "activated") return [];
    const whole = [];
    for (const cacheName of await caches.keys()) {
      if (await caches.match(scope, { cacheName })) whole.push(cacheName);
    }
    return whole;
  });
