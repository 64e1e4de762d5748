// Tells somebody with a phone where on the local network this machine is.
import { renderUnicodeCompact } from "uqr";

// Containers, virtual machines and VPNs have interfaces that a phone cannot reach.
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|bridge|u?tun|tap|wg|tailscale)/i;

/**
 * @param {ReturnType<typeof import("node:os").networkInterfaces>} interfaces
 * @param {string} port
 * @returns {string} each address, and a QR code for the likeliest
 */
export function lanNotice(interfaces, port) {
  const urls = Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter((it) => it.family === "IPv4" && !it.internal && !it.address.startsWith("169.254."))
    .map(({ address }) => `http://${address}:${port}/`);
  if (urls.length === 0) return "This machine is on no network that a phone could use.";
  // The code is drawn in white on black, whatever the terminal's own colours are.
  const code = renderUnicodeCompact(urls[0], { border: 2 }).replace(
    /^.+$/gm,
    "\x1b[97;40m$&\x1b[0m",
  );
  return `On your network, it is at ${urls.join(" or ")}\nOpen that one on this machine too, so that its invitations work on a phone.\n${code}`;
}
