import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "build/browser-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // Without a GPU, WebGL is drawn in software.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 800, height: 560 },
    colorScheme: "dark",
    serviceWorkers: "block",
    launchOptions: launchOptions(),
  },
});
