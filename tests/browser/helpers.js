import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { inProject } from "../../tools/shell.js";

export { expect };

/** Every test also fails on an uncaught error, and on an error in the console. */
export const test = base.extend({
  errors: async ({ context }, use) => {
    const errors = { seen: [], expected: undefined };
    watchErrors(context, errors);
    await use(errors);
    expect(errors.seen.filter((text) => !errors.expected?.test(text))).toEqual([]);
  },
  page: ({ page, errors: _ }, use) => use(page),
  /** Opens a page in a browser of its own, with one of Chromium's settings changed. */
  pageWith: async ({ playwright, launchOptions, errors }, use) => {
    let browser;
    await use(async (setting, viewport) => {
      const args = [...launchOptions.args, `--blink-settings=${setting}`];
      browser = await playwright.chromium.launch({ ...launchOptions, args });
      const page = await browser.newPage({ viewport });
      watchErrors(page.context(), errors);
      return page;
    });
    await browser.close();
  },
});

function watchErrors(context, { seen }) {
  context.on("weberror", (report) => seen.push(report.error().message));
  context.on("console", (message) => message.type() === "error" && seen.push(message.text()));
}

export const fileUrl = (path) => pathToFileURL(inProject("www", path)).href;
export const built = (name) => readFileSync(inProject("www", "pkg", name), "utf8");

/** Opens the page as a double-click does. */
export async function openPage(page, hash = "") {
  await page.goto(fileUrl("index.html") + hash);
  await page.locator("body.ready").waitFor();
}

/** Opens the page with its clock stopped, so that time passes only when the test says. */
export async function openPaused(page, hash) {
  await page.clock.install();
  await openPage(page, hash);
  await page.clock.pauseAt(Date.now() + 10_000);
}

/** For `test.use`: an upright phone. */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const game = (page) => page.locator("bulgarian-solitaire").first();
export const board = (scope) => game(scope).getByRole("img");
export const tab = (scope, name) => scope.getByRole("tab", { name });
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const openPanel = (page, name) => page.locator("summary", { hasText: name }).click();
export const field = (scope, name) => scope.getByRole("textbox", { name, exact: true });
export const state = (scope) =>
  game(scope).evaluate(({ piles, round, over }) => ({ piles, round, over }));

/** A button of the first game. The proof's figures have a Step and a Back too. */
export const control = (scope, name) => button(game(scope), name);
export const status = (scope) => game(scope).getByRole("status");

/** Opens Set up, types in one field, and presses Enter. */
export async function setUp(scope, name, text) {
  await control(scope, "Set up").click();
  await field(game(scope), name).fill(text);
  await field(game(scope), name).press("Enter");
}

export const typePiles = (scope, text) => setUp(scope, "Piles", text);

/** The paths that draw the backs of cards, in some colours. Each card is one subpath. */
export const backs = (scope, colours = ["card", "accent", "stray", "settled", "tint"]) =>
  game(scope).locator(colours.map((name) => `.stage path[style*="fill: var(--_${name})"]`).join());

/** The columns on screen from left to right, measured from the drawn cards alone. */
export const drawnColumns = (scope, colours) =>
  backs(scope, colours).evaluateAll((paths) => {
    const columns = [];
    for (const path of paths) {
      const { left, top, bottom, width } = path.getBoundingClientRect();
      const [x, cards] = [left + width / 2, path.getAttribute("d").split("M").length - 1];
      // A card that is out of place leans, and still belongs to its column.
      const column = columns.find((each) => Math.abs(each.x - x) < width / 5);
      if (column) Object.assign(column, { cards: column.cards + cards, top });
      else columns.push({ x, top, bottom, width, cards });
    }
    return columns.sort((a, b) => a.x - b.x);
  });

export const drawnPiles = async (scope, colours) =>
  (await drawnColumns(scope, colours)).map(({ cards }) => cards);

/** The middle of a column's top card, or with `isLow` a point on its bottom card. */
export async function pile(page, index, isLow) {
  const { x, top, bottom, width } = (await drawnColumns(page))[index];
  return { x, y: isLow ? bottom - 3 : top + 0.7 * width };
}

export async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

/** The middle of a locator, or some other share of its box, as a point of the page. */
export async function pointIn(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + across * width, y: y + down * height };
}

/** A function that sends real touches: its first argument is the kind, the others the fingers. */
export async function fingersOn(page) {
  const devTools = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
}

/** Moves a real finger through some points. `whileDown` runs before it lifts. */
export async function swipe(page, from, to, whileDown) {
  const touch = await fingersOn(page);
  await touch("touchStart", from);
  for (let share = 0.125; share <= 1; share += 0.125) {
    await touch("touchMove", {
      x: from.x + share * (to.x - from.x),
      y: from.y + share * (to.y - from.y),
    });
  }
  await whileDown?.();
  await touch("touchEnd");
}

export async function accessibilityViolations(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
  // axe would fetch the style sheets again, which a page in a folder may not do.
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
}
