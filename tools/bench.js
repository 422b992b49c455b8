/** `npm run bench`: times the built page in a browser. `cargo bench` times the checker. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { serveGzipped } from "./bench-server.js";
import { inProject } from "./shell.js";

/** @import { Page } from "@playwright/test" */

/** @typedef {(page: Page, site: string) => Promise<number>} Measure */

await import("./build.js");
const { chromium } = await import("@playwright/test");
const { ensureBrowser } = await import("./setup/browser.js");

const RUNS = 11;
/** Until then the browser is still busy with opening this page, and closing the last. */
const SETTLING_MS = 1000;
/** By then the page has loaded and started all that it does without being asked. */
const AFTER_BOARD_MS = 2000;
/** `npm run bench -- map` takes only the measurements with that word in their names. */
const ONLY = process.argv[2] ?? "";
/** `npm run bench -- WORD FOLDER...` times other builds of `www` beside this one. */
const SITES = [inProject("www"), ...process.argv.slice(3)];
const browser = await chromium.launch(ensureBrowser());

/**
 * Takes a measurement in a fresh page, with no cached code.
 * @param {(page: Page) => Promise<number>} measure
 */
async function inFreshPage(measure) {
  const page = await browser.newPage();
  const result = await measure(page);
  await page.close();
  return result;
}

/**
 * Prints the median and the range of some results.
 * @param {string} name
 * @param {number[]} results
 */
function printRow(name, results) {
  const sorted = results.toSorted((a, b) => a - b);
  const runs = results.length;
  const [least, median, most] = [0, runs >> 1, runs - 1].map((at) => sorted[at].toFixed(1));
  console.log(`${name.padEnd(62)} ${median.padStart(6)} (${least} to ${most} in ${runs} runs)`);
}

/**
 * Measures each build in turn, so that a change in the machine's speed affects them all alike.
 * @param {string} name
 * @param {Measure} measure
 */
async function compare(name, measure, runs = RUNS) {
  if (!name.includes(ONLY)) return;
  const builds = SITES.map((site) => ({ site, results: /** @type {number[]} */ ([]) }));
  for (let run = 0; run < runs; run++) {
    for (const { site, results } of builds)
      results.push(await inFreshPage((page) => measure(page, site)));
  }
  for (const { site, results } of builds) printRow(`${name}, ${path.basename(site)}`, results);
}

/**
 * Opens the page on a game, and waits until it is at rest.
 * @param {Page} page
 * @param {string} site
 * @param {string} link
 */
async function open(page, site, link) {
  await page.goto(`${pathToFileURL(path.join(site, "index.html"))}#${link}`);
  await page.locator("body.ready").waitFor();
  await page.waitForTimeout(SETTLING_MS);
  return page.evaluateHandle(() => document.getElementsByTagName("bulgarian-solitaire")[0]);
}

/**
 * @param {Page} page
 * @param {string} site
 */
async function firstDraw(page, site) {
  const script = readFileSync(path.join(site, "pkg", "bulgarian-solitaire.js"), "utf8");
  await page.setContent('<bulgarian-solitaire piles="20 5 1 9 10"></bulgarian-solitaire>');
  await page.waitForTimeout(SETTLING_MS);
  return page.evaluate(async (textContent) => {
    const start = performance.now();
    document.head.append(Object.assign(document.createElement("script"), { textContent }));
    await document.querySelector("bulgarian-solitaire")?.ready;
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
  }, script);
}

/**
 * Times a first visit on a slow phone line: until the board is painted, and the longest task in the
 * seconds after that. A browser reports only tasks of over 50 ms, so 0 means that there was none.
 * @param {Page} page
 * @param {string} site
 */
async function slowVisit(page, site) {
  const server = await serveGzipped(site);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.waitForTimeout(SETTLING_MS);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: PHONE });
  await page.addInitScript(async () => {
    await customElements.whenDefined("bulgarian-solitaire");
    await document.querySelector("bulgarian-solitaire")?.ready;
    requestAnimationFrame(() => setTimeout(() => performance.mark("board")));
  });
  await page.goto(`${server.url}index.html`);
  const time = await page.waitForFunction(
    () => performance.getEntriesByName("board")[0]?.startTime,
  );
  const board = await time.jsonValue();
  await page.waitForTimeout(AFTER_BOARD_MS);
  const longestTask = await page.evaluate((since) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "longtask", buffered: true });
    const later = observer.takeRecords().filter((task) => task.startTime + task.duration > since);
    return Math.max(0, ...later.map((task) => task.duration));
  }, board);
  server.close();
  return { board, longestTask };
}

/** On the board, these keys put a card from the pile of 9 on the floor: the longest try. */
const LONGEST_TRY = ["Enter", ...Array(8).fill("ArrowRight"), "Enter", "ArrowRight", "Enter"];

/**
 * @param {string} link
 * @param {string[]} [keys] those that start the motion, if Play does not
 * @returns {Measure}
 */
const framesPerSecond = (link, keys) => async (page, site) => {
  const board = await open(page, site, link);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: PHONE });
  if (!keys) await board.evaluate((element) => element.play());
  for (const key of keys ?? []) await page.locator("#board .stage svg").press(key);
  return page.evaluate(async () => {
    const start = performance.now();
    let frames = 0;
    for (; performance.now() - start < 3000; frames++) await new Promise(requestAnimationFrame);
    return (1000 * frames) / (performance.now() - start);
  });
};

/**
 * Times a change of view until its picture is painted.
 * @param {number} cards
 * @param {string} view
 * @returns {Measure}
 */
const changeOfView = (cards, view) => async (page, site) =>
  (await open(page, site, `piles=${cards}`)).evaluate(async (element, name) => {
    const start = performance.now();
    element.setAttribute("view", name);
    while (!element.shadowRoot?.querySelector("svg path"))
      await new Promise((turn) => setTimeout(turn));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
  }, view);

/** A phone is taken to be this many times slower than the machine that measures. */
const PHONE = 4;

/** 1.6 Mbit/s, with 150 ms for each round trip. */
const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 90_000,
};

console.log(`Chromium ${browser.version()}; medians`);
await compare("ms from the script's start to the painted board", firstDraw);
for (const [name, part] of /** @type {const} */ ([
  ["ms to the painted board on a slow line", "board"],
  ["ms of the longest task after that board", "longestTask"],
])) {
  await compare(name, async (page, site) => (await slowVisit(page, site))[part]);
}
for (const link of [
  "cards=45",
  "piles=1^2,2,3,4,5,6,7,8^2&speed=4",
  "piles=120&speed=4",
  "piles=1^2,2,3,4,5,6,7,8^2&speed=16",
  "piles=1^45&view=map",
]) {
  await compare(`frames a second in Play on a slow phone, ${link}`, framesPerSecond(link));
}
await compare(
  "frames a second in the longest try on a slow phone",
  framesPerSecond("goal=72", LONGEST_TRY),
);
await compare("ms to show the map of 55 cards", changeOfView(55, "map"), 5);
await compare("ms to show the lengths of 78 cards", changeOfView(78, "lengths"), 5);
await browser.close();
