/** Small host pages, served from memory. */
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { inProject } from "../../tools/shell.js";

export const SITE = "http://notes.localhost";
export const OTHER_SITE = "http://other.localhost";
export const SCRIPT = '<script src="/pkg/bulgarian-solitaire.js"></script>';

export const STRICT_POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src data:; " +
  "worker-src 'self'; require-trusted-types-for 'script'";

export const tag = (attributes = "") =>
  `<bulgarian-solitaire piles="20 5 1 9 10" ${attributes}>Five piles.</bulgarian-solitaire>`;

/** Serves `www` on both sites, with `headers` on every file, and `body` as the host page. */
export async function serveHost(page, body, headers = {}) {
  await page.route(/^http:\/\/\w+\.localhost\//, (route) => {
    const { pathname } = new URL(route.request().url());
    const type = { js: "javascript", css: "css" }[pathname.split(".").pop()] ?? "html";
    return route.fulfill({
      headers: { "content-type": `text/${type}`, ...headers },
      body: pathname === "/" ? `<!doctype html>${body}` : readFileSync(inProject("www", pathname)),
    });
  });
}

/** Opens a host page, and waits for its elements. */
export async function openHost(page, body, headers) {
  await serveHost(page, body, headers);
  await page.goto(`${SITE}/`);
  await page
    .locator("bulgarian-solitaire:defined")
    .evaluateAll((all) => Promise.allSettled(all.map((element) => element.ready)));
}

/** Counts the frames and timers that the page asks for, in `window.wakeUps`. */
export const countWakeUps = (page) =>
  page.addInitScript(() => {
    window.wakeUps = 0;
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      const original = window[name];
      window[name] = (...parts) => {
        window.wakeUps++;
        return original(...parts);
      };
    }
  });

/** Waits until nothing has asked for a frame or a timer for a while. */
export async function expectRest(page) {
  const wakeUps = () => page.evaluate(() => window.wakeUps);
  await expect(async () => {
    const before = await wakeUps();
    await page.waitForTimeout(400);
    expect(await wakeUps()).toBe(before);
  }).toPass({ timeout: 10_000 });
}
