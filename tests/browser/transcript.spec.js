import { button, expect, openPage, pointIn, state, test } from "./helpers.js";

const line = (page, round) => page.locator("#lines button").nth(round);
const marked = (page) => page.locator("#lines [aria-current]");

async function copied(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.locator("#copy-transcript").click();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("it copies the game as the command prints it, with a deal as its first line", async ({
  page,
}) => {
  await openPage(page, "#piles=1,1,1&round=5");
  expect(await copied(page)).toBe("Start: [1, 1, 1]\n1: [3]\n2: [2, 1]\nRounds: 2\n");
  await page.getByLabel("Format").selectOption("plain");
  expect(await copied(page)).toBe("3\n2 1\nGame over after 2 rounds.\n");
  await button(page, "Deal").click();
  expect(await copied(page)).toBe(`${(await state(page)).piles.join(" ")}\n`);
  const deal = await copied(page);
  await button(page, "Step").click();
  expect((await copied(page)).startsWith(deal)).toBe(true);
});

test("past the end of a cycle, the board, the slider and the list agree", async ({ page }) => {
  await openPage(page, "#piles=19,4,8,10,5&round=20");
  await button(page, "Step").click({ clickCount: 5 });
  await expect(page.getByRole("slider")).toHaveValue("25");
  await expect(marked(page)).toHaveText(`25: [${(await state(page)).piles.join(", ")}]`);
});

test("a click marks its round, keeps the focus, and moves no line", async ({ page }) => {
  await openPage(page, "#round=20");
  await line(page, 17).scrollIntoViewIfNeeded();
  await line(page, 17).hover();
  const before = await line(page, 17).boundingBox();
  await line(page, 17).dblclick();
  expect((await state(page)).round).toBe(17);
  await expect(marked(page)).toBeFocused();
  await expect(page.locator("#lines button")).toHaveCount(21);
  expect(await line(page, 17).boundingBox()).toEqual(before);
});

test("selecting its text does not rewind the game", async ({ page }) => {
  await openPage(page, "#round=3");
  await line(page, 1).hover();
  const { x, y } = await pointIn(line(page, 1), 0.03);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 90, y, { steps: 3 });
  await page.mouse.up();
  expect(await page.evaluate(() => `${getSelection()}`)).toContain("19, 4");
  expect((await state(page)).round).toBe(3);
});

test("a slow click during fast Play is not lost", async ({ page }) => {
  await openPage(page, "#piles=11,12,22&round=2&speed=8");
  await line(page, 1).hover();
  await page.evaluate(() => document.querySelector("#board").play());
  await line(page, 1).click({ delay: 900 });
  expect((await state(page)).round).toBe(1);
  await expect(button(page, "Play")).toBeAttached();
});
