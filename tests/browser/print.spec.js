/** Nothing that scrolls on screen is cut off on paper. */
import { button, expect, field, game, openPage, test } from "./helpers.js";
import { openHost, SCRIPT, tag } from "./host.js";

const pagesOf = async (page) =>
  (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;

/** The boxes that are shown and have more content than room. */
const cutOff = (page) =>
  page
    .locator(":is(pre, textarea, .listing, .transcript, #figure-result):visible")
    .evaluateAll((all) =>
      all
        .filter(
          (it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1,
        )
        .map((it) => it.id || it.className),
    );

test("a long transcript prints every line, and what follows it starts below", async ({ page }) => {
  const long =
    '<bulgarian-solitaire piles="1^210" round="end" transcript style="height: 13rem"></bulgarian-solitaire>';
  await openHost(page, `${SCRIPT}${long}<p id="next">Next</p>${tag('round="2" transcript')}`);
  expect(await pagesOf(page)).toBeGreaterThan(3);
  await page.emulateMedia({ media: "print" });
  const lines = game(page).locator("pre:visible");
  await expect(lines).toHaveText(/^Start: .*\n1: \[210\]\n.*\nRounds: \d{3}$/s);
  const [box, next] = await Promise.all(
    [lines, page.locator("#next")].map((it) => it.boundingBox()),
  );
  expect(next.y).toBeGreaterThanOrEqual(box.y + box.height);
  expect(await cutOff(page)).toEqual([]);
  await page.emulateMedia({ media: "screen" });
  await expect(game(page).locator("pre")).toHaveText([/^\.\.\./]);
});

test("the page prints the whole of its transcript, its snippets and the checker's text", async ({
  page,
}) => {
  await openPage(page, "#round=end&open=check");
  const output = `Start: [20, 5, 1, 9, 10] ${"and so on ".repeat(15)}\n${"1: [19, 4, 9, 9, 5]\n".repeat(450)}The end`;
  await field(page, /^Paste/).fill(output);
  await expect(page.getByText("How it was read (only lines 1 to 400)")).toBeVisible();
  for (const name of ["Transcript", "Embed"])
    await page.locator("summary", { hasText: name }).click();
  await expect(field(page, "Tag")).not.toHaveValue("");
  await page.setViewportSize({ width: 700, height: 900 });
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#transcript pre")).toHaveText(/^Start: .*Rounds: 39\n$/s);
  await expect(page.locator("#checker pre")).toHaveText(output);
  await expect(page.locator("#embed .on-paper").first()).toContainText("</bulgarian-solitaire>");
  expect(await cutOff(page)).toEqual([]);
});

test("Print prints the figure alone, on as many pages as it has rows for", async ({ page }) => {
  await openPage(page, "#open=figures");
  await page.evaluate(() => Object.assign(window, { print: () => {} }));
  await page.locator("#figure-kind").selectOption("strip");
  for (const [length, pages] of [
    ["2", 1],
    ["40", 5],
  ]) {
    await field(page, "Length").fill(length);
    await button(page, "Print").click();
    await expect(page.locator("body")).toHaveClass(/prints-figure/);
    expect(await pagesOf(page)).toBe(pages);
    await expect(page.locator("body")).not.toHaveClass(/prints-figure/);
  }
});
