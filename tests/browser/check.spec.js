/** "Check my program". */
import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { inProject } from "../../tools/shell.js";
import {
  accessibilityViolations,
  button,
  control,
  expect,
  openPage,
  openPanel,
  state,
  test,
} from "./helpers.js";

const sample = (name) => readFileSync(inProject("tests", "cases", "outputs", name), "utf8");
const paste = (page, text) => page.getByLabel("Paste everything").fill(text);

async function choose(page, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Choose files").click(),
  ]);
  await chooser.setFiles(files);
}

async function openChecker(page) {
  await openPage(page);
  await openPanel(page, "Check my program");
  return page.locator("#verdict");
}

test("every sample gets its verdict, and nothing is sent anywhere", async ({ page }) => {
  const verdict = await openChecker(page);
  await expect(button(page, "Check the output")).toBeEnabled();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  for (const expected of JSON.parse(sample("expected.json"))) {
    await paste(page, sample(expected.file));
    await button(page, "Check the output").click();
    await expect(verdict).toContainText(expected.line ? `Line ${expected.line}:` : "program");
    await expect(verdict).toHaveAttribute("data-verdict", expected.verdict);
  }
  expect(requests).toEqual([]);
});

test("a fault is marked at its line, and goes on the board only when asked", async ({ page }) => {
  const verdict = await openChecker(page);
  await paste(page, `<b>Hello</b>\n${sample("skips-a-pile.txt")}`);
  await expect(verdict).toContainText("an emptied pile stays");
  await expect(page.locator("#checked-lines li").first()).toHaveText("1 passed over <b>Hello</b>");
  await expect(page.locator("[data-mark=fault]")).toHaveText(/^4 fault 2: \[28, -1/);
  expect((await state(page)).piles).toEqual([20, 5, 1, 9, 10]);
  expect(await accessibilityViolations(page)).toEqual([]);
  await button(page, "Watch it on the board").click();
  await expect(control(page, "Step")).toBeInViewport();
  expect((await state(page)).piles).toEqual([29, 12, 4]);
});

test("a UTF-16 file is read, against the deck in the field", async ({ page }) => {
  const verdict = await openChecker(page);
  const buffer = Buffer.from(`\ufeff${sample("lab.txt")}`, "utf16le");
  await choose(page, { name: "out.txt", mimeType: "text/plain", buffer });
  await expect(verdict).toContainText("Your program is right");
  await page.getByLabel("Cards it should deal").fill("55");
  await expect(verdict).toContainText("the deal has 45 cards, but it should have 55");
  await page.getByLabel("Cards it should deal").fill("4.5");
  await expect(page.getByRole("alert")).toContainText('"4.5" is not a whole number');
  await expect(verdict).toBeEmpty();
});

test("a wrong round is drawn, with its difference marked and its piles as printed", async ({
  page,
}) => {
  await openChecker(page);
  await paste(page, sample("skips-a-pile.txt"));
  const pictures = page.locator("#fault-picture svg");
  await expect(pictures).toHaveText(["290124Before", "281133Right", "28-11134Printed"]);
  await expect(pictures.nth(1).locator(".differs")).toHaveText(["3"]);
  await expect(pictures.nth(2).locator(".differs")).toHaveText(["-1", "4"]);
});

test("the total is marked as read", async ({ page }) => {
  await openChecker(page);
  await paste(page, sample("lab.txt"));
  await expect(page.locator("[data-mark=total]")).toContainText("Rounds:");
});

test("a file that has changed is checked anew, or asked for again", async ({ page }) => {
  const verdict = await openChecker(page);
  const file = test.info().outputPath("out.txt");
  writeFileSync(file, sample("stuck.txt"));
  await choose(page, file);
  await expect(verdict).toHaveAttribute("data-verdict", "wrong");
  writeFileSync(file, sample("lab.txt"));
  utimesSync(file, 1e9, 1e9);
  await button(page, "Check the output").click();
  await expect(verdict).toContainText("Choose it again");
  await choose(page, file);
  await expect(verdict).toHaveAttribute("data-verdict", "correct");
});

test("a class gets a table that opens each verdict, a strict switch and a CSV", async ({
  page,
}) => {
  const verdict = await openChecker(page);
  const files = { "=a.txt": "stuck.txt", "<b>.txt": "gap.txt", "c.txt": "lab.txt" };
  await choose(
    page,
    Object.entries(files).map(([name, from]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(sample(from)),
    })),
  );
  await expect(page.locator("#tally")).toHaveText("3 files: 2 correct, 1 wrong, 0 unreadable");
  await page.getByLabel("Strict").check();
  await expect(page.locator("#tally")).toHaveText("3 files: 1 correct, 1 wrong, 1 unreadable");
  await button(page, "<b>.txt").click();
  await expect(verdict).toContainText("<b>.txt: Cannot tell");
  expect(await accessibilityViolations(page)).toEqual([]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the CSV").click(),
  ]);
  const csv = readFileSync(await download.path(), "utf8");
  expect(csv).toMatch(/^\ufefffile,verdict,fault,line,rounds_checked,deals,message\n/);
  expect(csv).toContain('\n"\'=a.txt",wrong,round,2,0,1,');
});

test("a huge paste is judged, and kept out of the box", async ({ page }) => {
  const verdict = await openChecker(page);
  await page.getByLabel("Paste everything").click();
  await page.evaluate((game) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", game + "[1, 2, 3, 4, 5, 6, 7, 8, 9]\n".repeat(280_000));
    document.activeElement.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, cancelable: true }),
    );
  }, sample("zeros-shown.txt"));
  await expect(verdict).toContainText("the game was over after 16 rounds", { timeout: 30_000 });
  await expect(page.getByLabel("Paste everything")).toHaveValue("");
  await expect(page.getByText("7.8 MB")).toBeVisible();
});
