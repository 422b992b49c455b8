import {
  accessibilityViolations,
  backs,
  board,
  button,
  control,
  drawnPiles,
  expect,
  field,
  game,
  openPage,
  openPanel,
  openPaused,
  PHONE,
  pointIn,
  state,
  status,
  tab,
  test,
} from "./helpers.js";
import { openHost, SCRIPT, tag } from "./host.js";

const guess = (page) => field(page, "Next position");

async function answer(page, text) {
  await guess(page).fill(text);
  await page.keyboard.press("Enter");
}

test("a wrong answer is drawn and explained in cards, and Play waits", async ({ page }) => {
  await openPage(page, "#predict=1");
  await control(page, "Step").click();
  await expect(guess(page)).toBeFocused();
  await answer(page, "x");
  await expect(page.getByRole("alert")).toContainText('"x" is not a number');
  await answer(page, "19 4 9 9 4");
  await expect(page.getByRole("alert")).toContainText("One pile has kept its card.");
  expect(await drawnPiles(page)).toEqual([20, 5, 1, 9, 10, 19, 4, 9, 9, 4]);
  await button(page, "Play").click();
  expect((await state(page)).round).toBe(0);
  expect(await accessibilityViolations(page)).toEqual([]);
});

test("Enter on a right answer says so, and the round plays", async ({ page }) => {
  await openPaused(page);
  await page.getByLabel("Predict").check();
  await answer(page, "4, 5, 8, 9, 19");
  await page.keyboard.press("Enter");
  await page.clock.runFor(500);
  await expect(backs(page, ["accent"])).toHaveCount(5);
  await expect(status(page)).toContainText("Right! Round 1.");
  await expect(guess(page)).toBeFocused();
  await page.clock.runFor(500);
  await control(page, "Step").click();
  await button(page, "Show me").dblclick();
  await expect(status(page)).toHaveText(/^Round 2\./);
});

test("a double click on Step leaves Right! in sight", async ({ page }) => {
  await openPaused(page, "#predict=1");
  await guess(page).fill("19 4 8 9 5");
  await control(page, "Step").dblclick();
  await expect(status(page)).toContainText("Right! Round 1.");
});

test("the end is told with the score, and the host hears each answer", async ({ page }) => {
  const listener =
    "<script>heard = []; addEventListener('answer', (event) => heard.push(event.detail))</script>";
  await openHost(
    page,
    `${listener}${SCRIPT}<bulgarian-solitaire piles="1 1 1" predict controls="steps"></bulgarian-solitaire>`,
  );
  for (const text of ["2", "3", "1 2"]) await answer(page, text);
  await expect(status(page)).toContainText(
    "Right! Game over after 2 rounds. Right at the first try: 1 of 2.",
  );
  expect(await page.evaluate(() => window.heard)).toEqual([
    { round: 1, right: false },
    { round: 1, right: true },
    { round: 2, right: true },
  ]);
});

test("no view, key or panel tells the next position or the length", async ({ page }) => {
  await openPage(page, "#predict=1");
  for (const name of ["Embed", "Figures"]) await openPanel(page, name);
  await expect(page.locator("#embed-preview svg")).toBeVisible();
  for (const name of ["Diagram", "Map", "Lengths", "Piles"]) {
    await tab(game(page), name).click();
    await board(page).press("End");
    await expect(page.locator("#figure-preview")).toBeVisible();
    const figure = (await page.locator("#figure-text").inputValue()).replace(/<.*?>/g, " ");
    const told =
      figure + (await page.locator("body").ariaSnapshot()).replace(/textbox "The figure.*/, "");
    expect(told + (await game(page).locator(".widget").textContent())).not.toMatch(
      /\b39\b|19,? [49]/,
    );
  }
  await page.locator("#figure-kind").selectOption("game");
  await expect(page.getByRole("alert")).toContainText("would give the answers away");
  expect((await state(page)).round).toBe(0);
});

test("the methods and the round attribute go anywhere", async ({ page }) => {
  await openHost(page, SCRIPT + tag('predict round="5"'));
  await game(page).evaluate((element) => element.step());
  await expect(status(page)).toContainText("Round 7?");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("ticking Predict shows the question, and a double tap on Check is one round", async ({
    page,
  }) => {
    await openPage(page);
    await page.getByLabel("Predict").tap();
    await expect(guess(page)).toBeInViewport({ ratio: 1 });
    await expect(board(page)).toBeInViewport({ ratio: 1 });
    await answer(page, "45");
    await guess(page).fill("19 4 8 9 5");
    const { x, y } = await pointIn(button(page, "Check"));
    for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
    await expect(status(page)).toContainText("Right! Round 1.");
  });
});
