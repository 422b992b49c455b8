/** The Embed and Figures panels. */
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { built, button, expect, openPage, openPanel, state, test } from "./helpers.js";
import { openHost, SITE, serveHost } from "./host.js";

const ROUND_ONE = { piles: [6, 2, 2], round: 1, over: false };

/** Clicks a button, and returns where its download went. */
async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = test.info().outputPath(`${Date.now()}`, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

const snippet = (page, name) => page.getByRole("textbox", { name, exact: true }).inputValue();

test("the tag and the frame, pasted into notes, show the game in full", async ({ page }) => {
  await serveHost(page, "");
  await page.goto(`${SITE}/index.html#piles=7,3&round=1`);
  await openPanel(page, "Embed");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(page.url());
  const [tag, frame] = [await snippet(page, "Tag"), await snippet(page, "Frame")];
  for (const text of [tag, frame]) expect(text).toContain("piles of 6, 2 and 2.</");
  await openHost(page, tag.replace('src="', 'src="pkg/') + frame);
  const inside = page.frameLocator("iframe");
  expect(await state(page)).toEqual(ROUND_ONE);
  await expect.poll(() => state(inside)).toEqual(ROUND_ONE);
});

test("the frame's height fits each view at any width", async ({ page }) => {
  await serveHost(page, "");
  const frames = [];
  for (const [view, controls] of [
    ["piles", "full"],
    ["diagram", "full"],
    ["map", "full"],
    ["map&predict", "basic"],
    ["lengths", "none"],
  ]) {
    await page.goto(`${SITE}/index.html?${controls}-${frames.length}#piles=7,3&view=${view}`);
    await openPanel(page, "Embed");
    await page.getByLabel("Controls in the tag").selectOption(controls);
    frames.push(await snippet(page, "Frame"));
  }
  await openHost(page, frames.join(""));
  for (const frame of page.mainFrame().childFrames()) {
    await frame.locator("svg").waitFor();
    for (const width of [320, 600, 1200]) {
      await page.setViewportSize({ width, height: 4000 });
      await expect(frame.locator("svg")).toHaveAttribute(
        "viewBox",
        new RegExp(`^0 0 ${Math.min(width - 32, 760)} `),
      );
      expect(
        await frame.evaluate(() => innerHeight - document.body.offsetHeight),
        frame.url(),
      ).toBeGreaterThanOrEqual(0);
    }
  }
});

test("from a folder, the panel warns of its address, and hands out files that do the same", async ({
  page,
}) => {
  await openPage(page, "#piles=7,3");
  for (const round of [1, 2]) {
    await button(page, "Step").click();
    await openPanel(page, "Embed");
    await expect(page.getByText("local address")).toBeVisible();
    const script = await download(page, "Download the script");
    expect(readFileSync(script, "utf8")).toBe(built("bulgarian-solitaire.js"));
    const file = pathToFileURL(await download(page, "Download the page")).href;
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(file);
    await expect.poll(async () => (await state(page)).round).toBe(round);
    await expect(page.getByRole("textbox", { name: "Piles" })).toHaveValue("7 3");
    expect(requests).toEqual([file]);
  }
});

test("figures download as SVG, PNG and TikZ", async ({ page }) => {
  await openPage(page, "#piles=7,3");
  await openPanel(page, "Figures");
  for (const [format, ending, content] of [
    ["SVG", ".svg", /<desc>Columns of cards: piles of 7 and 3.<\/desc>/],
    ["PNG", ".png", /^.PNG/],
    ["TikZ", ".tex", /\\end\{tikzpicture\}/],
  ]) {
    await page.getByLabel("File type").selectOption(format);
    const path = await download(page, "Download the figure");
    expect(path.endsWith(ending)).toBe(true);
    expect(readFileSync(path, "latin1")).toMatch(content);
    expect(readFileSync(path, "latin1")).not.toContain("var(");
  }
});

test("the animated figure shows each round in turn, with no script", async ({ page }) => {
  await openPage(page, "#piles=1,1,1");
  await openPanel(page, "Figures");
  await page.locator("#figure-kind").selectOption("game");
  const path = await download(page, "Download the figure");
  expect(readFileSync(path, "utf8")).not.toContain("<script");
  await page.goto(pathToFileURL(path).href);
  const labelsAt = (seconds) =>
    page.evaluate(async (time) => {
      document.documentElement.pauseAnimations();
      document.documentElement.setCurrentTime(time);
      await new Promise(requestAnimationFrame);
      const shown = (text) => text.getClientRects().length && +getComputedStyle(text).opacity > 0.5;
      return [...document.querySelectorAll("text")].filter(shown).map((text) => text.textContent);
    }, seconds);
  expect(await labelsAt(1)).toEqual(["1", "1", "1", "Start"]);
  expect(await labelsAt(2.5)).toEqual(["3", "new", "Round 1"]);
  expect(await labelsAt(5)).toContain("Game over after 2 rounds.");
});

test("a figure that is too large is refused with its limit", async ({ page }) => {
  await openPage(page, "#piles=5050");
  await openPanel(page, "Figures");
  await page.locator("#figure-kind").selectOption("game");
  await expect(page.getByRole("alert")).toContainText("5,050 cards × 4,950 rounds");
  await expect(page.getByRole("alert")).toContainText("20,000");
});
