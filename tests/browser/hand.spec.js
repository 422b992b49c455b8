/** Moving a card by hand. */
import { board, expect, game, openPage, PHONE, pointIn, state, swipe, test } from "./helpers.js";
import { openHost, SCRIPT, tag } from "./host.js";

const pile = (page, index) => pointIn(game(page).locator("path[transform]").nth(index));

async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

test("a mouse carries a card to a pile or to the floor, and the status tells the length", async ({
  page,
}) => {
  await openPage(page);
  await drag(page, await pile(page, 0), await pointIn(board(page), 0.97));
  expect(await state(page)).toMatchObject({ piles: [19, 5, 1, 9, 10, 1], round: 0 });
  await expect(page.getByRole("status")).toContainText(
    "takes 57 rounds. The longest game of 45 cards takes 72.",
  );
  await drag(page, await pile(page, 2), await pile(page, 1));
  expect((await state(page)).piles).toEqual([19, 6, 9, 10, 1]);
  await page.goBack();
  await expect.poll(async () => (await state(page)).piles).toEqual([20, 5, 1, 9, 10]);
});

test("a card that comes back, or is let go far away, changes nothing", async ({ page }) => {
  await openPage(page, "#round=2");
  const from = await pile(page, 0);
  await drag(page, from, { ...from, y: from.y - 40 });
  await drag(page, from, { x: 900, y: 715 });
  expect((await state(page)).round).toBe(2);
});

test("the keyboard lifts, carries and drops a card, and Escape puts it back", async ({ page }) => {
  await openPage(page, "#sorted=1");
  await board(page).focus();
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("Enter ArrowRight Enter ArrowRight");
  await expect(page.getByRole("status")).toContainText("Over pile 3, which has 9 cards.");
  await press("Enter");
  expect((await state(page)).piles).toEqual([1, 4, 10, 10, 20]);
  await press("Enter Enter ArrowRight Escape ArrowRight");
  expect(await state(page)).toMatchObject({ piles: [3, 9, 9, 19, 5], round: 1 });
});

test("a prepared example cannot be dragged", async ({ page }) => {
  await openHost(page, SCRIPT + tag('controls="steps"'));
  await drag(page, await pile(page, 0), await pile(page, 3));
  expect((await state(page)).piles).toEqual([20, 5, 1, 9, 10]);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a sideways touch moves a card, and a vertical one scrolls", async ({ page }) => {
    await openPage(page);
    await swipe(page, await pile(page, 3), await pile(page, 4));
    expect((await state(page)).piles).toEqual([20, 5, 1, 8, 11]);
    const from = await pile(page, 0);
    await swipe(page, from, { x: from.x + 30, y: from.y - 150 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect((await state(page)).piles).toEqual([20, 5, 1, 8, 11]);
  });
});
