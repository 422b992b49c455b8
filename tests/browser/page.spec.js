import { readFileSync } from "node:fs";
import { inProject } from "../../tools/shell.js";
import {
  accessibilityViolations,
  backs,
  button,
  control,
  drawnPiles,
  expect,
  fileUrl,
  game,
  openPage,
  openPanel,
  openPaused,
  state,
  status,
  test,
  typePiles,
} from "./helpers.js";
import { openHost, SITE, serveHost } from "./host.js";

const openEveryPanel = (page) =>
  page.locator("details").evaluateAll((all) => all.map((it) => it.toggleAttribute("open", true)));

test("a whole game, clicked through and judged by what is drawn", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openPage(page);
  let piles = [20, 5, 1, 9, 10];
  for (let round = 0; round < 39; round++) {
    expect(await drawnPiles(page)).toEqual(piles);
    await control(page, "Step").click();
    piles = [...piles.map((pile) => pile - 1).filter(Boolean), piles.length];
  }
  expect(await drawnPiles(page)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  await expect(game(page).locator("svg")).toContainText("the staircase");
  await control(page, "Step").click();
  await expect(status(page)).toContainText("Game over after 39 rounds.");
  expect((await state(page)).round).toBe(40);
});

test("the cards travel, and come to rest as the next position", async ({ page }) => {
  await openPaused(page);
  await control(page, "Step").click();
  await page.clock.runFor(500);
  await expect(backs(page, ["accent"])).toHaveCount(5);
  await page.clock.runFor(600);
  expect(await drawnPiles(page)).toEqual([19, 4, 8, 9, 5]);
});

test("with every panel open, a narrow phone does not scroll sideways", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  await openPage(page);
  await openEveryPanel(page);
  for (const figure of await page.getByRole("figure").all()) {
    await figure.scrollIntoViewIfNeeded();
    await expect(figure).toContainText("Start.");
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("fifty fast clicks are fifty rounds", async ({ page }) => {
  await openPage(page, "#piles=11,12,22");
  await control(page, "Step").click({ clickCount: 50 });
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
  await expect(status(page)).toHaveText("Playing.");
  await button(page, "Pause").click();
  await expect(status(page)).toContainText("Round 3.");
  await button(page, "Set up").click();
  await page.getByLabel("Speed").selectOption("16");
  await button(page, "Set").click();
  expect(page.url()).toContain("round=3&speed=16");
  await button(page, "Play").click();
  await page.clock.runFor(4000);
  expect(await state(page)).toMatchObject({ round: 39, over: true });
});

test("a deck with no staircase says so", async ({ page }) => {
  await openPage(page);
  await button(page, "A deck that cycles").click();
  await page.getByRole("slider", { name: "Round" }).fill("20");
  await expect(status(page)).toContainText(/No staircase.*46.*45 and 55.*10 rounds/);
});

test("Sorted changes the picture and not the game", async ({ page }) => {
  await openPage(page);
  await button(page, "Set up").click();
  await page.getByLabel("Sorted").check();
  await button(page, "Set").click();
  await expect.poll(() => drawnPiles(page)).toEqual([1, 5, 9, 10, 20]);
  expect((await state(page)).piles).toEqual([20, 5, 1, 9, 10]);
});

test("the address holds the start and the round", async ({ page }) => {
  await openPage(page);
  await button(page, "Deal").click();
  const { piles } = await state(page);
  await control(page, "Step").click({ clickCount: 3 });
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

test("the browser's Back undoes a Deal, and Forward makes it again", async ({ page }) => {
  await openPage(page);
  await control(page, "Step").click({ clickCount: 3 });
  const before = await state(page);
  await button(page, "Deal").click();
  await control(page, "Step").click();
  const dealt = await state(page);
  await page.goBack();
  await expect.poll(() => state(page)).toEqual(before);
  await page.goForward();
  await expect.poll(() => state(page)).toEqual(dealt);
});

test("the browser's Back returns from the proof to the finished game", async ({ page }) => {
  await openPage(page);
  await button(page, "Deal").click();
  await control(page, "Step").press("End");
  const finished = await state(page);
  await button(page, "See the proof").click();
  await expect(control(page, "Step")).not.toBeInViewport();
  await page.goBack();
  await expect(game(page)).toBeInViewport({ ratio: 1 });
  expect(await state(page)).toEqual(finished);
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

test("on a hosted page, a script that fails gets a message for a reader", async ({
  page,
  errors,
}) => {
  errors.expected = /ERR_FAILED/;
  await serveHost(page, "");
  await page.route("**/bulgarian-solitaire.js", (route) => route.abort());
  await page.goto(`${SITE}/index.html`);
  await expect(page.getByRole("alert")).toContainText("reload the page");
  await expect(page.getByText("npm")).toHaveCount(0);
});

test("a panel whose script fails says so, and tries again when it is next opened", async ({
  page,
  errors,
}) => {
  errors.expected = /ERR_FAILED/;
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

test("unbuilt, the page says what to run", async ({ page, errors }) => {
  errors.expected = /ERR_FAILED/;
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
    await openEveryPanel(page);
    await page.locator("#embed-preview svg").waitFor();
    expect(await accessibilityViolations(page)).toEqual([]);
    await typePiles(page, "x");
    expect(await accessibilityViolations(page)).toEqual([]);
  });
}

test("only the proof is open, and everything starts at one left edge", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await openPage(page);
  await expect(page.locator("details[open]")).toHaveId("why");
  const looks = await page
    .locator("h1, #board, .starts, .panels > details, .essay h3, .group")
    .evaluateAll((all) =>
      all.map((it) => `${it.getBoundingClientRect().left} ${getComputedStyle(it).fontFamily}`),
    );
  expect(new Set(looks).size).toBe(1);
});

test("Share gives the start of the game to the system, or else copies its link", async ({
  page,
}) => {
  const link = `${fileUrl("index.html")}#piles=7,3`;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await openPage(page, "#piles=7,3&round=2");
  await page.evaluate(() => Object.assign(navigator, { canShare: undefined }));
  await button(page, "Share").click();
  await expect(page.locator("#share")).toHaveText("Link copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (shared) => Object.assign(window, { shared });
  });
  await page.reload();
  await button(page, "Share").click();
  expect(await page.evaluate(() => window.shared)).toEqual({
    title: "Bulgarian solitaire",
    url: link,
  });
});

test("the minimal page is linked, deals, and plays to the end", async ({ page }) => {
  await serveHost(page, "");
  await page.goto(`${SITE}/index.html`);
  await page.getByRole("link", { name: "one page of code" }).click();
  const columns = () =>
    page.locator(".pile").evaluateAll((all) => all.map((pile) => pile.children.length));
  await expect.poll(columns).toEqual([20, 5, 1, 9, 10]);
  await button(page, "Step").click({ clickCount: 41 });
  await expect(page.getByRole("status")).toHaveText("Game over after 39 rounds.");
  expect(await columns()).toEqual([1, 2, 3, 4, 5, 6, 7, 9, 8]);
  await button(page, "Deal").click();
  await expect(page.locator(".card")).toHaveCount(45);
  await expect(page.getByRole("status")).toContainText(/ 0\b/);
});

test("the minimal page shows why piles are refused, and keeps a tall pile on its board", async ({
  page,
}) => {
  const source = readFileSync(inProject("www", "minimal.html"), "utf8");
  await openHost(page, source.replace("[20, 5, 1, 9, 10]", "[20, 5, -1]"));
  await expect(page.getByRole("status")).toContainText("-1");
  await button(page, "Deal").click();
  await expect(page.locator(".card")).toHaveCount(45);
  await openHost(page, source.replace("[20, 5, 1, 9, 10]", "[60]"));
  await expect(page.locator(".card")).toHaveCount(60);
  const [board, pile] = await Promise.all(
    ["#board", ".pile"].map((part) => page.locator(part).boundingBox()),
  );
  expect(pile.y).toBeGreaterThanOrEqual(board.y);
  expect(pile.height).toBeGreaterThan(0.9 * board.height);
});

for (const ending of ["?fbclid=x#piles=11,12,22", "?piles=11,12,22"]) {
  test(`the browser's Back undoes a Deal at ${ending}`, async ({ page }) => {
    await serveHost(page, "");
    await page.goto(`${SITE}/index.html${ending}`);
    await button(page, "Deal").click();
    const dealt = await state(page);
    await page.goBack();
    await expect(game(page)).toHaveJSProperty("piles", [11, 12, 22]);
    await page.goForward();
    await expect.poll(() => state(page)).toEqual(dealt);
  });
}

test("the link under the board goes to the proof, and keeps the game", async ({ page }) => {
  await openPage(page, "#piles=7,3&round=1");
  await page.getByRole("link", { name: "The proof" }).click();
  await expect(page.getByRole("heading", { name: "Tilt the piles" })).toBeInViewport();
  await expect(page).toHaveURL(/#piles=7,3&round=1$/);
});

test("a fast round lays out no count again, and the icon is quick to load", async ({ page }) => {
  await openPaused(page, "#piles=1,1,2,3,4,5,6,7,8,8&speed=4&round=3");
  await expect(page.locator("link[rel=icon]")).toHaveAttribute(
    "href",
    /^data:image\/png;base64,iVBOR/,
  );
  const places = () =>
    game(page)
      .locator(".stage text")
      .evaluateAll((all) => all.map((text) => text.getAttribute("x")));
  await control(page, "Step").click();
  await page.clock.runFor(60);
  const before = await places();
  await page.clock.runFor(50);
  expect(before.length).toBeGreaterThan(8);
  expect(await places()).toEqual(before);
});
