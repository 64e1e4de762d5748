// What the tests that need the real server share: the server, and a browser for each of its visitors.
import { readFileSync } from "node:fs";
import { serve } from "../../scripts/lib/server.js";
import { installClock, leavePixelsOut } from "./clock.js";
import { Arcade, test as base, expect } from "./fixtures.js";
import { startProxy, startServer } from "./relay.js";

export const SMALL = { viewport: { width: 640, height: 480 } };

/** Serves dist/ as a plain web host does, with its page pointed at a server elsewhere. */
export function serveStaticSite(server) {
  const page = readFileSync("dist/index.html", "utf8").replace(
    /(name="cellcade-server" content=")/,
    `$1${server}`,
  );
  const edited = (_, response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end(page);
  return serve("dist", { routes: { "/": edited } });
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies
  relay: async ({}, use) => {
    const server = await startServer();
    const proxy = await startProxy(server.port, 75);
    await use({ server, proxy });
    proxy.close();
    await server.close();
  },
  /**
   * Opens an address, by default the site behind the proxy, in a browser of its own. It runs in real
   * time, unless the options say `testClock`.
   */
  visit: async ({ browser, relay }, use, { tags }) => {
    const contexts = [];
    const faults = [];
    await use(async (address = relay.proxy.url, { testClock, ...options } = SMALL) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      if (!tags.includes("@pixels")) await context.addInitScript(leavePixelsOut);
      if (testClock) await context.addInitScript(installClock);
      const arcade = new Arcade(await context.newPage(), address.replace(/[?#].*/, ""));
      arcade.page.on("pageerror", (error) => faults.push(error.message));
      await arcade.page.goto(address);
      arcade.frame = arcade.page.frames().at(-1);
      await arcade.loaded();
      return arcade;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});
