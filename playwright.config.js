import { defineConfig } from "@playwright/test";
import { ensureTestBrowser } from "./tools/setup/browser.js";

export default defineConfig({
  projects: [
    { name: "browser", testDir: "tests/browser" },
    { name: "hosts", testDir: "tests/hosts", timeout: 240_000 },
  ],
  outputDir: ".build/test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  reporter: "list",
  use: { launchOptions: ensureTestBrowser() },
});
