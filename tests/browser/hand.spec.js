/** Moving a card by hand. */
import {
  backs,
  board,
  control,
  drag,
  drawnPiles,
  expect,
  fingersOn,
  openPage,
  openPaused,
  PHONE,
  pile,
  pointIn,
  state,
  status,
  swipe,
  test,
} from "./helpers.js";
import { openHost, SCRIPT, tag } from "./host.js";

test("a mouse carries a card to a pile or to the floor, and the status tells the length", async ({
  page,
}) => {
  await openPage(page);
  await drag(page, await pile(page, 0), await pointIn(board(page), 0.97));
  expect(await state(page)).toMatchObject({ piles: [19, 5, 1, 9, 10, 1], round: 0 });
  await expect(status(page)).toContainText("takes 57 rounds.");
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
  await expect(status(page)).toContainText("Over pile 3, which has 9 cards.");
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

test("a drag over empty board does nothing, and Escape cancels a drag", async ({ page }) => {
  await openPage(page, "#round=2");
  const [short, other] = [await pile(page, 1), await pile(page, 3)];
  await drag(page, { x: short.x, y: (await pointIn(board(page), 0, 0.1)).y }, other);
  await page.mouse.move(short.x, short.y);
  await page.mouse.down();
  await page.mouse.move(other.x, other.y, { steps: 4 });
  await page.keyboard.press("Escape");
  await page.mouse.move(other.x + 10, other.y, { steps: 2 });
  await page.mouse.up();
  expect((await state(page)).round).toBe(2);
  expect(await drawnPiles(page)).toEqual([18, 3, 7, 8, 4, 5]);
});

test("a drag during a round takes the pile that is drawn under the pointer", async ({ page }) => {
  await openPaused(page);
  const nine = await pile(page, 3, true);
  await control(page, "Step").click();
  await page.clock.runFor(100);
  await drag(page, nine, await pointIn(board(page), 0.01));
  expect(await state(page)).toMatchObject({ piles: [1, 19, 4, 7, 9, 5], round: 0 });
});

test("moves are undone one at a time, by the button and by Ctrl+Z", async ({ page }) => {
  await openPage(page, "#round=1");
  for (const _ of [1, 2, 3]) await drag(page, await pile(page, 0), await pile(page, 1));
  await page.keyboard.press("Control+z");
  expect((await state(page)).piles).toEqual([17, 6, 8, 9, 5]);
  await page.locator("h1").click();
  await page.keyboard.press("Control+z");
  expect((await state(page)).piles).toEqual([18, 5, 8, 9, 5]);
  await control(page, "Undo").press("Enter");
  expect(await state(page)).toMatchObject({ piles: [19, 4, 8, 9, 5], round: 1 });
  await expect(control(page, "Undo")).toBeHidden();
  await page.keyboard.press("End");
  expect((await state(page)).round).toBe(39);
});

test("reaching the longest game from any start is a win", async ({ page }) => {
  await openPage(page, "#piles=1,2,2,3,4,5,6,7,8,7");
  await drag(page, await pile(page, 1), await pile(page, 9));
  await expect(board(page)).toContainText("the longest game: 72 rounds");
  await expect(backs(page, ["card"])).toHaveCount(0);
});

test("a Ctrl+Z too many leaves the text in the host's own field", async ({ page }) => {
  await openHost(page, `<input id="own">${SCRIPT}${tag()}`);
  await page.locator("#own").pressSequentially("my notes");
  await drag(page, await pile(page, 0), await pile(page, 1));
  for (const _ of [1, 2, 3]) await page.keyboard.press("Control+z");
  expect((await state(page)).piles).toEqual([20, 5, 1, 9, 10]);
  await expect(page.locator("#own")).toHaveValue("my notes");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  const scrolled = (page) => page.evaluate(() => scrollY);

  test("at the end, a touch on a top card owns the gesture in every direction", async ({
    page,
  }) => {
    await openPage(page, "#round=39");
    for (const [across, down] of [
      [0, -90],
      [0, 90],
      [-60, -60],
      [60, 0],
    ]) {
      // The card is less than 44 px high here, and its target is not.
      const middle = await pile(page, 3);
      const from = { x: middle.x, y: middle.y - 21 };
      await swipe(page, from, { x: from.x + across, y: from.y + down }, async () => {
        await expect(backs(page, ["accent"])).toHaveCount(1);
        await page.keyboard.press("Escape");
      });
      expect([await scrolled(page), (await state(page)).round]).toEqual([0, 39]);
    }
  });

  test("in the middle of a game, a swipe from a top card scrolls", async ({ page }) => {
    await openPage(page, "#round=30");
    const from = await pile(page, 3);
    await swipe(page, from, { x: from.x + 30, y: from.y - 150 });
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    expect((await state(page)).round).toBe(30);
  });

  test("every gap that is drawn takes a card", async ({ page }) => {
    for (const gap of [0, 1]) {
      await openPage(page, `#piles=3,4,5,6,7,9,11&round=0&gap=${gap}`);
      const place = await pointIn(
        board(page)
          .locator("[stroke-dasharray]")
          .nth(2 * gap),
      );
      for (const { x, y } of [await pile(page, 6), place]) await page.touchscreen.tap(x, y);
      expect((await state(page)).piles).toEqual([1, 3, 4, 5, 6, 7, 9, 10]);
    }
  });

  test("lower on a pile, a sideways touch moves a card and a vertical one scrolls", async ({
    page,
  }) => {
    await openPage(page);
    await swipe(page, await pile(page, 3, true), await pile(page, 4, true));
    expect((await state(page)).piles).toEqual([20, 5, 1, 8, 11]);
    const from = await pile(page, 0, true);
    await swipe(page, from, { x: from.x + 30, y: from.y - 150 });
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    expect((await state(page)).piles).toEqual([20, 5, 1, 8, 11]);
  });

  test("a tap on a card and then on a pile moves it, and a double tap does not", async ({
    page,
  }) => {
    await openPage(page);
    const [first, second] = [await pile(page, 0), await pile(page, 1)];
    for (const { x, y } of [second, second, first]) await page.touchscreen.tap(x, y);
    await expect(status(page)).toContainText("You have lifted a card.");
    await page.touchscreen.tap(second.x, second.y);
    expect((await state(page)).piles).toEqual([19, 6, 1, 9, 10]);
  });

  test("a second finger does not move the card", async ({ page }) => {
    await openPage(page);
    const touch = await fingersOn(page);
    const [from, to, other] = [await pile(page, 0), await pile(page, 1), await pile(page, 3)];
    const [first, second] = [
      { ...to, id: 0 },
      { ...other, id: 1 },
    ];
    await touch("touchStart", { ...from, id: 0 });
    await touch("touchMove", first);
    await touch("touchStart", first, second);
    await touch("touchMove", first, { ...second, x: second.x + 60 });
    await touch("touchEnd");
    expect((await state(page)).piles).toEqual([19, 6, 1, 9, 10]);
  });
});
