/** The Set up dialog. */
import {
  board,
  control,
  expect,
  field,
  game,
  openPage,
  openPanel,
  pointIn,
  setUp,
  state,
  test,
  typePiles,
} from "./helpers.js";
import { openHost, SCRIPT, tag } from "./host.js";

const total = async (page) => (await state(page)).piles.reduce((sum, pile) => sum + pile);

test("a bad entry gets its message as text, beside its field, and the game stays", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openPage(page, "#round=3");
  const before = await state(page);
  for (const [name, text, message] of [
    ["Piles", "<b>45</b>", '"<b>45</b>" is not a number'],
    ["Piles", "5051", "5,050"],
    ["Cards", "0", "from 1 to 5,050"],
    ["Cards", "4.5", "from 1 to 5,050"],
    ["Cards", "", "Type a number of cards, or piles"],
    ["Cards", " ", "Type a number of cards, or piles"],
  ]) {
    await setUp(page, name, text);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    await expect(field(page, name)).toHaveAttribute("aria-invalid", "true");
    await page.keyboard.press("Escape");
    expect(await state(page)).toEqual(before);
  }
  await typePiles(page, "4 3^2");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(control(page, "Set up")).toBeFocused();
  expect(await state(page)).toMatchObject({ piles: [4, 3, 3], round: 0 });
});

test("Cards and Piles always agree, and Set starts what they say", async ({ page }) => {
  await openPage(page, "#round=3");
  await control(page, "Set up").click();
  await field(page, "Piles").fill("11 12 24");
  await expect(field(page, "Cards")).toHaveValue("47");
  await field(page, "Cards").fill("46");
  await expect(field(page, "Piles")).toHaveValue("");
  await field(page, "Cards").fill("47");
  await expect(field(page, "Piles")).toHaveValue("11 12 24");
  await field(page, "Cards").fill("46");
  await control(page, "Set").click();
  expect(await total(page)).toBe(46);
  for (const [text, cards] of [
    ["5,050", 5050],
    ["1 275", 1275],
    ["５５", 55],
  ]) {
    await setUp(page, "Cards", text);
    expect(await total(page)).toBe(cards);
  }
});

test("while it is open nothing else can be pressed, and Cancel drops all that was typed", async ({
  page,
}) => {
  await openPage(page, "#round=3");
  await openPanel(page, "Transcript");
  await control(page, "Set up").click();
  await field(page, "Piles").fill("11 12 22");
  await page.getByLabel("Sorted").check();
  for (const other of [control(page, "Play"), page.locator("#lines button").nth(1)]) {
    await other.click({ force: true });
  }
  await control(page, "Cancel").click();
  await page.locator("#lines button").nth(1).click();
  expect(await state(page)).toMatchObject({ piles: [19, 4, 8, 9, 5], round: 1 });
  await control(page, "Set up").click();
  await expect(field(page, "Piles")).toHaveValue("20 5 1 9 10");
  await expect(page.getByLabel("Sorted")).not.toBeChecked();
});

test("in a tag in full screen it shows its message, and a clicker steps once it is closed", async ({
  page,
}) => {
  await openHost(page, SCRIPT + tag());
  await control(page, "Full screen").click();
  await expect(board(page)).toBeFocused();
  await typePiles(page, "11 12 x");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await control(page, "Cancel").click();
  await page.keyboard.press("PageDown");
  expect((await state(page)).piles).toEqual([19, 4, 8, 9, 5]);
});

test("an unchanged game keeps its round", async ({ page }) => {
  await openPage(page, "#round=12");
  await control(page, "Set up").click();
  await control(page, "Set").click();
  expect((await state(page)).round).toBe(12);
});

test("it opens in Piles, and a start that is typed begins at round 0", async ({ page }) => {
  await openHost(page, SCRIPT + tag('round="end"'));
  await control(page, "Set up").click();
  await page.keyboard.type("20 5 1 9 10\n");
  expect(await state(page)).toEqual({ piles: [20, 5, 1, 9, 10], round: 0, over: false });
});

test("it closes when its tag is hidden, moved or removed, or its game changes", async ({
  page,
}) => {
  for (const change of [
    (tag) => tag.parentElement.style.setProperty("display", "none"),
    (tag) => tag.parentElement.style.setProperty("visibility", "hidden"),
    (tag) => tag.parentElement.style.setProperty("opacity", "0"),
    (tag) => tag.parentElement.removeAttribute("open"),
    () => document.styleSheets[0].insertRule("details { display: none }"),
    (tag) => document.body.append(tag),
    (tag) => tag.remove(),
    (tag) => tag.deal(),
  ]) {
    await openHost(
      page,
      `<style></style><input id="own">${SCRIPT}<details open>${tag()}</details>`,
    );
    await control(page, "Set up").click();
    const dialog = await page.getByRole("dialog").elementHandle();
    await game(page).evaluate(change);
    await expect.poll(() => dialog.evaluate(({ open }) => open), `${change}`).toBe(false);
    await page.locator("#own").click();
  }
});

test("in a tall frame it opens over the board", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 3000 });
  await openHost(page, `${SCRIPT}<div style="height: 2200px"></div>${tag()}`);
  await control(page, "Set up").click();
  expect((await pointIn(page.getByRole("dialog"))).y).toBeCloseTo(
    (await pointIn(board(page))).y,
    -1,
  );
});

test("the Enter that confirms an input method's text does not press Set", async ({ page }) => {
  await openPage(page);
  await control(page, "Set up").click();
  for (const more of [{ isComposing: true }, { keyCode: 229 }]) {
    await field(page, "Piles").dispatchEvent("keydown", { key: "Enter", ...more });
    await expect(page.getByRole("dialog")).toBeVisible();
  }
});

test("in a low window, a message leaves the button in reach", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 340 });
  await openPage(page);
  await typePiles(page, "20 5 1,000");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await expect(control(page, "Set")).toBeInViewport({ ratio: 1 });
});
