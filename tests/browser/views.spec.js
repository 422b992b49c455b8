/** The diagram, the map and the lengths. */
import {
  accessibilityViolations,
  button,
  expect,
  game,
  openPage,
  openPanel,
  openPaused,
  state,
  test,
} from "./helpers.js";
import { openHost, SCRIPT } from "./host.js";

const board = (page) => game(page).getByRole("img");
const tab = (page, name) => page.getByRole("tab", { name });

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
  const tallest = board(page).locator("path[transform]").nth(-5);
  await page.clock.runFor(300);
  await expect(tallest).toHaveAttribute("transform", /rotate\(-[1-3]\d/);
  await page.clock.runFor(600);
  await expect(tallest).toHaveAttribute("transform", /rotate\(-45\)/);
});

test("a card can be followed, by click and by key", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openPage(page, "#piles=3&view=diagram");
  await board(page).locator("path[transform]").last().click();
  await expect(board(page)).toContainText("Your card is on level 2");
  await page.keyboard.press("ArrowUp");
  await expect(board(page)).toContainText("Your card is on level 3");
  await page.keyboard.press("ArrowRight");
  await expect(board(page)).toContainText("Your card is on level 2");
  await button(page, "Let it go").click();
  await expect(board(page)).not.toContainText("Your card");
});

test("the map offers ten cards, and a position is chosen by click or from the list", async ({
  page,
}) => {
  await openPage(page, "#view=map");
  await expect(game(page).getByText("limit is 21 cards")).toBeVisible();
  await button(page, "Try ten cards").click();
  await expect(board(page)).toHaveAccessibleName(/42 positions of 10 cards/);
  await board(page).getByText("7 3", { exact: true }).click();
  expect(await state(page)).toMatchObject({ piles: [7, 3], round: 0 });
  await page.getByLabel("Start from").selectOption({ label: "5²" });
  expect((await state(page)).piles).toEqual([5, 5]);
});

test("a large map pans and zooms, on a scaled slide too", async ({ page }) => {
  const element = '<bulgarian-solitaire piles="6 5 4 3 3" view="map"></bulgarian-solitaire>';
  await openHost(
    page,
    `${SCRIPT}<div style="width: 900px; transform: scale(0.8)">${element}</div>`,
  );
  await button(page, "Zoom in").click({ clickCount: 4 });
  const label = board(page).getByText("6 5 4 3²", { exact: true });
  const before = await label.boundingBox();
  await page.mouse.move(before.x + 5, before.y + 5);
  await page.mouse.down();
  await page.mouse.move(before.x - 45, before.y + 5, { steps: 3 });
  await page.mouse.up();
  expect((await label.boundingBox()).x).toBeCloseTo(before.x - 50, 0);
  await page.keyboard.press("Shift+ArrowRight");
  expect((await label.boundingBox()).x).toBeLessThan(before.x - 60);
  await button(page, "Step").click();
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
  await expect(board(page)).toHaveAccessibleName(/Not counted/);
  await button(page, "Count again").click();
  await expect(board(page)).toHaveAccessibleName(/12,132,164 positions/, { timeout: 30_000 });
});

for (const view of ["diagram", "map", "lengths"]) {
  test(`${view} is a figure with a text alternative, and passes axe`, async ({ page }) => {
    await openPage(page, `#piles=7,3&view=${view}`);
    await openPanel(page, "Figures");
    const description = await board(page).getAttribute("aria-label");
    await expect(page.locator("#figure-text")).toHaveValue(new RegExp(`<desc>${description}`));
    expect(await accessibilityViolations(page)).toEqual([]);
  });
}

test("the argument's figures are live, and leave the board alone", async ({ page }) => {
  await openPage(page);
  await openPanel(page, "Why does it always end?");
  const figure = page.getByRole("figure").nth(1);
  await button(figure, "Step").click({ clickCount: 12 });
  await expect(figure).toContainText("Game over after 12 rounds.");
  await button(figure, "Start again").click();
  expect((await state(figure)).round).toBe(0);
  expect((await state(page)).round).toBe(0);
});
