/** The middle and the end of a game, as they are seen. */
import {
  backs,
  board,
  button,
  control,
  drawnColumns,
  drawnPiles,
  expect,
  openPage,
  openPaused,
  state,
  status,
  test,
} from "./helpers.js";

test("a card that is out of place is marked, with its gap, and named", async ({ page }) => {
  await openPage(page, "#round=30");
  await expect(status(page)).toContainText(
    "Round 30. For piles of 1 to 9, the highlighted card must fill the gap.",
  );
  await expect(backs(page, ["stray"])).toHaveCount(1);
  await expect(board(page).locator("[stroke-dasharray]")).toHaveCount(1);
});

test("Game over waits for the piles to slide into order, and offers the proof", async ({
  page,
}) => {
  await openPaused(page, "#round=38");
  await page.locator("#why summary").click();
  await control(page, "Step").click();
  expect(await state(page)).toEqual({ piles: [1, 2, 3, 4, 5, 6, 7, 9, 8], round: 39, over: true });
  await page.clock.runFor(950);
  expect(await drawnPiles(page)).toEqual([1, 2, 3, 4, 5, 6, 7, 9, 8]);
  await expect(status(page)).not.toContainText("Game over");
  await expect(button(page, "See the proof")).toBeHidden();
  await page.clock.runFor(950);
  expect(await drawnPiles(page)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  await expect(status(page)).toContainText("Game over after 39 rounds.");
  await button(page, "See the proof").click();
  await expect(page.getByRole("heading", { name: "Tilt the piles" })).toBeInViewport();
});

test("the Play button shows the longest game, with its ending, within 20 seconds", async ({
  page,
}) => {
  await openPaused(page, "#piles=1,1,2,3,4,5,6,7,8,8&round=72");
  await control(page, "Play").click();
  await page.clock.runFor(3000);
  expect((await state(page)).round).toBe(2);
  await page.clock.runFor(16_500);
  await expect(status(page)).toContainText("Game over after 72 rounds.");
});

test("a deal leaves one deck card by card", async ({ page }) => {
  await openPaused(page);
  await button(page, "The textbook's").click();
  await page.clock.runFor(20);
  expect((await drawnColumns(page)).length).toBeLessThan(3);
  await page.clock.runFor(1400);
  expect(await drawnPiles(page)).toEqual([20, 5, 1, 9, 10]);
});

test("the button says Pause until the board has ended, and does not restart the game", async ({
  page,
}) => {
  await openPaused(page, "#round=38");
  await control(page, "Play").click();
  await page.clock.runFor(1000);
  await control(page, "Pause").click();
  await control(page, "Play").click();
  await expect(control(page, "Pause")).toBeVisible();
  expect((await state(page)).round).toBe(39);
  await page.clock.runFor(1000);
  await expect(status(page)).toContainText("Game over");
  await control(page, "Play").click();
  expect((await state(page)).round).toBe(0);
});

test("a deal with highlighted cards says why", async ({ page }) => {
  await openPage(page, "#piles=9,8,8,6,6,4,3,1");
  await expect(status(page)).toContainText("the 2 highlighted cards must fill the gaps");
});
