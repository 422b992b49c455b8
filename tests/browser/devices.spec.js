/** Zoom, forced colours, and what phones do. */
import { board, button, control, expect, fileUrl, game, openPage, PHONE, test } from "./helpers.js";
import { openHost, SCRIPT, tag } from "./host.js";

test("at a zoom of 400% there is still a board, and the page scrolls to Step", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 165 });
  for (const open of [
    () => openPage(page),
    () => page.goto(fileUrl("embed.html")),
    () => page.goto(`${fileUrl("embed.html")}?controls=basic`),
    () => openHost(page, SCRIPT + tag('style="height: 90vh"')),
  ]) {
    await open();
    await control(page, "Step").click();
    expect((await board(page).boundingBox()).height, `${open}`).toBeGreaterThan(100);
  }
});

test("forced colours replace a site's own text colour in both tags", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  const checker = `<script src="/pkg/bulgarian-solitaire-check.js"></script>
    <bulgarian-solitaire-check output="Start: [20, 5, 1, 9, 10]&#10;1: [19, 4, 9, 9, 5]"></bulgarian-solitaire-check>`;
  await openHost(page, `<body style="--solitaire-text: #111">${SCRIPT}${tag()}${checker}`);
  const ink = await page.evaluate(() => getComputedStyle(document.body).color);
  await expect(board(page).locator("text").first()).toHaveCSS("fill", ink);
  await expect(page.locator("svg text", { hasText: "Before" })).toHaveCSS("fill", ink);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

  test("no field, list or text area is under 16 px", async ({ page }) => {
    await openPage(page, "#view=lengths&open=check");
    await button(page, "Check the output").waitFor();
    const sizes = await page
      .locator("select, textarea, [type=text]")
      .evaluateAll((all) => all.map((each) => Number.parseFloat(getComputedStyle(each).fontSize)));
    expect(sizes.length).toBeGreaterThan(20);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
  });

  test("if the system cannot share, the link is copied, unless the reader cancelled", async ({
    page,
  }) => {
    await openPage(page);
    for (const [name, label] of [
      ["AbortError", "Share"],
      ["NotAllowedError", "Link copied"],
    ]) {
      await page.evaluate((name) => {
        navigator.canShare = () => true;
        navigator.share = () => Promise.reject(new DOMException("", name));
      }, name);
      await page.locator("#share").tap();
      await page.waitForTimeout(200);
      await expect(page.locator("#share")).toHaveText(label);
    }
  });
});

test("a plain tag in a low window shows its board and Step together", async ({ page }) => {
  for (const [width, height] of [
    [844, 390],
    [667, 331],
    [1280, 560],
  ]) {
    await page.setViewportSize({ width, height });
    for (const attributes of ["", 'controls="basic"', "transcript", "predict"]) {
      await openHost(page, SCRIPT + tag(attributes));
      await expect(game(page)).toBeInViewport({ ratio: 1 });
      await expect(control(page, "Step")).toBeInViewport({ ratio: 1 });
      expect((await board(page).boundingBox()).height).toBeGreaterThan(height / 2);
    }
  }
});
