/** "Check my program", and `predict`. */
import { readFileSync } from "node:fs";
import { inProject } from "../../tools/shell.js";
import {
  accessibilityViolations,
  button,
  drawnPiles,
  expect,
  game,
  openPage,
  openPanel,
  state,
  test,
} from "./helpers.js";
import { openHost, SCRIPT, tag } from "./host.js";

const sample = (name) => readFileSync(inProject("tests", "cases", "outputs", name), "utf8");
const paste = (page, text) => page.getByLabel("Paste everything").fill(text);
const guess = (page) => page.getByRole("textbox", { name: "Next position" });

async function openChecker(page) {
  await openPage(page);
  await openPanel(page, "Check my program");
  return page.locator("#verdict");
}

test("every sample gets its verdict, and nothing is sent anywhere", async ({ page }) => {
  const verdict = await openChecker(page);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  for (const expected of JSON.parse(sample("expected.json"))) {
    await paste(page, sample(expected.file));
    await button(page, "Check the output").click();
    await expect(verdict).toContainText(expected.line ? `Line ${expected.line}:` : "output");
    await expect(verdict).toHaveAttribute("data-verdict", expected.verdict);
  }
  expect(requests).toEqual([]);
});

test("a fault is marked at its line, and its position goes on the board", async ({ page }) => {
  const verdict = await openChecker(page);
  await paste(page, `<b>Hello</b>\n${sample("skips-a-pile.txt")}`);
  await expect(verdict).toContainText("a pile was skipped");
  await expect(page.locator("#checked-lines li").first()).toHaveText("1 passed over <b>Hello</b>");
  await expect(page.locator("[data-mark=fault]")).toHaveText(/^4 fault 2: \[28, -1/);
  expect((await state(page)).piles).toEqual([29, 12, 4]);
  expect(await accessibilityViolations(page)).toEqual([]);
  await button(page, "Watch it on the board").click();
  await expect(button(page, "Step")).toBeInViewport();
});

test("a UTF-16 file is read, against the deck in the field", async ({ page }) => {
  const verdict = await openChecker(page);
  const buffer = Buffer.from(`\ufeff${sample("lab.txt")}`, "utf16le");
  await page
    .getByLabel("Or a file")
    .setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });
  await expect(verdict).toContainText("Your program is right");
  await page.getByLabel("Cards it should deal").fill("55");
  await expect(verdict).toContainText("the deal has 45 cards, but it should have 55");
  await page.getByLabel("Cards it should deal").fill("4.5");
  await expect(page.getByRole("alert")).toContainText('"4.5" is not a whole number');
  await expect(verdict).toBeEmpty();
});

test("Step asks first, explains a wrong answer, and takes a right one in any order", async ({
  page,
}) => {
  await openPage(page);
  await page.getByLabel("Predict").check();
  const { height } = await game(page).boundingBox();
  await button(page, "Step").click();
  await expect(guess(page)).toBeFocused();
  expect((await game(page).boundingBox()).height).toBe(height);
  for (const [text, hint] of [
    ["19 4 8 9", "no new pile"],
    ["x", '"x" is not a number'],
  ]) {
    await guess(page).fill(text);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText(hint);
  }
  expect((await state(page)).round).toBe(0);
  expect(await accessibilityViolations(page)).toEqual([]);
  await guess(page).fill("4, 5, 8, 9, 19");
  await button(page, "Check").click();
  await expect(page.getByRole("status")).toContainText("Right! Round 1.");
  await page.keyboard.press("Enter");
  await button(page, "Show me").click();
  await expect(page.getByRole("status")).toHaveText(/^Round 2\./);
  expect(page.url()).toContain("round=2&predict=1");
});

test("while it asks, neither the map nor the slider gives the answer away", async ({ page }) => {
  await openPage(page, "#piles=5,3,2&view=map&predict");
  await openPanel(page, "Figures");
  await expect(page.getByText("The preview is hidden")).toBeVisible();
  await expect(page.locator("#figure-preview")).toBeHidden();
  await button(page, "Step").click();
  expect(await drawnPiles(page)).toEqual([5, 3, 2]);
  await expect(game(page).getByText("4 3 2 1").filter({ visible: true })).toHaveCount(0);
  await expect(page.getByRole("slider")).toHaveCount(0);
  await page.getByLabel("Predict").uncheck();
  await expect(game(page).getByRole("img")).toContainText("4 3 2 1");
});

test("the tag predicts too, while step() just plays", async ({ page }) => {
  await openHost(page, SCRIPT + tag('predict controls="basic"'));
  await button(page, "Step").click();
  await expect(guess(page)).toBeVisible();
  await game(page).evaluate((element) => element.step());
  await expect(guess(page)).toBeHidden();
  expect((await state(page)).round).toBe(1);
});
