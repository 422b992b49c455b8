import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { serve } from "../../tools/serve.js";
import { inProject } from "../../tools/shell.js";
import { button, drawnPiles, fileUrl, game, state } from "../browser/helpers.js";
import { folderWith, HOSTS, recipe, script } from "./notes.js";

const screenshotPath = (name) => inProject(".build", "hosts", `${name.replaceAll(" ", "-")}.png`);

for (const [name, build] of Object.entries(HOSTS)) {
  test(`${name}: Step and the keys play the game, in the dark theme`, async ({ page }) => {
    const notes = build(recipe(name));
    const server = await serve(notes.site);
    // Some hosts ask a CDN for fonts or MathJax. The test stays on this machine.
    await page.route(
      (url) => url.hostname !== "127.0.0.1",
      (route) => route.abort(),
    );
    await page.emulateMedia({ colorScheme: notes.system ?? "light" });
    for (const path of [notes.also, notes.page].filter(Boolean)) {
      await page.goto(server.url + path);
      await button(game(page), "Step").click();
      await page.keyboard.press("ArrowRight");
      await page.keyboard.press("ArrowLeft");
      await expect.poll(() => drawnPiles(page)).toEqual([19, 4, 8, 9, 5]);
      expect((await state(page)).round).toBe(1);
      expect(page.url()).toBe(server.url + path);
      await expect(game(page).locator(".dark")).toBeVisible();
    }
    await expect(game(page).locator("svg")).toHaveText(/^194895new$/);
    await page.screenshot({ path: screenshotPath(name) });
    await server.close();
  });
}

test("Firefox: the page, the one file and the tag work from a folder", async () => {
  const folder = folderWith("html", {
    "index.html": `<!doctype html><body style="background:#222;color:#ddd">${recipe("HTML")}`,
    "bulgarian-solitaire.js": script(),
  });
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
  });
  const page = await firefox.newPage();
  await page.setViewport({ width: 1000, height: 800 });
  for (const [name, url] of Object.entries({
    page: fileUrl("index.html"),
    "one file": fileUrl("pkg/bulgarian-solitaire.html"),
    tag: pathToFileURL(`${folder}/index.html`).href,
  })) {
    await page.goto(url);
    await (await page.waitForSelector("bulgarian-solitaire >>> .step")).click();
    const labels = () => page.$eval("bulgarian-solitaire >>> svg", (svg) => svg.textContent);
    await expect.poll(labels).toBe("194895new");
    await page.screenshot({ path: screenshotPath(`Firefox ${name}`) });
  }
  expect(await page.$("bulgarian-solitaire >>> .dark")).not.toBeNull();
  await firefox.close();
});
