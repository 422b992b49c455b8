import {
  button,
  control,
  expect,
  game,
  openPage,
  openPanel,
  pointIn,
  state,
  status,
  test,
} from "./helpers.js";

const line = (page, round) => page.locator("#lines button").nth(round);
const marked = (page) => page.locator("#lines [aria-current]");

async function openTranscript(page, hash) {
  await openPage(page, hash);
  await openPanel(page, "Transcript");
}

async function copied(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.locator("#copy-transcript").click();
  // The clipboard of Windows gives CRLF.
  return (await page.evaluate(() => navigator.clipboard.readText())).replaceAll("\r\n", "\n");
}

test("it copies the game as the command prints it, and the same after a reload", async ({
  page,
}) => {
  await openTranscript(page, "#piles=1,1,1&round=5");
  expect(await copied(page)).toBe("Start: [1, 1, 1]\n1: [3]\n2: [2, 1]\nRounds: 2\n");
  await page.getByLabel("Format").selectOption("plain");
  expect(await copied(page)).toBe("3\n2 1\nGame over after 2 rounds.\n");
  await button(page, "Deal").click();
  await control(page, "Step").click();
  const text = `${(await state(page)).piles.join(" ")}\n`;
  const before = await copied(page);
  expect(before.startsWith(text)).toBe(true);
  await page.reload();
  await openPanel(page, "Transcript");
  await page.getByLabel("Format").selectOption("plain");
  expect(await copied(page)).toBe(before);
});

test("past the end, the slider and the list stay at the end of the game", async ({ page }) => {
  await openTranscript(page, "#piles=19,4,8,10,5&round=20");
  await control(page, "Step").click({ clickCount: 5 });
  await expect(status(page)).toContainText("Round 25");
  await expect(game(page).getByText("20 / 20")).toBeVisible();
  await expect(page.locator("#lines li").last()).toHaveText("Rounds: 20");
  await page.getByRole("slider").fill("0");
  await expect(game(page).getByText("0 / 20", { exact: true })).toBeVisible();
});

test("a click marks its round, keeps the focus, and moves no line", async ({ page }) => {
  await openTranscript(page, "#round=20");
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
  await openTranscript(page, "#round=3");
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
  await openTranscript(page, "#piles=11,12,22&round=2&speed=8");
  await line(page, 1).hover();
  await page.evaluate(() => document.querySelector("#board").play());
  await line(page, 1).click({ delay: 900 });
  expect((await state(page)).round).toBe(1);
  await expect(button(page, "Play")).toBeAttached();
});
