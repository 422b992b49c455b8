/** The element's public surface. */
import {
  backs,
  button,
  control,
  drawnPiles,
  expect,
  field,
  game,
  state,
  tab,
  test,
} from "./helpers.js";
import { openHost, SCRIPT, tag } from "./host.js";

const set = (page, name, value) =>
  game(page).evaluate((element, setting) => element.setAttribute(...setting), [name, value]);

test("methods move the game, and change tells of each move at once", async ({ page }) => {
  await openHost(page, SCRIPT + tag());
  const details = await game(page).evaluate((element) => {
    const heard = [];
    document.addEventListener("change", (event) => heard.push(event.detail));
    element.back();
    element.step();
    element.back();
    element.piles = [1, 1, 1];
    element.round = 1e15;
    element.deal();
    return heard;
  });
  expect(details).toEqual([
    { piles: [19, 4, 8, 9, 5], round: 1, over: false, start: [20, 5, 1, 9, 10] },
    { piles: [20, 5, 1, 9, 10], round: 0, over: false, start: [20, 5, 1, 9, 10] },
    { piles: [1, 1, 1], round: 0, over: false, start: [1, 1, 1] },
    { piles: [1, 2], round: 1e15, over: true, start: [1, 1, 1] },
    { piles: expect.any(Array), round: 0, over: false, start: expect.any(Array) },
  ]);
});

test("attributes change live", async ({ page }) => {
  await openHost(page, `${SCRIPT}<bulgarian-solitaire cards="10"></bulgarian-solitaire>`);
  expect((await state(page)).piles.reduce((sum, pile) => sum + pile)).toBe(10);
  await set(page, "piles", "7 3");
  await set(page, "round", "1");
  await set(page, "sorted", "");
  await expect.poll(() => drawnPiles(page)).toEqual([2, 2, 6]);
  await set(page, "sorted", "false");
  await expect.poll(() => drawnPiles(page)).toEqual([6, 2, 2]);
  await set(page, "controls", "basic");
  await expect(page.getByRole("button")).toHaveText(["Deal", "Step"]);
  await set(page, "controls", "steps");
  await expect(page.getByRole("button")).toHaveText(["Back", "Step"]);
  await set(page, "controls", "none");
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("a bad attribute is named in place, and the game stays", async ({ page }) => {
  await openHost(page, SCRIPT + tag('round="2"'));
  const before = await state(page);
  for (const [name, value, message] of [
    ["cards", "44", "The piles total 45 cards, not 44."],
    ["piles", "<i>", 'The setting "piles" was not used. "<i>" is not a number'],
    ["round", "-1", '"-1" is not a whole number of rounds, such as 3.'],
    ["view", "pie", '"pie" is not one of piles'],
    ["speed", "0", '"0" is not a number from 0.25 to 16'],
  ]) {
    await set(page, name, value);
    await expect(page.getByRole("alert")).toContainText(message);
    expect(await state(page)).toEqual(before);
  }
});

test("properties set before the script loads are kept", async ({ page }) => {
  const early = `<script>Object.assign(document.querySelector("bulgarian-solitaire"), { piles: [7, 3], round: 1 })</script>`;
  await openHost(page, tag() + early + SCRIPT);
  expect(await state(page)).toEqual({ piles: [6, 2, 2], round: 1, over: false });
  await expect(game(page)).toHaveJSProperty("start", [7, 3]);
});

test("an element that is moved keeps its game", async ({ page }) => {
  await openHost(page, `${SCRIPT}${tag()}<aside></aside>`);
  await button(page, "Step").click();
  await game(page).evaluate(async (element) => {
    element.remove();
    await new Promise(requestAnimationFrame);
    document.querySelector("aside").append(element);
  });
  await button(page, "Step").click();
  await expect.poll(() => drawnPiles(page)).toEqual([18, 3, 7, 8, 4, 5]);
});

test("CSS variables set the colours", async ({ page }) => {
  const style = 'style="--solitaire-accent: rgb(0, 0, 200); --solitaire-card: rgb(1, 2, 3)"';
  await openHost(page, SCRIPT + tag(`round="1" ${style}`));
  const stacks = backs(page);
  await expect(stacks.first()).toHaveCSS("fill", "rgb(1, 2, 3)");
  await expect(stacks.last()).toHaveCSS("fill", "rgb(0, 0, 200)");
});

for (const [reducedMotion, plays] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`autoplay waits to be seen, with reduced motion: ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await openHost(page, `${SCRIPT}<div style="height: 3000px"></div>${tag("autoplay")}`);
    await page.waitForTimeout(300);
    expect((await state(page)).round).toBe(0);
    await game(page).scrollIntoViewIfNeeded();
    await page.waitForTimeout(300);
    await expect(button(page, plays ? "Pause" : "Play")).toBeVisible();
  });
}

test("one action makes one change of state", async ({ page }) => {
  await openHost(page, SCRIPT + tag("predict"));
  await field(page, "Next position").fill("1 2 3");
  await game(page).evaluate((element) => {
    window.changes = 0;
    element[Symbol.for("bulgarian-solitaire.internal")].controller.listen(() => window.changes++);
  });
  await tab(page, "Diagram").click();
  await expect(game(page)).toHaveAttribute("view", "diagram");
  expect(await page.evaluate(() => window.changes)).toBe(1);
  await control(page, "Check").click();
  expect(await page.evaluate(() => window.changes)).toBe(2);
});

test("events arrive in order when a listener changes the game", async ({ page }) => {
  await openHost(page, SCRIPT + tag("predict"));
  await game(page).evaluate((element) => {
    window.heard = [];
    element.addEventListener("change", ({ detail }) => detail.round === 1 && element.step());
    element.addEventListener("answer", () => Object.assign(element, { piles: [5, 3] }));
    element.addEventListener("change", ({ detail }) =>
      heard.push(`${detail.start[0]}:${detail.round}`),
    );
    element.step();
  });
  await field(page, "Next position").fill("17 2 6 7 3 4 6");
  await control(page, "Check").click();
  expect(await page.evaluate(() => window.heard)).toEqual(["20:1", "20:2", "20:3", "5:0"]);
});
