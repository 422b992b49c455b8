/** Zoom, forced colours, and what phones do. */
import { translations } from "../../tools/build/languages.js";
import {
  board,
  button,
  control,
  expect,
  fileUrl,
  game,
  openPage,
  PHONE,
  state,
  test,
} from "./helpers.js";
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

/** By how many pixels a field is wider than its placeholder. */
const spareWidthOf = (field) =>
  field.evaluate((input) => {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    const { fontSize, fontFamily } = getComputedStyle(input, "::placeholder");
    context.font = `${fontSize} ${fontFamily}`;
    const padding = 2 * Number.parseFloat(getComputedStyle(input).paddingLeft);
    return input.clientWidth - padding - context.measureText(input.placeholder).width;
  });

test("at 320 px, Predict's placeholder fits in every language", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  for (const lang of ["en", ...(await translations()).map(([name]) => name)]) {
    await page.goto(`${fileUrl("embed.html")}?predict=1&lang=${lang}`);
    expect(await spareWidthOf(page.locator(".set-up .question input")), lang).toBeGreaterThan(0);
  }
});

for (const setting of ["defaultFontSize=24", "minimumFontSize=20"]) {
  test(`with ${setting}, a phone has the title, Share, Deal and Step on its first screen`, async ({
    pageWith,
  }) => {
    const page = await pageWith(setting, { width: 390, height: 750 });
    await openPage(page, "#predict=1");
    for (const part of [button(page, "Share"), control(page, "Deal"), control(page, "Step")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    const [title, links] = await Promise.all(
      ["h1", ".actions"].map((part) => page.locator(part).boundingBox()),
    );
    expect(title.x + title.width).toBeLessThanOrEqual(links.x);
    await page
      .locator("details")
      .evaluateAll((all) => all.map((panel) => panel.toggleAttribute("open", true)));
    await expect(page.locator("#embed-until")).toHaveAttribute("placeholder", "none");
    for (const field of ["#board .question input", "#embed-until"]) {
      expect(await spareWidthOf(page.locator(field)), field).toBeGreaterThan(0);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
}

test("in the browser's full screen a remote steps the page's board, but not a tag in slides", async ({
  page,
}) => {
  const roundAfter = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return (await state(page)).round;
  };
  await openPage(page);
  expect(await roundAfter("PageDown")).toBe(0);
  // A headless browser has no F11.
  await page.addInitScript(() => {
    const original = matchMedia;
    window.matchMedia = (query) => original(query.replace("(display-mode: fullscreen)", "all"));
  });
  await page.goto(fileUrl("embed.html"));
  await page.locator(".set-up").waitFor();
  expect(await roundAfter("PageDown")).toBe(1);
  await openPage(page);
  expect(await roundAfter("PageDown", "PageDown", "PageUp")).toBe(1);
  await control(page, "Full screen").click();
  expect(await roundAfter("PageDown")).toBe(2);
  await control(page, "Exit full screen").click();
  await page.getByRole("link", { name: "The proof" }).click();
  await expect(game(page)).not.toBeInViewport();
  expect(await roundAfter("PageDown")).toBe(2);
  await openHost(page, SCRIPT + tag());
  await board(page).focus();
  expect(await roundAfter("PageDown")).toBe(0);
});
