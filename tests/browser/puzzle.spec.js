/** The puzzle, from the question to the friend who gets it. */
import {
  accessibilityViolations,
  backs,
  board,
  button,
  control,
  drag,
  drawnPiles,
  expect,
  fileUrl,
  game,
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
import { openHost, SCRIPT } from "./host.js";

const STAIRCASE = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const tries = (page) => game(page).locator("tr:has(td)");

/** Stands in for the system's share sheet. Returns a function that presses a button, and gives what it shared. */
async function sharing(page) {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (shared) => Object.assign(window, { shared });
  });
  return async (name) => {
    await button(page, name).click();
    return page.evaluate(() => window.shared);
  };
}

/** Moves a card of the staircase by the keys, from a pile of one size to a pile of another. */
async function moveByKeys(page, from, to) {
  const steps = (count) => Array(Math.abs(count)).fill(count < 0 ? "ArrowLeft" : "ArrowRight");
  for (const key of ["Enter", ...steps(from - 1), "Enter", ...steps(to - from), "Enter"]) {
    await page.keyboard.press(key);
  }
}

const overlaps = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the puzzle is played from the ending to a win, and every Share sends no answer", async ({
    page,
  }) => {
    const share = await sharing(page);
    const url = `${fileUrl("index.html")}#goal=72`;
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openPage(page);
    await expect(page.getByText("Move one card.")).toBeHidden();
    await board(page).press("End");
    expect(await share("Share")).toMatchObject({ url, text: /as long as possible. Can you\?$/ });
    for (const [from, to, rounds] of [
      [4, 6, 59],
      [2, 7, 30],
      [1, 7, 20],
    ]) {
      await expect(page.getByText("How long can you make the game last?")).toBeVisible();
      await swipe(page, await pile(page, from), await pile(page, to));
      await expect(status(page)).toContainText(`This start takes ${rounds} rounds.`);
      await expect(page.getByText("Best so far: 59 of 72")).toBeVisible();
      await expect(page.getByText("Hint:")).toBeVisible({ visible: rounds === 20 });
      expect((await share("Share")).url).toBe(url);
      await control(page, "Try again").tap();
    }
    await expect(tries(page)).toHaveText(["5759", "3830", "2820"]);
    await swipe(page, await pile(page, 8), await pointIn(board(page), 0.98, 0.7));
    await expect(page.getByText("Solved in 4 tries!")).toBeVisible();
    expect((await pointIn(backs(page, ["stray"]))).x).toBeGreaterThan(300);
    for (const name of ["Send it to a friend", "Share"]) {
      const shared = await share(name);
      expect(shared.url).toBe(url);
      expect(shared.text).toContain("I did it in 4 tries. Can you?");
    }
    await page.goto("about:blank");
    await page.goto(url);
    await expect(page.getByText("How long can you make the game last?")).toBeVisible();
    expect(await drawnPiles(page)).toEqual(STAIRCASE);
    await expect(tries(page)).toHaveCount(0);
  });
});

test("the keys win a goal and go on to another, and their hint covers nothing", async ({
  page,
}) => {
  await openPage(page, "#goal=40");
  const hint = page.getByText("Enter chooses a card to move.").first();
  await control(page, "Deal").focus();
  await page.keyboard.press("Tab");
  await expect(hint).toBeHidden();
  await board(page).focus();
  await moveByKeys(page, 1, 2);
  await control(page, "Try again").press("Enter");
  await moveByKeys(page, 4, 8);
  await expect(hint).toBeVisible();
  for (const words of ["★ exactly 40 rounds ★", "Solved in 2 tries!"]) {
    expect(overlaps(await hint.boundingBox(), await page.getByText(words).boundingBox())).toBe(
      false,
    );
  }
  expect(await accessibilityViolations(page)).toEqual([]);
  await control(page, "Another puzzle").press("Enter");
  await expect(board(page)).toBeFocused();
  await expect(page).toHaveURL(/#goal=(?!40)\d+$/);
  expect((await state(page)).piles).toEqual(STAIRCASE);
});

test("a win makes the piles jump, and then they rest", async ({ page }) => {
  await openPaused(page, "#goal=40");
  const floor = async () => (await pile(page, 0, true)).y;
  await drag(page, await pile(page, 3), await pile(page, 7));
  const resting = await floor();
  await page.clock.runFor(300);
  expect(await floor()).toBeLessThan(resting - 5);
  await page.clock.runFor(1100);
  expect(await floor()).toBeCloseTo(resting, 0);
});

test("a try survives a reload, and a link to a longest game still shows it", async ({ page }) => {
  await openPage(page, "#goal=40");
  await drag(page, await pile(page, 4), await pile(page, 6));
  await page.reload();
  await expect(tries(page)).toHaveText(["5759"]);
  await expect(page.getByText("exactly 40 rounds?")).toBeVisible();
  await expect(control(page, "Try again")).toBeVisible();
  await page.goto(`${fileUrl("index.html")}#piles=1,1,2,3,4,5,6,7,8,8`);
  await expect(board(page)).toContainText("the longest game: 72 rounds");
});

for (const isRefused of [false, true]) {
  test(`in full screen, Share ${isRefused ? "shows its link" : "copies"}, and a remote goes on`, async ({
    page,
  }) => {
    await page.addInitScript((refuses) => {
      navigator.canShare = () => false;
      navigator.clipboard.writeText = async (copied) => {
        if (refuses) throw new DOMException("Refused", "NotAllowedError");
        Object.assign(window, { copied });
      };
    }, isRefused);
    await openPage(page, "#piles=1,2,3,3,5,6,7,9,9&goal=40");
    await control(page, "Full screen").click();
    await expect(board(page)).toBeFocused();
    await button(page, "Send it to a friend").click();
    const box = page.getByLabel("The link to share");
    if (isRefused) await expect(box).toBeInViewport({ ratio: 1 });
    const text = isRefused
      ? await box.evaluate(
          (it) => it.matches(":focus") && it.value.slice(it.selectionStart, it.selectionEnd),
        )
      : await page.evaluate(() => window.copied);
    expect(text).toMatch(/exactly 40 rounds. I did it. Can you\? file:.*index.html#goal=40$/);
    for (const _ of [1, 2, 3, 4]) await page.keyboard.press("PageDown");
    expect((await state(page)).round).toBe(4);
  });
}

test("a tag and a frame take a goal, and name an impossible one", async ({ page }) => {
  await openHost(page, `${SCRIPT}<bulgarian-solitaire cards="10" goal="7"></bulgarian-solitaire>`);
  await expect(page.getByText("exactly 7 rounds?")).toBeVisible();
  expect(await drawnPiles(page)).toEqual([1, 2, 3, 4]);
  await page.goto(`${fileUrl("embed.html")}#goal=73`);
  await expect(page.getByRole("alert")).toContainText("from 1 to 72 rounds");
});

for (const lang of ["en", "bg", "de", "es", "fr", "zh"]) {
  test(`in ${lang}, the words of a try and of a win stay on the board and off the cards`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(`${fileUrl("embed.html")}#goal=72&lang=${lang}`);
    await page.locator(".set-up").getByRole("img").focus();
    for (const to of [3, 4, 5, 6, 0]) {
      await moveByKeys(page, 9, to);
      for (const [width, height] of to % 6
        ? []
        : [
            [320, 560],
            [700, 560],
            [844, 374],
            [1280, 560],
          ]) {
        await page.setViewportSize({ width, height });
        await expect(async () => {
          const [whole, words, cards] = await Promise.all(
            [".board", ".puzzle", ".stage"].map((part) => game(page).locator(part).boundingBox()),
          );
          expect(overlaps(words, { ...cards, y: cards.y + 1 })).toBe(false);
          expect(words.y + words.height).toBeLessThanOrEqual(whole.y + whole.height);
          expect(cards.height).toBeGreaterThan(130);
        }).toPass({ timeout: 3000 });
      }
      if (to) await game(page).locator(".next-try:visible").press("Enter");
    }
    await expect(game(page).locator(".won")).toBeVisible();
  });
}
