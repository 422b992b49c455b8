/** What hosts do to a running widget. */
import { backs, button, drawnPiles, expect, game, state, test } from "./helpers.js";
import { countWakeUps, expectRest, OTHER_SITE, openHost, SCRIPT, tag } from "./host.js";

test("the host hears none of the keys that the game uses, and all of a clicker's", async ({
  page,
}) => {
  const spy = `<script>heard = [];
    for (const type of ["keydown", "keyup"]) document.addEventListener(type, (e) => heard.push(e.key))</script>`;
  await openHost(page, spy + SCRIPT + tag());
  await button(page, "Set up").click();
  await page.getByRole("textbox", { name: "Piles" }).pressSequentially("s n,b/");
  await button(page, "Cancel").press("ArrowRight");
  await button(page, "Cancel").click();
  await game(page).locator("svg").focus();
  for (const key of ["ArrowRight", "ArrowLeft", "Space", "End", "Home"]) {
    await page.keyboard.press(key);
  }
  expect(await page.evaluate(() => window.heard)).toEqual([]);
  for (const key of ["PageDown", "PageUp", "Tab"]) await page.keyboard.down(key);
  expect(await page.evaluate(() => window.heard)).toEqual(["PageDown", "PageUp", "Tab"]);
});

test("the theme follows the host's text colour, unless it is given", async ({ page }) => {
  await openHost(page, SCRIPT + tag());
  const count = game(page).locator("svg text").first();
  await expect(count).toHaveCSS("fill", "rgb(35, 33, 30)");
  await page.addStyleTag({ content: "body { color: hsl(220 20% 85%); background: #111 }" });
  await expect(count).toHaveCSS("fill", "rgb(235, 232, 226)");
  await game(page).evaluate((element) => element.setAttribute("theme", "light"));
  await expect(count).toHaveCSS("fill", "rgb(35, 33, 30)");
});

test("the host's font size and alignment change nothing", async ({ page }) => {
  await openHost(page, `${SCRIPT}<div style="width: 600px">${tag()}</div>`);
  const look = () => game(page).screenshot();
  const before = await look();
  await page.addStyleTag({
    content: "html { font-size: 10px } div { font: italic 42px/2 serif; text-align: center }",
  });
  expect((await look()).equals(before)).toBe(true);
});

test("it works on a scaled slide that starts hidden, and pauses when hidden again", async ({
  page,
}) => {
  const slide = `<section hidden style="width: 900px; transform: scale(0.5)">${tag()}</section>`;
  await openHost(page, SCRIPT + slide);
  const setHidden = (hidden) =>
    page.locator("section").evaluate((s, value) => s.toggleAttribute("hidden", value), hidden);
  await setHidden(false);
  await expect(game(page).locator("svg")).toHaveAttribute("viewBox", /^0 0 900 /);
  await expect(game(page)).toHaveAttribute("data-prevent-swipe");
  await button(page, "Play").click();
  await setHidden(true);
  await expect(game(page).locator("button", { hasText: "Play" })).toBeAttached();
  expect((await state(page)).over).toBe(false);
});

test("in a paragraph it replaces its fallback, and keeps what follows", async ({ page }) => {
  await openHost(page, `${SCRIPT}<p>${tag()} Afterwards.</p>`);
  expect(await page.locator("body > p").innerText()).not.toContain("Five piles.");
  await expect(page.getByText("Afterwards.")).toBeVisible();
  expect(await drawnPiles(page)).toEqual([20, 5, 1, 9, 10]);
});

test("in print the cards are fills, and the controls are gone", async ({ page }) => {
  await openHost(page, `<body style="color: #eee">${SCRIPT}${tag()}`);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  const stack = backs(page).first();
  await expect(stack).toHaveCSS("fill", "rgb(51, 110, 166)");
});

test("a frame paints a background, and reports a height that can shrink", async ({ page }) => {
  const listener = `<script>addEventListener("message", ({ data }) => {
    if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height })</script>`;
  const src = `${OTHER_SITE}/embed.html?theme=dark&onclick=x#piles=20,5,1,9,10&round=1&controls=basic`;
  await openHost(page, `${listener}<iframe width="500" height="2000" src="${src}"></iframe>`);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("html")).toHaveCSS("background-color", "rgb(27, 26, 25)");
  await expect(frame.getByRole("button")).toHaveText(["Deal", "Step"]);
  await expect(game(frame)).not.toHaveAttribute("onclick");
  expect((await state(frame)).piles).toEqual([19, 4, 8, 9, 5]);
  await expect(page.locator("iframe")).toHaveAttribute("height", /^4\d\d$/);
  await expect(button(frame, "Step")).toBeInViewport({ ratio: 1 });
});

test("twenty are independent, and do nothing at rest", async ({ page }) => {
  await countWakeUps(page);
  await openHost(page, SCRIPT + tag().repeat(20));
  await button(page, "Step").nth(3).click();
  const all = page.locator("bulgarian-solitaire");
  const rounds = await all.evaluateAll((elements) => elements.map((element) => element.round));
  expect(rounds.join("")).toBe("00010000000000000000");
  await expectRest(page);
});

test("removed elements stop, and leave nothing in wasm memory", async ({ page }) => {
  await countWakeUps(page);
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...parts) => {
      const started = await instantiate(...parts);
      window.wasm = started.instance;
      return started;
    };
  });
  await openHost(page, SCRIPT);
  const memoryAfterMany = (attributes) =>
    page.evaluate(async (settings) => {
      for (let count = 0; count < 40; count++) {
        const element = document.createElement("bulgarian-solitaire");
        for (const setting of Object.entries(settings)) element.setAttribute(...setting);
        await document.body.appendChild(element).ready;
        element.play();
        element.remove();
        // A count that is under way gives up at its next turn.
        await new Promise((turn) => setTimeout(turn));
      }
      return window.wasm.exports.memory.buffer.byteLength;
    }, attributes);
  // How much a count takes depends on how far it gets. Forty that leaked would take far more.
  for (const [attributes, slack] of [
    [{ piles: "1^5050" }, 0],
    [{ cards: "77", view: "lengths" }, 4_000_000],
  ]) {
    const warm = await memoryAfterMany(attributes);
    expect(await memoryAfterMany(attributes)).toBeLessThanOrEqual(warm + slack);
    await expectRest(page);
  }
});

for (const width of [280, 320, 350, 580, 1000]) {
  test(`at ${width} px it fits, and keeps its height through a game`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openHost(page, `${SCRIPT}<div style="width: ${width}px">${tag()}</div>`);
    const looks = await game(page).evaluate((element) => {
      const seen = new Set();
      const report = element.shadowRoot.querySelector(".report");
      for (const piles of ["45", "1^45", "19 4 8 10 5", "5049"]) {
        element.piles = piles;
        for (const round of [0, 1, 20, 100_000]) {
          element.round = round;
          const fits = report.scrollHeight <= report.clientHeight;
          seen.add(`${element.scrollWidth} ${fits} ${element.offsetHeight}`);
        }
      }
      return [...seen];
    });
    expect(looks).toEqual([expect.stringMatching(`^${width} true `)]);
  });
}

for (const [style, isDark] of [
  ["body { color: #999 }", false],
  ["body { color: #aaa; background: #fff }", false],
  ["body { background: #111 } p { color: #eee }", true],
  ["body { background: oklch(0.2 0.02 250); color: #888 }", true],
  ["body { background: linear-gradient(#000, #222); color: #bbb }", true],
  ["body { background: #fff } div { color: #fff }", true],
]) {
  test(`the theme is ${isDark ? "dark" : "light"} with ${style}`, async ({ page }) => {
    await openHost(page, `<style>${style}</style>${SCRIPT}<div>${tag()}</div>`);
    await expect(game(page).locator(".dark")).toHaveCount(Number(isDark));
  });
}

test("the theme follows a switch of the background alone", async ({ page }) => {
  const style =
    "body { transition: background 0.2s; background: #fff } .night { background: #111 }";
  await openHost(page, `<style>${style}</style>${SCRIPT}${tag()}`);
  await page.evaluate(() => document.body.classList.add("night"));
  await expect(game(page).locator(".dark")).toHaveCount(1);
});

test("it has a width of its own in a table cell, a float and a centring grid", async ({ page }) => {
  const hosts = [
    `<table><tr><td>${tag()}</td></tr></table>`,
    `<div style="float: left">${tag()}</div>`,
    `<div style="clear: both; display: grid; place-content: center">${tag()}</div>`,
  ];
  await openHost(page, SCRIPT + hosts.join(""));
  const widths = () =>
    page.locator("bulgarian-solitaire").evaluateAll((all) => all.map((it) => it.offsetWidth));
  expect(await widths()).toEqual([640, 640, 640]);
  await page.setViewportSize({ width: 360, height: 640 });
  for (const width of await widths()) expect(width).toBeGreaterThan(330);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("a tag that moves to another document keeps its styles and its game", async ({ page }) => {
  await openHost(page, `${SCRIPT}<iframe width="700" height="600"></iframe>${tag('round="1"')}`);
  await game(page).evaluate((element) => frames[0].document.body.append(element));
  const frame = page.frameLocator("iframe");
  await expect(button(frame, "Step")).toHaveCSS("background-color", "rgb(176, 63, 28)");
  await button(frame, "Step").click();
  await expect.poll(() => drawnPiles(frame)).toEqual([18, 3, 7, 8, 4, 5]);
});
