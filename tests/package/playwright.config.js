import { defineConfig } from "@playwright/test";
import browserTests from "../browser/playwright.config.js";

// The .test.js files here are for Node's own runner.
export default defineConfig(browserTests, { testMatch: "*.spec.js", workers: 1 });
