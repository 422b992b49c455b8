/** How much room the board has, and what stays where it is. */
import {
  board,
  button,
  control,
  expect,
  field,
  game,
  openPage,
  setUp,
  state,
  tab,
  test,
} from "./helpers.js";
import { OTHER_SITE, openHost, SCRIPT, tag } from "./host.js";

const heightOf = async (locator) => (await locator.boundingBox()).height;

for (const [width, height, share] of [
  [1920, 1080, 0.5],
  [1440, 790, 0.5],
  [1280, 620, 0.5],
  [390, 750, 0.42],
  [360, 640, 0.42],
  [360, 560, 0.42],
  [740, 360, 0.5],
  [568, 320, 0.5],
]) {
  test(`at ${width} × ${height} the board is large, with Deal and Step in sight and few controls`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await openPage(page);
    const inSight = (all) =>
      all.filter((it) => it.offsetWidth && it.getBoundingClientRect().top < innerHeight).length;
    expect(
      await page.locator("button, input, select, summary").evaluateAll(inSight),
    ).toBeLessThanOrEqual(13);
    for (const name of ["Piles", "Diagram", "Map", "Lengths"]) {
      await tab(game(page), name).click();
      for (const part of [board(page), button(page, "Deal"), control(page, "Step")]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      expect(await heightOf(board(page)), name).toBeGreaterThanOrEqual(share * height);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

for (const style of [
  "width: 320px",
  "width: 900px",
  "width: 900px; height: 700px",
  "width: 700px; height: 300px",
]) {
  test(`with ${style}, no view, question or message moves Deal and Step`, async ({ page }) => {
    await openHost(page, SCRIPT + tag(`style="${style}"`));
    const places = () =>
      Promise.all(
        [game(page), button(page, "Deal"), control(page, "Step")].map((it) => it.boundingBox()),
      );
    const before = await places();
    if (style.includes("height")) expect(style).toContain(`height: ${before[0].height}px`);
    for (const predict of ["0", "1"]) {
      for (const view of ["diagram", "map", "lengths", "piles"]) {
        await game(page).evaluate(
          (it, all) => all.map((pair) => it.setAttribute(...pair)),
          Object.entries({ view, predict }),
        );
        expect(await places()).toEqual(before);
      }
    }
    await field(page, "Next position").fill("6000");
    await page.keyboard.press("Enter");
    expect(await places()).toEqual(before);
    await setUp(page, "Cards", "6000");
    expect(await places()).toEqual(before);
  });
}

test("labels and buttons grow with the board, and with the reader's text", async ({ page }) => {
  const sizes = async () => [
    await heightOf(board(page).locator("text").first()),
    await heightOf(control(page, "Step")),
  ];
  const expectLarger = async (than) => {
    for (const index of [0, 1])
      await expect.poll(async () => (await sizes())[index]).toBeGreaterThan(1.3 * than[index]);
  };
  await page.setViewportSize({ width: 1100, height: 700 });
  await openPage(page);
  const small = await sizes();
  await page.setViewportSize({ width: 1920, height: 1080 });
  await expectLarger(small);
  await page.setViewportSize({ width: 1100, height: 700 });
  await (await page.context().newCDPSession(page)).send("Page.setFontSizes", {
    fontSizes: { standard: 24 },
  });
  await expectLarger(small);
});

test("a clicker steps in full screen, and only there", async ({ page }) => {
  await openHost(page, SCRIPT + tag());
  await button(page, "Full screen").click();
  await expect(board(page)).toBeFocused();
  for (const key of ["PageDown", "PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  expect((await state(page)).round).toBe(2);
  await button(page, "Exit full screen").click();
  await expect(button(page, "Full screen")).toBeVisible();
  await page.keyboard.press("PageDown");
  expect((await state(page)).round).toBe(2);
});

test("a frame that may not go full screen has no button for it", async ({ page }) => {
  const frameOf = (more) =>
    `<iframe width="700" height="500" src="${OTHER_SITE}/embed.html" ${more}></iframe>`;
  await openHost(page, frameOf('allow="fullscreen"') + frameOf(""));
  const [allowed, refused] = [0, 1].map((index) =>
    page.locator("iframe").nth(index).contentFrame(),
  );
  await expect(button(allowed, "Full screen")).toBeVisible();
  await expect(button(refused, "Step")).toBeVisible();
  await expect(button(refused, "Full screen")).toBeHidden();
});
