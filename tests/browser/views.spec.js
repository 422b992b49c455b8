/** The diagram, the map and the lengths. */
import {
  accessibilityViolations,
  backs,
  board,
  button,
  control,
  expect,
  game,
  openPage,
  openPanel,
  openPaused,
  PHONE,
  pointIn,
  state,
  status,
  swipe,
  tab,
  test,
} from "./helpers.js";
import { openHost, SCRIPT } from "./host.js";

test("the tabs change the view by keyboard, and keep the game", async ({ page }) => {
  await openPage(page, "#round=2");
  await tab(page, "Piles").focus();
  await page.keyboard.press("ArrowRight");
  await expect(tab(page, "Diagram")).toBeFocused();
  await expect(board(page)).toHaveAccessibleName(
    /18, 8, 7, 5, 4 and 3. The energy is \d+, and its least is 285/,
  );
  expect(page.url()).toContain("round=2&view=diagram");
});

test("the cards tilt on their way from the piles to the diagram", async ({ page }) => {
  await openPaused(page);
  await tab(page, "Diagram").click();
  const tallest = backs(page, ["card"]).first().locator("..");
  await page.clock.runFor(300);
  await expect(tallest).toHaveAttribute("transform", /rotate\(-[1-3]\d/);
  await page.clock.runFor(600);
  await expect(tallest).toHaveAttribute("transform", /rotate\(-45\)/);
});

test("a card can be followed, by click and by key", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openPage(page, "#piles=3&view=diagram");
  const middle = await pointIn(backs(page, ["card"]));
  await page.mouse.click(middle.x, middle.y);
  await expect(board(page)).toContainText("Your card is on level 2");
  await page.keyboard.press("ArrowUp");
  await expect(board(page)).toContainText("Your card is on level 3");
  await page.keyboard.press("ArrowRight");
  await expect(board(page)).toContainText("Your card is on level 2");
  await button(page, "Let it go").click();
  await expect(board(page)).not.toContainText("Your card");
});

test("a round can be stopped between its beats, while step() finishes it", async ({ page }) => {
  await openPage(page, "#piles=7,2,1&view=diagram&speed=8");
  await game(page).getByLabel("Stop between beats").check();
  await control(page, "Step").click();
  await expect(status(page)).toContainText("Round 1, first beat.");
  await page.waitForTimeout(400);
  await expect(board(page)).toContainText("1. Each card moves");
  await game(page).evaluate((element) => [element.step(), element.step()]);
  await expect(status(page)).toContainText("Round 2, second beat.");
  await control(page, "Back").click();
  await expect(status(page)).toContainText("Round 2, first beat.");
});

test("a small map's box is chosen by a click, and a large deck is offered a smaller", async ({
  page,
}) => {
  await openPage(page, "#piles=10&view=map");
  await expect(board(page)).toHaveAccessibleName(/42 positions of 10 cards/);
  await board(page).getByText("7 3", { exact: true }).click();
  expect(await state(page)).toMatchObject({ piles: [7, 3], round: 0 });
  await page.goto(`${page.url().split("#")[0]}#piles=56&view=map`);
  await expect(game(page).getByText("limit is 55 cards")).toBeVisible();
  await button(page, "Try 45 cards").click();
  await expect(board(page)).toContainText("89,134 positions");
});

test("on the river a mouse points, and a click starts there", async ({ page }) => {
  await openPage(page, "#view=map");
  await expect(board(page)).toHaveAccessibleName(/89,134 positions.*39 rounds from its end/);
  const { x, y } = await pointIn(board(page), 0.5, 0.2);
  await page.mouse.move(x, y);
  const [, rounds] = (await page.locator(".readout").textContent()).match(
    /games pass through .*, (\d+) rounds/,
  );
  await page.mouse.click(x, y);
  await expect(page.getByRole("slider")).toHaveAttribute("max", rounds);
});

test("the keyboard walks the streams, and a screen reader hears where it is", async ({ page }) => {
  await openPage(page, "#view=map&round=39");
  await expect(board(page)).toContainText("89,134 positions");
  await board(page).focus();
  const heard = game(page).locator(".tools [aria-live]");
  await page.keyboard.press("ArrowUp");
  await expect(heard).toContainText(
    "89,133 games pass through 10, 8, 7, 6, 5, 4, 3 and 2, 1 round from",
  );
  for (const key of ["ArrowUp", "ArrowUp", "ArrowDown", "ArrowRight"])
    await page.keyboard.press(key);
  await expect(heard).toContainText("2 rounds from the end");
  await expect(heard).toContainText("Press Enter to start there.");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("slider")).toHaveAttribute("max", "2");
});

test("in Play the river is left as it was drawn", async ({ page }) => {
  await openPage(page, "#view=map&speed=16");
  await expect(board(page)).toContainText("89,134 positions");
  await board(page).evaluate((svg) => {
    const everything = { subtree: true, childList: true, attributes: true };
    new MutationObserver(() => svg.setAttribute("data-redrawn", "")).observe(
      svg.firstChild,
      everything,
    );
  });
  await button(page, "Play").click();
  await expect(status(page)).toContainText("Game over", { timeout: 30_000 });
  await expect(board(page)).not.toHaveAttribute("data-redrawn");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a first tap on the river points, and a second starts there", async ({ page }) => {
    await openPage(page, "#view=map&round=1");
    await expect(board(page)).toContainText("89,134 positions");
    const { x, y } = await pointIn(board(page), 0.5, 0.2);
    await page.touchscreen.tap(x, y);
    await expect(page.locator(".readout")).toContainText(/pass through .* Tap it again/);
    expect((await state(page)).round).toBe(1);
    await page.touchscreen.tap(x + 3, y);
    expect((await state(page)).round).toBe(0);
  });

  test("on a zoomed map, a tap on the highlighted box starts that position", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openPage(page, "#view=map");
    await expect(page.locator(".readout")).toContainText("Tap any of");
    await button(page, "Zoom in").tap();
    for (const _ of [1, 2, 3]) await button(page, "Zoom in").tap();
    for (const across of [0.1, 0.5, 0.9]) {
      for (const _ of [1, 2]) await control(page, "Step").tap();
      const { piles } = await state(page);
      const { x, y } = await pointIn(backs(page, ["accent"]).last(), across);
      await page.touchscreen.tap(x, y);
      expect(await state(page)).toMatchObject({ piles: piles.sort((a, b) => b - a), round: 0 });
    }
  });

  test("a finger slides to a length and sees it before it deals; the heading deals nothing", async ({
    page,
  }) => {
    await openPage(page, "#view=lengths&round=1");
    await board(page).getByText("on average").tap();
    await page.waitForTimeout(200);
    expect((await state(page)).round).toBe(1);
    const [from, to] = [
      await pointIn(board(page), 0.3, 0.7),
      await pointIn(board(page), 0.99, 0.7),
    ];
    await swipe(page, from, to, async () => {
      await expect(board(page)).toContainText(/72 rounds \([\d,]+ positions\)/);
      expect((await state(page)).round).toBe(1);
    });
    await expect(page.getByRole("slider")).toHaveAttribute("max", "72");
  });
});

test("a large map pans and zooms, on a scaled slide too", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const element = '<bulgarian-solitaire piles="6 5 4 3 3" view="map"></bulgarian-solitaire>';
  await openHost(
    page,
    `${SCRIPT}<div style="width: 900px; transform: scale(0.8)">${element}</div>`,
  );
  await button(page, "Zoom in").click({ clickCount: 4 });
  const label = board(page).getByText("6 5 4 3²", { exact: true }).last();
  const before = await label.boundingBox();
  await page.mouse.move(before.x + 5, before.y + 5);
  await page.mouse.down();
  await page.mouse.move(before.x - 45, before.y + 5, { steps: 3 });
  await page.mouse.up();
  expect((await label.boundingBox()).x).toBeCloseTo(before.x - 50, 0);
  await page.keyboard.press("Shift+ArrowRight");
  expect((await label.boundingBox()).x).toBeLessThan(before.x - 60);
  await control(page, "Step").click();
  await label.click();
  expect(await state(page)).toMatchObject({ piles: [6, 5, 4, 3, 3], round: 0 });
});

test("the lengths are counted, and a bar deals a game of its length", async ({ page }) => {
  await openPage(page, "#view=lengths");
  await expect(board(page)).toHaveAccessibleName(
    /89,134 positions.*38,032.*58.0 rounds on average, 72 at most.*39 rounds/,
  );
  const slider = page.getByRole("slider", { name: "Round" });
  await board(page).locator("path").nth(70).click();
  await expect(slider).toHaveAttribute("max", "70");
  await game(page).getByLabel("Length").selectOption("1");
  await expect(slider).toHaveAttribute("max", "1");
  await page.goto(`${page.url().split("#")[0]}#piles=79&view=lengths`);
  await expect(game(page).getByText("limit is 78 cards")).toBeVisible();
});

test("a long count shows progress, and can be stopped and begun again", async ({ page }) => {
  await openPage(page, "#piles=78");
  const progress = await game(page).evaluate(async (element) => {
    element.setAttribute("view", "lengths");
    const bar = element.shadowRoot.querySelector("progress");
    while (!bar.value) await new Promise((turn) => setTimeout(turn));
    bar.nextElementSibling.click();
    return bar.value;
  });
  expect(progress).toBeLessThan(1);
  await expect(board(page)).not.toHaveAccessibleName(/positions/);
  await button(page, "Count again").click();
  await expect(board(page)).toHaveAccessibleName(/12,132,164 positions/, { timeout: 30_000 });
});

for (const view of ["diagram", "map", "lengths"]) {
  test(`${view} is a figure with a text alternative, and passes axe`, async ({ page }) => {
    await openPage(page, `#piles=7,3&view=${view}`);
    await openPanel(page, "Figures");
    await expect(page.locator("#figure-preview")).toBeVisible();
    const description = await board(page).getAttribute("aria-label");
    await expect(page.locator("#figure-text")).toHaveValue(new RegExp(`<desc>${description}`));
    expect(await accessibilityViolations(page)).toEqual([]);
  });
}

test("a double click on a zoomed map starts one game, the one pointed at", async ({ page }) => {
  await openPage(page, "#piles=21&view=map");
  await control(page, "Zoom in").click({ clickCount: 3 });
  await game(page).evaluate((element) => {
    window.starts = [];
    element.addEventListener("change", ({ detail }) => starts.push(detail.start));
  });
  // A choice at an edge moves the map, so that another position comes under the pointer.
  const { x, y } = await pointIn(board(page).getByText("18 2 1", { exact: true }));
  await page.mouse.dblclick(x, y);
  expect(await page.evaluate(() => window.starts)).toEqual([[18, 2, 1]]);
});

test("after a click on a tab, or on the Length list, the arrows still step", async ({ page }) => {
  await openPage(page);
  for (const [index, name] of ["Diagram", "Map", "Lengths"].entries()) {
    await tab(page, name).click();
    await page.keyboard.press("ArrowRight");
    await expect(tab(page, name)).toHaveAttribute("aria-selected", "true");
    expect((await state(page)).round).toBe(index + 1);
  }
  await game(page).getByRole("combobox").first().press("ArrowRight");
  expect((await state(page)).round).toBe(4);
});

test("at 320 px, the Length list has room for its longest entry", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 560 });
  await openPage(page, "#view=lengths");
  const list = game(page).getByRole("combobox").first();
  await expect(list).toBeVisible();
  const { width } = await list.boundingBox();
  await page.setViewportSize({ width: 360, height: 560 });
  expect((await list.boundingBox()).width).toBeLessThanOrEqual(width + 2);
});

test("after Ctrl and the wheel, the map highlights what is under the mouse", async ({ page }) => {
  await openPage(page, "#view=map");
  await expect(game(page).locator(".readout")).toContainText("Point at any");
  const { x, y } = await pointIn(board(page), 0.5, 0.3);
  await page.mouse.move(x, y);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -900);
  await page.keyboard.up("Control");
  await expect(control(page, "Zoom out")).toHaveAttribute("aria-disabled", "false");
  const afterZoom = await game(page).locator(".readout").textContent();
  await page.mouse.move(x + 40, y);
  await page.mouse.move(x, y);
  await expect(game(page).locator(".readout")).toHaveText(afterZoom);
});
