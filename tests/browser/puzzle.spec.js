/** The puzzle, from the question to the friend who gets it. */
import { translations } from "../../tools/build/languages.js";
import {
  accessibilityViolations,
  backs,
  board,
  button,
  control,
  drag,
  drawnColumns,
  drawnPiles,
  expect,
  fileUrl,
  game,
  openPage,
  openPanel,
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

const words = (page) => game(page).locator(".puzzle");
/** The rounds that have a number in the picture: those of earlier tries are faint. */
const numbered = (page, colour) =>
  game(page).locator(`.rounds text[style*="--_${colour}"]`).filter({ hasText: /^\d+$/ });
const earlier = (page) => numbered(page, "faint");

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

const boxes = (parts) =>
  parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));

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
    await expect(words(page)).toHaveText("");
    await board(page).press("End");
    expect((await share("Share")).url).toBe(`${fileUrl("index.html")}#piles=20,5,1,9,10`);
    for (const [from, to, rounds] of [
      [4, 6, 59],
      [2, 7, 30],
      [1, 7, 20],
    ]) {
      await expect(words(page)).toContainText("How long can you make the game last?");
      await swipe(page, await pile(page, from), await pile(page, to));
      await expect(status(page)).toContainText(`Game over after ${rounds} rounds.`);
      await expect(words(page)).toContainText("Best so far: 59 of 72");
      await expect(words(page)).toContainText(`From pile ${from + 1} to pile ${to + 1}.`);
      expect(await share("Share")).toMatchObject({ url, text: /as long as possible. Can you\?$/ });
      expect(page.url()).toBe(url);
    }
    await expect(earlier(page)).toHaveText(["59", "30"]);
    await swipe(page, await pile(page, 8), await pointIn(board(page), 0.98, 0.7));
    await expect(words(page)).toContainText("Solved in 4 tries! Round 71: 2 3 4 5 6 7 8 10");
    await expect(status(page)).toContainText("No game of 45 cards is longer!");
    for (const name of ["Send it to a friend", "Share"]) {
      const shared = await share(name);
      expect(shared.url).toBe(url);
      expect(shared.text).toContain("I did it in 4 tries. Can you?");
    }
    await page.goto("about:blank");
    await page.goto(url);
    await expect(words(page)).toContainText("How long can you make the game last?");
    expect(await drawnPiles(page, ["card"])).toEqual(STAIRCASE);
    await expect(earlier(page)).toHaveCount(0);
  });

  test("a tap only skips a try, and a drag skips it and makes the next", async ({ page }) => {
    await openPaused(page, "#goal=40");
    const [four, five, seven, eight] = await Promise.all([3, 4, 6, 7].map((at) => pile(page, at)));
    await swipe(page, five, seven);
    await page.clock.runFor(1000);
    await page.touchscreen.tap(four.x, four.y);
    await expect(status(page)).toContainText("Game over after 59 rounds.");
    await swipe(page, five, eight);
    await page.clock.runFor(700);
    await expect(status(page)).toContainText("Playing.");
    await swipe(page, four, eight);
    await expect(earlier(page)).toHaveText(["59", "50"]);
    await page.clock.runFor(4000);
    await expect(words(page)).toContainText("Solved in 3 tries!");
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
  await page.keyboard.press("Enter");
  await moveByKeys(page, 4, 8);
  await page.keyboard.press("x");
  await expect(hint).toBeVisible();
  const headline = words(page).getByText("Solved in 2 tries!");
  expect(overlaps(await hint.boundingBox(), await headline.boundingBox())).toBe(false);
  expect(await accessibilityViolations(page)).toEqual([]);
  await control(page, "Another puzzle").press("Enter");
  await expect(board(page)).toBeFocused();
  await expect(page).toHaveURL(/#goal=(?!40)\d+$/);
  expect((await state(page)).piles).toEqual(STAIRCASE);
});

test("a try plays itself with its count running up, and only then gives its result, once", async ({
  page,
}) => {
  await openPaused(page, "#goal=72");
  await status(page).evaluate((region) => {
    window.heard = [];
    const watch = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => window.heard.push(region.textContent)).observe(region, watch);
  });
  await drag(page, await pile(page, 8), await pointIn(board(page), 0.99, 0.7));
  const counts = [];
  for (let ms = 0; ms < 4000; ms += 500) {
    counts.push(Number.parseInt(await words(page).locator("strong").textContent(), 10));
    await expect(game(page).locator(".controls")).toContainText(`${counts.at(-1)} / ?`);
    await expect(game(page).getByRole("slider")).toHaveValue(`${counts.at(-1)}`);
    await expect(game(page).getByRole("slider")).toHaveAttribute("max", "72");
    await expect(numbered(page, "ink").filter({ hasText: "36" })).toHaveCount(
      Number(counts.at(-1) >= 36),
    );
    await expect(words(page)).not.toContainText("Solved");
    await page.clock.runFor(500);
  }
  expect(counts).toEqual([...new Set(counts)].sort((a, b) => a - b));
  expect([counts[0], counts.at(-1)]).toEqual([0, 71]);
  await page.clock.runFor(300);
  await expect(words(page)).toContainText("Solved at the first try!");
  const heard = await page.evaluate(() => window.heard.filter((text) => /rounds?\b/i.test(text)));
  expect(heard).toEqual([
    expect.stringMatching(/^Game over after 72 rounds.*Solved at the first try!/),
  ]);
  await expect(game(page).locator(".board [aria-live]:visible")).toHaveCount(0);
});

test("a button or a key skips a try, and afterwards it can be replayed", async ({ page }) => {
  await openPaused(page, "#goal=40");
  for (const skip of [
    ...["Step", "Back", "Play"].map((name) => () => control(page, name).click()),
    () => status(page).click(),
    () => page.locator("#predict").evaluate((it) => [it.click(), it.click()]),
    () => board(page).press("ArrowRight"),
    () =>
      page
        .locator("h1")
        .click()
        .then(() => page.keyboard.press("ArrowLeft")),
  ]) {
    await drag(page, await pile(page, 4), await pile(page, 6));
    await page.clock.runFor(500);
    await expect(status(page)).toContainText("Playing.");
    await skip();
    await expect(status(page)).toContainText("Game over after 59 rounds.");
    expect((await state(page)).round).toBe(59);
  }
  await control(page, "Back").click();
  await expect(status(page)).toContainText("Round 58.");
  await game(page).getByRole("slider").fill("0");
  expect((await state(page)).piles).toEqual([1, 2, 3, 4, 4, 6, 8, 8, 9]);
});

test("a win makes the piles jump, and then they rest", async ({ page }) => {
  await openPaused(page, "#goal=1");
  const lift = async () => {
    const columns = await drawnColumns(page);
    return Math.max(...columns.map(({ bottom }) => bottom)) - columns[0].bottom;
  };
  await drag(page, await pile(page, 0), await pile(page, 8));
  await page.clock.runFor(1150);
  expect(await lift()).toBeGreaterThan(5);
  await page.clock.runFor(1200);
  expect(await lift()).toBeCloseTo(0, 0);
});

test("a reload during Play keeps the round", async ({ page }) => {
  await openPaused(page, "#piles=45&speed=8");
  await control(page, "Play").click();
  await page.clock.runFor(1000);
  const { round } = await state(page);
  expect(round).toBeGreaterThan(5);
  await page.reload();
  await expect.poll(async () => (await state(page)).round).toBe(round);
});

test("the tries survive a reload, and the address and Embed never have the answer", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openPage(page, "#goal=40");
  await drag(page, await pile(page, 4), await pile(page, 6));
  await page.reload();
  await expect(words(page)).toContainText("From pile 5 to pile 7. 59 rounds");
  await expect(words(page)).toContainText("exactly 40 rounds?");
  await drag(page, await pile(page, 3), await pile(page, 7));
  await page.reload();
  await expect(words(page)).toContainText("Solved in 2 tries!");
  await openPanel(page, "Embed");
  await expect(page.locator("#embed-tag")).toHaveValue(/<bulgarian-solitaire goal="40" lang/);
  await expect(page.locator("#embed-link")).toHaveValue(/#goal=40$/);
  await expect(page).toHaveURL(/#goal=40$/);
  await control(page, "Deal").click();
  await expect(page).toHaveURL(/#piles=[\d,]+$/);
  await page.goBack();
  await expect(words(page)).toContainText("Solved in 2 tries!");
});

test("the picture follows Back and the slider", async ({ page }) => {
  await openPaused(page, "#piles=1,2,3,3,5,6,7,9,9&goal=72&round=39");
  const upToRound31 = ["72", "4", "9", "13", "19", "22", "29", "31"];
  await expect(numbered(page, "ink")).toHaveText([...upToRound31, "39"]);
  await control(page, "Back").click();
  await page.clock.runFor(600);
  await expect(numbered(page, "ink")).toHaveText(upToRound31);
  await game(page).getByRole("slider").fill("10");
  await expect(numbered(page, "ink")).toHaveText(["72", "4", "9"]);
});

test("after a deal, a reload asks the same question", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const winsFirst of [false, true]) {
    await page.goto("about:blank");
    await openPage(page, winsFirst ? "#goal=72" : "#goal=23");
    if (winsFirst) await drag(page, await pile(page, 8), await pointIn(board(page), 0.99, 0.7));
    await control(page, "Deal").click();
    await board(page).press("End");
    const question = await words(page).textContent();
    expect(question).toMatch(winsFirst ? /exactly \d+ rounds/ : /exactly 23 rounds/);
    for (const _ of [1, 2]) {
      await page.reload();
      await expect(words(page)).toHaveText(question);
    }
  }
});

test("three goals at the first try lead to the proof, and more are offered", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openPage(page, "#goal=40");
  for (const wins of [1, 2, 3]) {
    if (wins > 1) await control(page, "Another puzzle").click();
    const goal = Number(page.url().split("=")[1]);
    await board(page).focus();
    await moveByKeys(page, ((goal - 1) % 9) + 1, (goal + 8) % 10);
    await expect(button(page, "See the proof")).toBeVisible({ visible: wins === 3 });
  }
  await expect(words(page)).toContainText("You have cracked it!");
  await expect(control(page, "Another puzzle")).toBeVisible();
  await button(page, "See the proof").click();
  await expect(page.getByRole("heading", { name: "Tilt the piles" })).toBeInViewport();
});

for (const setting of ["defaultFontSize=16", "minimumFontSize=20"]) {
  test(`with ${setting} on a low phone, a win leaves the cards their size`, async ({
    pageWith,
  }) => {
    const page = await pageWith(setting, { width: 667, height: 331 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openPage(page, "#goal=40");
    const before = (await drawnColumns(page))[0].width;
    await drag(page, await pile(page, 3), await pile(page, 7));
    await expect(control(page, "Another puzzle")).toBeInViewport({ ratio: 1 });
    await expect(words(page).getByText("Solved")).toBeInViewport({ ratio: 1 });
    expect((await drawnColumns(page))[0].width).toBeCloseTo(before, 0);
    expect(before).toBeGreaterThan(20);
  });
}

test("saved links to a try and to a longest game open on them, after a reload too", async ({
  page,
}) => {
  await openPage(page, "#piles=1,2,3,4,4,6,8,8,9&goal=40&round=2");
  await expect(page).toHaveURL(/#goal=40$/);
  await page.reload();
  await expect(words(page)).toContainText("From pile 5 to pile 7. 59 rounds");
  expect(await state(page)).toMatchObject({ round: 2, piles: [1, 2, 2, 4, 6, 6, 7, 8, 9] });
  await page.goto(`${fileUrl("index.html")}#piles=1,1,2,3,4,5,6,7,8,8`);
  await expect(board(page)).toContainText("the longest game: 72 rounds");
});

test("in the puzzle the top cards have the accent, and Step keeps the question", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openPage(page, "#goal=72");
  await control(page, "Step").click();
  await expect(status(page)).toContainText("Your move.");
  await expect(words(page)).toContainText("Move one card.");
  await expect(backs(page, ["accent"])).toHaveCount(9);
  await expect(control(page, "Step")).not.toHaveClass(/primary/);
  await control(page, "Deal").click();
  await expect(control(page, "Step")).toHaveClass(/primary/);
});

test("on a phone that is held sideways, the puzzle's cards are large enough to take", async ({
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 340 });
  await openPage(page, "#goal=40");
  await expect.poll(async () => (await drawnColumns(page))[0].width).toBeGreaterThan(30);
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
  await expect(words(page)).toContainText("exactly 7 rounds?");
  expect(await drawnPiles(page, ["card"])).toEqual([1, 2, 3, 4]);
  await page.goto(`${fileUrl("embed.html")}#goal=73`);
  await expect(page.getByRole("alert")).toContainText("from 1 to 72 rounds");
});

for (const lang of ["en", ...(await translations()).map(([name]) => name)]) {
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
            [667, 340],
            [700, 560],
            [844, 374],
            [1280, 560],
          ]) {
        await page.setViewportSize({ width, height });
        await expect(async () => {
          const [whole, stage] = await Promise.all(
            [".board", ".stage"].map((part) => game(page).locator(part).boundingBox()),
          );
          const cards = await boxes(backs(page));
          const report = await game(page).locator(".report").boundingBox();
          const texts = await boxes(words(page).locator("p > *, svg path, svg text"));
          const paragraph = await words(page).locator("p").boundingBox();
          const lines = await words(page).locator(".lines").boundingBox();
          expect(lines.x).toBe(paragraph.x);
          expect(lines.height).toBeLessThanOrEqual(paragraph.height);
          for (const text of texts.filter(({ x }) => x < paragraph.x + paragraph.width)) {
            expect([...cards, report].filter((other) => overlaps(text, other))).toEqual([]);
            expect(text.bottom).toBeLessThanOrEqual(whole.y + whole.height + 1);
          }
          expect(stage.height).toBeGreaterThan(130);
        }).toPass({ timeout: 3000 });
      }
    }
    await expect(game(page).locator(".won")).toBeVisible();
  });
}
