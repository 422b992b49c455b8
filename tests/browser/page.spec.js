import {
  accessibilityViolations,
  button,
  drawnPiles,
  expect,
  fileUrl,
  game,
  openPage,
  openPaused,
  state,
  test,
  typePiles,
} from "./helpers.js";

const openEveryPanel = (page) =>
  page.locator("details").evaluateAll((all) => all.map((it) => it.toggleAttribute("open", true)));

test("a whole game, clicked through and judged by what is drawn", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openPage(page);
  let piles = [20, 5, 1, 9, 10];
  for (let round = 0; round < 39; round++) {
    expect(await drawnPiles(page)).toEqual(piles);
    await button(page, "Step").click();
    piles = [...piles.map((pile) => pile - 1).filter(Boolean), piles.length];
  }
  expect((await drawnPiles(page)).sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  await expect(game(page).locator("svg")).toContainText("the staircase");
  await button(page, "Step").click();
  await expect(page.getByRole("status")).toContainText("Game over after 39 rounds.");
  expect((await state(page)).round).toBe(40);
});

test("the cards travel, and come to rest as the next position", async ({ page }) => {
  await openPaused(page);
  await button(page, "Step").click();
  await page.clock.runFor(500);
  expect((await drawnPiles(page)).length).toBeGreaterThan(6);
  await page.clock.runFor(600);
  expect(await drawnPiles(page)).toEqual([19, 4, 8, 9, 5]);
});

for (const [width, height] of [
  [360, 560],
  [1280, 620],
]) {
  test(`the board, Deal and Step show without scrolling at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openPage(page);
    for (const part of [game(page).locator("svg"), button(page, "Deal"), button(page, "Step")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test("with every panel open, a narrow phone does not scroll sideways", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  await openPage(page);
  await openEveryPanel(page);
  await expect(page.getByRole("figure").first()).toContainText("Energy");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("fifty fast clicks are fifty rounds", async ({ page }) => {
  await openPage(page, "#piles=11,12,22");
  await button(page, "Step").click({ clickCount: 50 });
  const { piles, round } = await state(page);
  expect(round).toBe(50);
  await expect.poll(() => drawnPiles(page)).toEqual(piles);
});

test("Deal keeps the deck, and hands out no finished game", async ({ page }) => {
  await openPage(page, "#piles=2,1");
  for (let deal = 0; deal < 15; deal++) {
    await button(page, "Deal").click();
    expect(["3", "1,1,1"]).toContain(`${(await state(page)).piles}`);
  }
});

test("Play stops at the end, and is not read out round by round", async ({ page }) => {
  await openPaused(page);
  await button(page, "Play").click();
  await page.clock.runFor(2500);
  await expect(page.getByRole("status")).toHaveText("Playing.");
  await button(page, "Pause").click();
  await expect(page.getByRole("status")).toContainText("Round 3.");
  await page.getByLabel("Speed").selectOption("16");
  await button(page, "Play").click();
  await page.clock.runFor(4000);
  expect(await state(page)).toMatchObject({ round: 39, over: true });
});

test("a deck with no staircase says so", async ({ page }) => {
  await openPage(page);
  await button(page, "A deck that cycles").click();
  await page.getByRole("slider", { name: "Round" }).fill("20");
  await expect(page.getByRole("status")).toContainText(/No staircase.*46.*45 and 55.*10 rounds/);
});

test("a bad entry gets its message as text, and the game stays", async ({ page }) => {
  await openPage(page, "#round=3");
  const before = await state(page);
  for (const [text, message] of [
    ["<b>45</b>", '"<b>45</b>" is not a number'],
    ["5051", "5,050"],
  ]) {
    await typePiles(page, text);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await page.getByRole("textbox", { name: "Cards" }).fill("0");
  await button(page, "Shuffle").click();
  await expect(page.locator("#cards-problem")).toContainText("from 1 to 5,050");
  expect(await state(page)).toEqual(before);
  await typePiles(page, "4 3^2");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByRole("textbox", { name: "Cards" })).toHaveValue("10");
});

test("Sorted changes the picture and not the game", async ({ page }) => {
  await openPage(page);
  await page.getByLabel("Sorted").check();
  await expect.poll(() => drawnPiles(page)).toEqual([1, 5, 9, 10, 20]);
  expect((await state(page)).piles).toEqual([20, 5, 1, 9, 10]);
});

test("the address holds the start and the round", async ({ page }) => {
  await openPage(page);
  await button(page, "Deal").click();
  const { piles } = await state(page);
  await button(page, "Step").click({ clickCount: 3 });
  expect(new URL(page.url()).hash).toBe(`#piles=${piles}&round=3`);
  const before = await state(page);
  await page.reload();
  await expect.poll(() => state(page)).toEqual(before);
  await page.goto(`${fileUrl("index.html")}#piles=5,3&round=1`);
  await expect.poll(() => state(page)).toEqual({ piles: [4, 2, 2], round: 1, over: true });
});

test("a link names its bad settings, and ignores unknown ones", async ({ page }) => {
  await openPage(page, "#piles=5,x&round=2&speed=99&colour=red");
  await expect(page.getByRole("alert")).toHaveText(/^speed: "99".*\s+piles: "x"[^:]*$/);
  expect(await state(page)).toMatchObject({ piles: [20, 5, 1, 9, 10], round: 0 });
});

test("the transcript lists, copies and goes to a round", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openPage(page, "#piles=1,1,1&round=5");
  const copied = async () => {
    await page.locator("#copy-transcript").click();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  expect(await copied()).toBe("Start: [1, 1, 1]\n1: [3]\n2: [2, 1]\nRounds: 2\n");
  await page.getByLabel("Format").selectOption("plain");
  expect(await copied()).toBe("3\n2 1\nGame over after 2 rounds.\n");
  await button(page, "3").click();
  expect(await state(page)).toMatchObject({ piles: [3], round: 1 });
});

test("the keyboard plays the game", async ({ page }) => {
  await openPage(page);
  await page.keyboard.press("ArrowRight");
  await game(page).locator("svg").focus();
  for (const [key, round] of [
    ["ArrowRight", 2],
    ["ArrowLeft", 1],
    ["End", 39],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    expect((await state(page)).round).toBe(round);
  }
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
});

test("unbuilt, the page says what to run", async ({ page }) => {
  await page.route("**/pkg/*", (route) => route.abort());
  await page.goto(fileUrl("index.html"));
  await expect(page.getByText("npm start")).toBeVisible();
});

for (const media of [
  { colorScheme: "light" },
  { colorScheme: "dark" },
  { forcedColors: "active" },
]) {
  test(`axe finds no violation with every panel open: ${JSON.stringify(media)}`, async ({
    page,
  }) => {
    await page.emulateMedia({ ...media, reducedMotion: "reduce" });
    await openPage(page, "#round=39");
    await typePiles(page, "x");
    await openEveryPanel(page);
    expect(await accessibilityViolations(page)).toEqual([]);
  });
}
