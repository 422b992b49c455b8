import {
  accessibilityViolations,
  button,
  drawnPiles,
  expect,
  field,
  fileUrl,
  game,
  openPage,
  openPanel,
  openPaused,
  state,
  test,
  typePiles,
} from "./helpers.js";
import { SITE, serveHost } from "./host.js";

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

test("with every panel open, a narrow phone does not scroll sideways", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  await openPage(page);
  await openEveryPanel(page);
  await expect(page.getByRole("figure").first()).toContainText("Start.");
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
  await button(page, "Deal").click();
  await expect(page.getByRole("alert")).toContainText("from 1 to 5,050");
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
  await expect(page.getByRole("alert")).toHaveText(
    /^The setting "piles" .* "x" .*\s+The setting "speed" .* "99" [^"]*$/,
  );
  expect(await state(page)).toMatchObject({ piles: [20, 5, 1, 9, 10], round: 0 });
});

test("Deal takes the number in Cards, and Step the piles that are typed", async ({ page }) => {
  await openPage(page);
  await field(page, "Cards").fill("46");
  await button(page, "Deal").click();
  expect((await state(page)).piles.reduce((sum, pile) => sum + pile)).toBe(46);
  await expect(field(page, "Cards")).toHaveValue("46");
  await field(page, "Piles").fill("11 12 22");
  await button(page, "Step").click();
  expect(await state(page)).toMatchObject({ piles: [10, 11, 21, 3], round: 1 });
});

test("the browser's Back undoes a Deal, and Forward makes it again", async ({ page }) => {
  await openPage(page);
  await button(page, "Step").click({ clickCount: 3 });
  const before = await state(page);
  await button(page, "Deal").click();
  await button(page, "Step").click();
  const dealt = await state(page);
  await page.goBack();
  await expect.poll(() => state(page)).toEqual(before);
  await page.goForward();
  await expect.poll(() => state(page)).toEqual(dealt);
});

for (const slow of ["page", "bulgarian-solitaire"]) {
  test(`a link's game is the first to be painted, though ${slow}.js is slow`, async ({ page }) => {
    await serveHost(page, "");
    await page.route(`**/${slow}.js`, (route) => setTimeout(() => route.fallback(), 500));
    await page.addInitScript(() => {
      window.painted = new Set();
      (function look() {
        window.painted.add(
          document.querySelector("#board")?.shadowRoot?.querySelector("svg")?.textContent,
        );
        requestAnimationFrame(look);
      })();
    });
    await page.goto(`${SITE}/index.html#piles=11,12,22&round=5`);
    await expect
      .poll(() => page.evaluate(() => [...window.painted].filter(Boolean)))
      .toEqual(["67171356new"]);
  });
}

test("the arrows play after a click on a named start", async ({ page }) => {
  await openPage(page);
  await button(page, "One pile").click();
  await page.keyboard.press("ArrowRight");
  expect((await state(page)).piles).toEqual([44, 1]);
});

test("on a hosted page, a script that fails gets a message for a reader", async ({ page }) => {
  await serveHost(page, "");
  await page.route("**/bulgarian-solitaire.js", (route) => route.abort());
  await page.goto(`${SITE}/index.html`);
  await expect(page.getByRole("alert")).toContainText("reload the page");
  await expect(page.getByText("npm")).toHaveCount(0);
});

test("a panel whose script fails says so, and tries again when it is next opened", async ({
  page,
}) => {
  await serveHost(page, "");
  await page.route("**/figures.js", (route) => route.abort(), { times: 1 });
  await page.goto(`${SITE}/index.html`);
  await openPanel(page, "Figures");
  await expect(page.getByRole("alert")).toContainText("did not load");
  await openPanel(page, "Figures");
  await openPanel(page, "Figures");
  await expect(page.locator("#figure-preview")).toBeVisible();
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
    await page.locator("#embed-preview svg").waitFor();
    expect(await accessibilityViolations(page)).toEqual([]);
  });
}
