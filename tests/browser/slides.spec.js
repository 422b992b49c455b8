/** What slide shows, printers and unusual browsers do to the element. */
import {
  backs,
  board,
  control,
  expect,
  game,
  openPaused,
  PHONE,
  pointIn,
  state,
  swipe,
  tab,
  test,
} from "./helpers.js";
import { openHost, SCRIPT, tag } from "./host.js";

const DARK = "background: #111; color: #eee";

/** The contrast between the lightest and the darkest pixel inside a control, as it is painted. */
async function paintedContrast(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const clip = { x: x + 6, y: y + 6, width: width - 12, height: height - 12 };
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const linear = (at) => ((data[at] / 255 + 0.055) / 1.055) ** 2.4;
      const luminances = Array.from({ length: data.length / 4 }, (_, pixel) =>
        [0.2126, 0.7152, 0.0722].reduce(
          (sum, share, at) => sum + share * linear(4 * pixel + at),
          0.05,
        ),
      );
      return Math.max(...luminances) / Math.min(...luminances);
    },
    [...(await page.screenshot({ clip }))],
  );
}

for (const colorScheme of ["light", "dark"]) {
  test(`forced dark mode keeps every label at 4.5:1, on a ${colorScheme} system`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    await openHost(page, SCRIPT + tag('round="1"'));
    for (const label of [
      ...["Deal", "Step", "Back", "Play"].map((it) => control(page, it)),
      tab(page, "Map"),
    ]) {
      expect(await paintedContrast(page, label)).toBeGreaterThan(4.5);
    }
  });
}

test("in print, the ink suits the background that is printed", async ({ page }) => {
  await openHost(
    page,
    `${SCRIPT}<div style="${DARK}">${tag()}</div><div style="${DARK}; print-color-adjust: exact">${tag()}</div>`,
  );
  await page.emulateMedia({ media: "print" });
  const [notes, slide] = await page.locator(".box").all();
  await expect(notes).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(notes).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(slide).toHaveCSS("color", "rgb(235, 232, 226)");
});

test("from a wide window, the board is drawn for the paper's width while it prints", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1900, height: 800 });
  await openHost(page, SCRIPT + tag());
  const drawnWidth = () => board(page).evaluate((svg) => svg.viewBox.baseVal.width);
  await expect.poll(drawnWidth).toBeGreaterThan(1500);
  await board(page).evaluate((svg) => {
    addEventListener("beforeprint", () =>
      Object.assign(window, { printed: svg.viewBox.baseVal.width }),
    );
  });
  await page.pdf();
  expect(await page.evaluate(() => window.printed)).toBeLessThan(700);
  await expect.poll(drawnWidth).toBeGreaterThan(1500);
});

test("the wheel scrolls past a zoomed map", async ({ page }) => {
  await openHost(page, `${SCRIPT}${tag('view="map"')}<div style="height: 3000px"></div>`);
  await control(page, "Zoom in").click();
  await board(page).hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

test("the address changes fewer than 100 times in 30 seconds, and ends up right", async ({
  page,
}) => {
  await openPaused(page, "#piles=1000&speed=16");
  await page.evaluate(() => {
    window.writes = 0;
    navigation.addEventListener("currententrychange", () => window.writes++);
    document.querySelector("#board").play();
  });
  await page.clock.runFor(2000);
  expect(await page.evaluate(() => window.writes)).toBeLessThan(26);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game(page).evaluate(
    (it) => Object.assign(window, { timer: setInterval(() => it.step(), 100) }) && 0,
  );
  await page.clock.runFor(30_000);
  await page.evaluate(() => clearInterval(window.timer));
  expect(await page.evaluate(() => window.writes)).toBeLessThan(100);
  await page.clock.runFor(1000);
  expect(page.url()).toContain(`round=${(await state(page)).round}&`);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a slide show hears no touch that moves a card or the slider", async ({ page }) => {
    const listen = `<script>heard = []; for (const type of ["touchstart", "touchmove", "touchend"])
      document.addEventListener(type, () => heard.push(type))</script>`;
    await openHost(
      page,
      `<meta name="viewport" content="width=device-width">${listen}${SCRIPT}${tag()}`,
    );
    const [from, to] = await Promise.all(
      [backs(page).first(), backs(page).last()].map((it) => pointIn(it)),
    );
    await swipe(page, from, to);
    expect((await state(page)).piles).toEqual([19, 5, 1, 9, 11]);
    const slider = page.getByRole("slider");
    await swipe(page, await pointIn(slider, 0.03), await pointIn(slider, 0.6));
    expect((await state(page)).round).toBeGreaterThan(0);
    expect(await page.evaluate(() => window.heard)).toEqual([]);
    await game(page).evaluate((it) => it.setAttribute("controls", "steps"));
    await swipe(page, from, to);
    expect(await page.evaluate(() => window.heard)).toContain("touchstart");
  });
});

test("autoplay waits on a slide that is faded out, however the slide is shown", async ({
  page,
}) => {
  await page.clock.install();
  const style = "<style>section { opacity: 0 } :checked + section { opacity: 1 }</style>";
  await openHost(
    page,
    `${SCRIPT}${style}<input type="checkbox" id="show"><section>${tag("autoplay")}</section>`,
  );
  const roundAfterAWhile = async () => {
    await page.waitForTimeout(200);
    await page.clock.runFor(3000);
    return game(page).evaluate(({ round }) => round);
  };
  expect(await roundAfterAWhile()).toBe(0);
  await page.locator("#show").check();
  expect(await roundAfterAWhile()).toBeGreaterThan(0);
  await page.locator("#show").uncheck();
  const paused = await roundAfterAWhile();
  expect(await roundAfterAWhile()).toBe(paused);
  await page.locator("#show").check();
  expect(await roundAfterAWhile()).toBeGreaterThan(paused);
});
