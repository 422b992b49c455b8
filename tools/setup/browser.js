/** Finding, or installing, a browser for the tests and benchmarks. */
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findProgram, stop, succeeds } from "../shell.js";

const HEADLESS_SHELL = "chromium-headless-shell";
const PROGRAMS = ["chromium", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** Without these, Chromium contacts Google's servers while the tests run. */
const QUIET_FLAGS = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function findBrowser() {
  const chosen = process.env.CHROMIUM;
  if (chosen) return existsSync(chosen) ? chosen : stop(`CHROMIUM names no file: ${chosen}`);
  const places = [...PROGRAMS.map(findProgram), ...USUAL_PLACES, chromium.executablePath()];
  return places.find((place) => place && existsSync(place));
}

/**
 * Installs some of Debian's packages, where this process may.
 * @param {string[]} names
 */
export function installFromDebian(...names) {
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) return;
  console.error(`Installing Debian's ${names.join(", ")} with apt-get`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  succeeds("apt-get", ["update", "-qq"], { env });
  succeeds(
    "apt-get",
    ["install", "-qqy", "--no-install-recommends", ...names, "fonts-liberation"],
    {
      env,
    },
  );
}

/** Playwright's options for a browser already installed, else Playwright's, else Debian's. */
export function ensureBrowser() {
  if (!findBrowser()) {
    console.error("Installing Playwright's Chromium");
    succeeds("npx", ["playwright", "install", "--no-shell", "chromium"]);
  }
  if (!findBrowser()) installFromDebian("chromium");
  const executablePath =
    findBrowser() ??
    stop("A browser is missing. Install Chromium or Chrome, or set CHROMIUM to its path.");
  return { executablePath, args: QUIET_FLAGS };
}

/**
 * The same for the tests. Debian's headless shell is preferred: it has no window to draw, and opens
 * a page in a quarter of the time. It is installed only where there is no browser at all.
 */
export function ensureTestBrowser() {
  if (process.env.CHROMIUM) return ensureBrowser();
  if (!findProgram(HEADLESS_SHELL) && !findBrowser()) installFromDebian(HEADLESS_SHELL);
  const executablePath = findProgram(HEADLESS_SHELL);
  return executablePath ? { executablePath, args: QUIET_FLAGS } : ensureBrowser();
}
