/** `npm run bench`: times the built page in a browser. `cargo bench` times the crate. */
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inProject } from "./shell.js";

/** @import { Page } from "@playwright/test" */

await import("./build.js");
const { chromium } = await import("@playwright/test");
const { ensureBrowser } = await import("./setup/browser.js");

const RUNS = 11;
const SCRIPT = readFileSync(inProject("www", "pkg", "bulgarian-solitaire.js"), "utf8");
const browser = await chromium.launch(ensureBrowser());

/**
 * Prints the median and the range of a measurement, each run in a fresh page with no cached code.
 * @param {string} name
 * @param {(page: Page) => Promise<number>} measure
 */
async function report(name, measure, runs = RUNS) {
  /** @type {number[]} */
  const results = [];
  while (results.length < runs) {
    const page = await browser.newPage();
    results.push(await measure(page));
    await page.close();
  }
  results.sort((a, b) => a - b);
  const [least, median, most] = [0, runs >> 1, runs - 1].map((at) => results[at].toFixed(1));
  console.log(`${name.padEnd(58)} ${median.padStart(6)} (${least} to ${most} in ${runs} runs)`);
}

/**
 * Opens the page on a game, and waits until it is at rest.
 * @param {Page} page
 * @param {string} link
 */
async function open(page, link) {
  await page.goto(`${pathToFileURL(inProject("www", "index.html"))}#${link}`);
  await page.locator("body.ready").waitFor();
  await page.waitForTimeout(1000);
  return page.evaluateHandle(() => document.getElementsByTagName("bulgarian-solitaire")[0]);
}

/** @param {Page} page */
async function firstDraw(page) {
  await page.setContent('<bulgarian-solitaire piles="20 5 1 9 10"></bulgarian-solitaire>');
  await page.waitForTimeout(300);
  return page.evaluate(async (textContent) => {
    const start = performance.now();
    document.head.append(Object.assign(document.createElement("script"), { textContent }));
    await document.querySelector("bulgarian-solitaire")?.ready;
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
  }, SCRIPT);
}

/** @param {string} link */
const framesPerSecond = (link) => async (/** @type {Page} */ page) =>
  (await open(page, link)).evaluate(async (element) => {
    element.play();
    const start = performance.now();
    let frames = 0;
    for (; performance.now() - start < 3000; frames++) await new Promise(requestAnimationFrame);
    return (1000 * frames) / (performance.now() - start);
  });

/**
 * Times a change of view until its picture is complete, and the longest that the page waits meanwhile.
 * @param {Page} page
 * @param {number} cards
 * @param {string} view
 */
const changeOfView = async (page, cards, view) =>
  (await open(page, `piles=${cards}`)).evaluate(async (element, name) => {
    const start = performance.now();
    element.setAttribute("view", name);
    const isDone = () => element.shadowRoot?.querySelector("svg path");
    let [last, longest] = [start, 0];
    for (;;) {
      const now = performance.now();
      [last, longest] = [now, Math.max(longest, now - last)];
      if (isDone()) return { total: now - start, longest };
      await new Promise((turn) => setTimeout(turn));
    }
  }, view);

console.log(`Chromium ${browser.version()}; medians`);
await report("ms from the script's start to the painted board", firstDraw);
for (const link of [
  "cards=5050",
  "piles=1^5050",
  "piles=5050&round=2500",
  "cards=5050&view=diagram",
  "piles=1^21&view=map",
]) {
  await report(`frames a second in Play, ${link}`, framesPerSecond(link), 3);
}
for (const [cards, view, part, what] of /** @type {const} */ ([
  [45, "lengths", "total", "to count and draw"],
  [78, "lengths", "total", "to count and draw"],
  [78, "lengths", "longest", "of the longest wait while counting"],
  [21, "map", "total", "to draw the map of"],
])) {
  await report(
    `ms ${what} ${cards} cards`,
    async (page) => (await changeOfView(page, cards, view))[part],
  );
}
await browser.close();
