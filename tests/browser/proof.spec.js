/** "Why does it always end?" and its figures. */
import {
  accessibilityViolations,
  backs,
  board,
  button,
  expect,
  game,
  openPage,
  pointIn,
  state,
  status,
  test,
} from "./helpers.js";

/** Scrolls to a figure, which starts it. */
async function figureAt(page, index) {
  const figure = page.getByRole("figure").nth(index);
  await figure.scrollIntoViewIfNeeded();
  await button(figure, "Step").waitFor();
  return figure;
}

test("each figure starts when it nears the screen, under its text, and moves nothing", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await openPage(page);
  await expect(page.locator("#why svg")).toHaveCount(0);
  const boxes = () =>
    page
      .locator("#why > :not(summary)")
      .evaluateAll((all) => all.map((it) => [it.offsetLeft, it.offsetTop, it.offsetHeight]));
  const before = await boxes();
  for (const index of [0, 1, 2, 3]) await figureAt(page, index);
  expect(await boxes()).toEqual(before);
  expect(new Set(before.map(([left]) => left)).size).toBe(1);
  expect(await accessibilityViolations(page)).toEqual([]);
});

test("printing starts every figure", async ({ page }) => {
  await openPage(page);
  await page.evaluate(() => {
    addEventListener("afterprint", () => {
      const tags = [...document.querySelectorAll("#why bulgarian-solitaire")];
      const drawn = [...tags.map((it) => it.shadowRoot), document.querySelector("#rings")];
      window.printed = drawn.filter((it) => it.querySelector("path")).length;
    });
  });
  await page.pdf();
  expect(await page.evaluate(() => window.printed)).toBe(4);
});

test("a figure shows nothing that the text has not introduced, and leaves the board alone", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openPage(page);
  for (const [index, unintroduced] of [
    [0, /gap|energy|highlighted|longer/i],
    [1, /gap|highlighted|longer/i],
  ]) {
    const figure = await figureAt(page, index);
    for (let step = 0; step < 17; step++) {
      expect((await game(figure).ariaSnapshot()) + (await board(figure).textContent())).not.toMatch(
        unintroduced,
      );
      await expect(backs(figure, ["stray"]).or(figure.locator("[stroke-dasharray]"))).toHaveCount(
        0,
      );
      await button(figure, "Step").click();
    }
    await expect(figure).toContainText("Game over");
    await button(figure, "Start again").click();
    expect((await state(figure)).round).toBe(0);
  }
  await expect(board(page.getByRole("figure").nth(1))).toContainText("Energy 35");
  await expect(button(page.locator("#why"), "Deal")).toHaveCount(0);
  expect((await state(page)).round).toBe(0);
});

test("the first figure starts upright with its counts, its first Step tilts it, and each other plays a beat", async ({
  page,
}) => {
  await openPage(page);
  const figure = await figureAt(page, 0);
  await expect(board(figure)).toHaveText("721");
  await button(figure, "Step").click();
  await expect(board(figure)).toHaveAccessibleName(/in a V: piles of 7, 2 and 1/);
  for (const sentence of [
    "Round 1, first beat. Every card has moved one place along its level.",
    "Round 1, second beat. Cards that stood higher than the new pile have slid down a level.",
    "Round 2, first beat.",
    "Round 2, second beat.",
  ]) {
    await button(figure, "Step").click();
    await expect(status(figure)).toContainText(sentence);
  }
  await button(figure, "Stand them up").click();
  await button(figure, "Back").click();
  await expect(board(figure)).toHaveAccessibleName(/^Columns/);
  expect((await state(figure)).round).toBe(1);
});

async function expectMeeting(rings) {
  await expect(rings.locator("p")).toContainText("They meet");
  await expect(rings.locator(".gap")).toHaveCSS("opacity", "0");
  await expect(rings.getByText("meeting place", { exact: true })).toHaveCount(2);
  for (const parts of [
    [".ring .stray", ".gap"],
    [".levels .stray", ".place:has([stroke-dasharray])"],
  ]) {
    await expect(async () => {
      const [card, gap] = await Promise.all(parts.map((it) => pointIn(rings.locator(it))));
      expect(Math.hypot(card.x - gap.x, card.y - gap.y)).toBeLessThan(1);
    }).toPass({ timeout: 3000 });
  }
}

test("rings of 4 and 5 meet, and rings of 4 and 6 never do", async ({ page }) => {
  await openPage(page);
  const rings = await figureAt(page, 2);
  await button(rings, "Step").click({ clickCount: 11 });
  await expect(rings.locator("p")).toContainText("on its way");
  await page.keyboard.press("ArrowRight");
  await expectMeeting(rings);
  await rings.getByLabel("4 and 6").check();
  await button(rings, "Step").click({ clickCount: 12 });
  await expect(rings.locator("p")).toContainText("never meet");
  await expect(rings.getByRole("img")).toHaveCount(1);
  expect((await state(page)).round).toBe(0);
});

test("on a phone the V is wide, and its card is painted inside it all the way into the gap", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 750 });
  await openPage(page);
  const rings = await figureAt(page, 2);
  const v = rings.locator(".levels > g").first();
  await rings.getByRole("slider").fill("11");
  await rings.evaluate((figure) => figure.scrollIntoView());
  await page.waitForTimeout(700);
  const { x, y, width, height } = await v.boundingBox();
  expect(width).toBeGreaterThan(250);

  const devTools = await page.context().newCDPSession(page);
  const frames = [];
  devTools.on("Page.screencastFrame", ({ data, sessionId }) => {
    frames.push(data);
    devTools.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await devTools.send("Page.startScreencast", { format: "png" });
  await button(rings, "Step").click();
  await page.waitForTimeout(1200);
  await devTools.send("Page.stopScreencast");
  expect(frames.length).toBeGreaterThan(2);
  // Levels 4 and 5 are in the upper half of the V.
  const lowerHalf = [x, y + 0.65 * height, width, 0.35 * height];
  const goldPixels = await page.evaluate(
    ([all, area]) =>
      Promise.all(
        all.map(async (frame) => {
          const image = await createImageBitmap(
            await (await fetch(`data:;base64,${frame}`)).blob(),
          );
          const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
          context.drawImage(image, 0, 0);
          const { data } = context.getImageData(...area);
          return data.filter((red, at) => at % 4 === 0 && red - data[at + 2] > 150).length;
        }),
      ),
    [frames, lowerHalf],
  );
  expect(Math.max(...goldPixels)).toBe(0);
});
