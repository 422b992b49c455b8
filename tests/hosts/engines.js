/** Other browsers than the usual one. Each opens a page, runs a script, clicks and takes a picture. */
import { spawn } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

/** Playwright and Puppeteer agree on all that is used here. */
async function driving(browser) {
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (expression) => page.evaluate(expression),
    click: async (expression) => (await page.evaluateHandle(expression)).click(),
    clickAt: ({ x, y }) => page.mouse.click(x, y),
    screenshot: (path) => page.screenshot({ path }),
    close: () => browser.close(),
  };
}

async function oldChromium() {
  const packed = createRequire(`${process.env.HOST_PACKAGES}/`)("@sparticuz/chromium");
  const args = ["--disable-gpu", "--disable-background-networking"];
  return driving(await chromium.launch({ executablePath: await packed.executablePath(), args }));
}

function findMiniBrowser() {
  const folders = readdirSync("/usr/lib").filter((name) => name.includes("linux-gnu"));
  const places = folders.flatMap((folder) =>
    ["4.1", "4.0"].map((version) => `/usr/lib/${folder}/webkit2gtk-${version}/MiniBrowser`),
  );
  return places.find(existsSync);
}

const WEBKIT_PORT = 45_109;

async function webKit() {
  const command = [
    "-a",
    "dbus-run-session",
    "WebKitWebDriver",
    "--host=127.0.0.1",
    `--port=${WEBKIT_PORT}`,
  ];
  const driver = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
  async function ask(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${WEBKIT_PORT}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => ask("GET", "/status")).toPass({ timeout: 20_000 });
  const browserOptions = { binary: findMiniBrowser(), args: ["--automation"] };
  const { sessionId } = await ask("POST", "/session", {
    capabilities: { alwaysMatch: { "webkitgtk:browserOptions": browserOptions } },
  });
  const session = `/session/${sessionId}`;
  const run = (expression) =>
    ask("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] });
  return {
    open: (url) => ask("POST", `${session}/url`, { url }),
    run,
    click: async (expression) =>
      ask("POST", `${session}/element/${Object.values(await run(expression))[0]}/click`, {}),
    clickAt({ x, y }) {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return ask("POST", `${session}/actions`, {
        actions: [{ type: "pointer", id: "mouse", actions }],
      });
    },
    screenshot: async (path) =>
      writeFileSync(path, await ask("GET", `${session}/screenshot`), "base64"),
    async close() {
      await ask("DELETE", session);
      process.kill(-driver.pid);
    },
  };
}

export const ENGINES = {
  Firefox: async () =>
    driving(await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX })),
  "Chromium 113": oldChromium,
  WebKit: webKit,
};
