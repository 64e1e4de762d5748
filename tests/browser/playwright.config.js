import { defineConfig } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.js";

const chromium = launchOptions();

export default defineConfig({
  outputDir: "../../build/browser-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test spends some of its time waiting, so one more than the cores of a small machine.
  workers: 3,
  // Without a GPU, WebGL is drawn in software.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 800, height: 560 },
    colorScheme: "dark",
    serviceWorkers: "block",
    // Without a GPU, it is quicker to leave only WebGL to the one that is imitated.
    launchOptions: { ...chromium, args: [...chromium.args, "--disable-gpu-compositing"] },
  },
});
