// Finds the machine's own Chromium for Playwright.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "google-chrome", "chromium-browser"];

/** @returns {{executablePath: string, args: string[]}} */
export function launchOptions() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM.");
  return {
    executablePath,
    args: ["--disable-background-networking", "--disable-quic", "--enable-unsafe-swiftshader"],
  };
}
