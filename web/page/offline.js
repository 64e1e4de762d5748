// Installs the service worker. An embedded game leaves nothing on its visitors' devices but records.
import { FRAMED } from "./frame.js";
import { inSite } from "./paths.js";

/** @returns {Promise<ServiceWorkerRegistration | undefined>} */
async function register() {
  try {
    if (FRAMED || !document.querySelector("[rel=manifest]")) return;
    await navigator.serviceWorker.register(inSite("sw.js"));
    return await navigator.serviceWorker.ready;
  } catch {
    // Plain HTTP and private windows have none; the game then needs the network to start.
  }
}

/**
 * @param {Promise<unknown>} started the download of the game itself goes first
 * @returns {(url: string) => Promise<void>} asks for one more file to be kept
 */
export function goOffline(started) {
  const registered = started.then(register, () => undefined);
  return async (url) => (await registered)?.active?.postMessage(url);
}
