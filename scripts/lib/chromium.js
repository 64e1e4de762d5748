// How Playwright starts the machine's own Chromium.
import { findChromium } from "./programs.js";

/** @returns {{executablePath: string, args: string[]}} */
export function launchOptions() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("Chromium was not found. Install it, or set CHROMIUM.");
  return {
    executablePath,
    args: ["--disable-background-networking", "--disable-quic", "--enable-unsafe-swiftshader"],
  };
}
