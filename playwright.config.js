import { defineConfig } from "@playwright/test";
import { ensureBrowser } from "./tools/setup/browser.js";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: ".build/test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  reporter: "list",
  use: { launchOptions: ensureBrowser() },
});
