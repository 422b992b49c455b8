/** "Check my program". */
import { readFileSync } from "node:fs";
import { inProject } from "../../tools/shell.js";
import {
  accessibilityViolations,
  button,
  expect,
  openPage,
  openPanel,
  state,
  test,
} from "./helpers.js";

const sample = (name) => readFileSync(inProject("tests", "cases", "outputs", name), "utf8");
const paste = (page, text) => page.getByLabel("Paste everything").fill(text);

async function openChecker(page) {
  await openPage(page);
  await openPanel(page, "Check my program");
  await page.waitForFunction(() => window.bulgarianSolitaireParts);
  await page.waitForTimeout(200);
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
  expect((await state(page)).piles).toEqual([20, 5, 1, 9, 10]);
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
});
