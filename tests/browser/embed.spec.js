/** The Embed and Figures panels. */
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import {
  board,
  built,
  button,
  control,
  expect,
  field,
  game,
  openPage,
  openPanel,
  state,
  status,
  tab,
  test,
  typePiles,
} from "./helpers.js";
import { openHost, SITE, serveHost } from "./host.js";

const ROUND_ONE = { piles: [6, 2, 2], round: 1, over: false };

/** Clicks a button, and returns where its download went. */
async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = test.info().outputPath(`${Date.now()}`, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

async function snippet(page, name) {
  await expect(field(page, name)).not.toHaveValue("");
  return field(page, name).inputValue();
}

test("the tag and the frame, pasted into notes, show the game in full", async ({ page }) => {
  await serveHost(page, "");
  await page.goto(`${SITE}/index.html#piles=7,3&round=1`);
  await openPanel(page, "Embed");
  await expect(field(page, "Tag")).toHaveValue(/<bulgarian-solitaire piles="7 3" lang="en">/);
  await page.getByLabel("Open at this round").check();
  await expect(field(page, "Link")).toHaveValue(page.url());
  const [tag, frame] = [await snippet(page, "Tag"), await snippet(page, "Frame")];
  for (const text of [tag, frame]) expect(text).toContain("piles of 6, 2 and 2.</");
  expect(frame).not.toContain("style=");
  await openHost(page, tag.replace('src="', 'src="pkg/') + frame);
  const inside = page.frameLocator("iframe");
  expect(await state(page)).toEqual(ROUND_ONE);
  await expect.poll(() => state(inside)).toEqual(ROUND_ONE);
});

test("a frame of any height is filled in every view, with nothing cut off", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 2400 });
  const frameOf = (height) =>
    `<iframe src="/embed.html#piles=7,3" width="100%" height="${height}"></iframe>`;
  await openHost(page, [400, 460, 592, 800].map(frameOf).join(""));
  expect(page.mainFrame().childFrames().length).toBe(4);
  for (const frame of page.mainFrame().childFrames()) {
    for (const name of ["Map", "Diagram", "Lengths", "Piles"]) {
      await tab(frame, name).click();
      const spare = await frame
        .locator(".controls")
        .evaluate((it) => innerHeight - it.getBoundingClientRect().bottom);
      expect(Math.round(spare)).toBe(8);
      expect((await board(frame).boundingBox()).height).toBeGreaterThan(100);
    }
  }
});

test("the one file's frame is the board alone, in the chosen theme and language, and posts its height", async ({
  page,
}) => {
  await serveHost(page, "");
  await page.goto(`${SITE}/pkg/bulgarian-solitaire.html#piles=7,3`);
  await openPanel(page, "Embed");
  await page.getByLabel("Controls").selectOption("none");
  await page.getByLabel("Theme").selectOption("dark");
  await page.getByLabel("Language").selectOption("de");
  await expect(page.locator("#embed-preview .dark")).toContainText("10 Karten in 2 Stapeln.");
  const listener = "<script>onmessage = ({ data }) => (document.title = data.height)</script>";
  await openHost(page, `<meta charset="utf-8">${listener}${await snippet(page, "Frame")}`);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("status")).toContainText("10 Karten in 2 Stapeln.");
  await expect(frame.locator("html")).toHaveCSS("background-color", "rgb(27, 26, 25)");
  await expect(frame.getByRole("button")).toHaveCount(0);
  await expect(frame.locator("html")).toHaveAttribute("lang", "de");
  expect(await page.mainFrame().childFrames()[0].title()).toBe("Bulgarisches Solitär");
  await expect(page).toHaveTitle(/^\d{3}$/);
});

test("the language shapes the tag, the script and the figures", async ({ page }) => {
  await openPage(page, "#piles=7,3&round=1");
  await openPanel(page, "Embed");
  await openPanel(page, "Figures");
  await page.getByLabel("Language").selectOption("bg");
  expect(await snippet(page, "Tag")).toMatch(
    /solitaire\.bg\.js".*lang="bg">Български пасианс с купчини от 7 и 3\.</s,
  );
  const script = await download(page, "Download the script");
  expect(script).toMatch(/bulgarian-solitaire\.bg\.js$/);
  expect(readFileSync(script, "utf8")).toBe(built("bulgarian-solitaire.bg.js"));
  await expect(page.locator("#figure-text")).toHaveValue(/>нова</);
  await page.getByLabel("File type").selectOption("TikZ");
  await expect(page.locator("#figure-text")).toHaveValue(/{new}/);
  await expect(page.getByText("words are in English")).toBeVisible();
  await expect(game(page)).toContainText("Round 1.");
});

test("the text to save follows the game", async ({ page }) => {
  await openPage(page);
  await openPanel(page, "Embed");
  await download(page, "Download the page");
  await typePiles(page, "7 3");
  expect(await page.getByLabel("The file as text").inputValue()).toContain('data-link="piles=7,3"');
});

test("a strip downloads at the first click after its length is typed", async ({ page }) => {
  await openPage(page);
  await openPanel(page, "Figures");
  await page.locator("#figure-kind").selectOption("strip");
  await field(page, "Length").fill("12");
  expect(readFileSync(await download(page, "Download the figure"), "utf8")).toContain("Round 11<");
  await page.getByLabel("Exercise").check();
  expect(await download(page, "Download the figure")).toMatch(/exercise\.svg$/);
});

test("a download waits for the count of its own deck", async ({ page }) => {
  await openPage(page, "#view=lengths");
  await openPanel(page, "Figures");
  await expect(page.locator("#figure-preview")).toBeVisible();
  await typePiles(page, "78");
  expect(readFileSync(await download(page, "Download the figure"), "utf8")).toContain("12,132,164");
});

test("from a folder, the panel warns of its address, and hands out files that do the same", async ({
  page,
}) => {
  await openPage(page, "#piles=7,3");
  for (const round of [1, 2]) {
    await control(page, "Step").click();
    await openPanel(page, "Embed");
    await expect(page.getByText("local address")).toBeVisible();
    await page.getByLabel("Open at this round").check();
    const script = await download(page, "Download the script");
    expect(readFileSync(script, "utf8")).toBe(built("bulgarian-solitaire.js"));
    const file = pathToFileURL(await download(page, "Download the page")).href;
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(file);
    await expect.poll(async () => (await state(page)).round).toBe(round);
    await expect(game(page)).toHaveJSProperty("start", [7, 3]);
    expect(requests).toEqual([file]);
  }
});

test("figures download as SVG, PNG and TikZ", async ({ page }) => {
  await openPage(page, "#piles=7,3");
  await openPanel(page, "Figures");
  for (const [format, ending, content] of [
    ["SVG", ".svg", /<desc>Columns of cards: piles of 7 and 3.<\/desc>/],
    ["PNG", ".png", /^.PNG/],
    ["TikZ", ".tex", /\\end\{tikzpicture\}/],
  ]) {
    await page.getByLabel("File type").selectOption(format);
    const path = await download(page, "Download the figure");
    expect(path.endsWith(ending)).toBe(true);
    expect(readFileSync(path, "latin1")).toMatch(content);
    expect(readFileSync(path, "latin1")).not.toContain("var(");
  }
});

test("the animated figure shows each round in turn, with no script", async ({ page }) => {
  await openPage(page, "#piles=1,1,1");
  await openPanel(page, "Figures");
  await page.locator("#figure-kind").selectOption("game");
  const path = await download(page, "Download the figure");
  expect(readFileSync(path, "utf8")).not.toContain("<script");
  await page.goto(pathToFileURL(path).href);
  const labelsAt = (seconds) =>
    page.evaluate(async (time) => {
      document.documentElement.pauseAnimations();
      document.documentElement.setCurrentTime(time);
      await new Promise(requestAnimationFrame);
      const shown = (text) => text.getClientRects().length && +getComputedStyle(text).opacity > 0.5;
      return [...document.querySelectorAll("text")].filter(shown).map((text) => text.textContent);
    }, seconds);
  expect(await labelsAt(1)).toEqual(["1", "1", "1", "Start"]);
  expect(await labelsAt(2.5)).toEqual(["3", "new", "Round 1"]);
  expect(await labelsAt(6)).toContain("Game over after 2 rounds.");
});

test("a figure that is too large is refused with its limit", async ({ page }) => {
  await openPage(page, "#piles=5050");
  await openPanel(page, "Figures");
  await page.locator("#figure-kind").selectOption("game");
  await expect(page.getByRole("alert")).toContainText("5,050 cards × 4,950 rounds");
  await expect(page.getByRole("alert")).toContainText("20,000");
});

test("a link, a tag and a frame of format version 1 open whole", async ({ page }) => {
  const link = "piles=7,3&round=1&view=diagram&speed=2&sorted=1&predict=1";
  const tag = `<script src="pkg/bulgarian-solitaire.js"></script>
    <bulgarian-solitaire piles="7 3" round="1" view="diagram" speed="2" sorted="1" predict="1" controls="basic">Text.</bulgarian-solitaire>`;
  const frameOf = (
    file,
  ) => `<iframe src="${SITE}/${file}#${link.replaceAll("&", "&amp;")}" title="Bulgarian solitaire"
    width="100%" height="802" style="border:0" data-external="1">Text.</iframe>`;
  await openHost(
    page,
    tag + ["embed.html", "index.html", "pkg/bulgarian-solitaire.html"].map(frameOf).join(""),
  );
  for (const scope of [page, ...page.mainFrame().childFrames()]) {
    await expect(board(scope)).toHaveAccessibleName(/in a V: piles of 6, 2 and 2/);
    await expect(status(scope)).toContainText("Round 2?");
    for (const setting of [
      ["speed", "2"],
      ["sorted", "1"],
    ])
      await expect(game(scope)).toHaveAttribute(...setting);
  }
});

test("the link and the one file give what the preview shows, which cannot be changed", async ({
  page,
}) => {
  await openPage(page, "#piles=7,3&open=embed");
  await page.getByLabel("Controls").selectOption("steps");
  await page.getByLabel("Theme").selectOption("dark");
  await page.getByLabel("Language").selectOption("de");
  const preview = page.locator("#embed-preview bulgarian-solitaire");
  await preview.locator(".step").click({ force: true });
  await expect(preview).toHaveJSProperty("round", 0);
  const file = pathToFileURL(await download(page, "Download the page")).href;
  for (const address of [await snippet(page, "Link"), file]) {
    await page.goto(address);
    await expect(page.locator(".dark").getByRole("button")).toHaveText(["Zurück", "Schritt"]);
    expect((await state(page)).piles).toEqual([7, 3]);
  }
});

test("the one file keeps its game when its address has only controls", async ({ page }) => {
  await openPage(page, "#piles=7,3&open=embed");
  await page.goto(`${pathToFileURL(await download(page, "Download the page"))}#controls=steps`);
  await expect(page.getByRole("button")).toHaveText(["Back", "Step"]);
  expect((await state(page)).piles).toEqual([7, 3]);
});

test("a tag in English stays English in German notes", async ({ page }) => {
  await openPage(page, "#open=embed");
  const [, pasted] = (await snippet(page, "Tag")).split("\n");
  await openHost(
    page,
    `<html lang="de"><script src="/pkg/bulgarian-solitaire.de.js"></script>${pasted}`,
  );
  await expect(control(page, "Step")).toBeVisible();
});

test("no choice of figure moves its buttons", async ({ page }) => {
  await openPage(page, "#open=figures");
  await page.locator("#figure-kind").selectOption("strip");
  await page.evaluate(() => scrollTo(0, 1e6));
  const before = await button(page, "Download the figure").boundingBox();
  for (const change of [
    () => field(page, "Length").fill(""),
    () => field(page, "Length").fill("40"),
    () => page.getByLabel("File type").selectOption("PNG"),
    () => page.locator("#figure-kind").selectOption("game"),
  ]) {
    await change();
    expect(await button(page, "Download the figure").boundingBox()).toEqual(before);
  }
  await expect(page.getByLabel("File type")).toHaveValue("svg");
});

test("a figure between two beats is what the board shows", async ({ page }) => {
  await openPage(page, "#piles=7,3&view=diagram&open=figures");
  await game(page).getByLabel("Stop between beats").check();
  await control(page, "Step").click();
  await expect(page.locator("#figure-text")).toHaveValue(
    /Round 1, first beat.*moves along its level/s,
  );
});

test("a figure of the puzzle's staircase is the same as that of any other", async ({ page }) => {
  const figureOf = async (link) => {
    await page.goto("about:blank");
    await openPage(page, `#${link}&open=figures`);
    await expect(page.locator("#figure-text")).toHaveValue(/<svg/);
    return page.locator("#figure-text").inputValue();
  };
  expect(await figureOf("goal=40")).toBe(await figureOf("piles=1,2,3,4,5,6,7,8,9"));
});

test("in print, Figures is the rows of its figure and no source", async ({ page }) => {
  await openPage(page, "#open=figures");
  await page.locator("#figure-kind").selectOption("strip");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#figure-preview img:visible")).toHaveCount(3);
  await expect(page.locator("#figure-preview img").first()).toHaveCSS("break-inside", "avoid");
  await expect(page.locator("#figure-text")).toBeHidden();
});

test("Embed writes a worked example and an exercise as the lab sheet has them", async ({
  page,
}) => {
  await openPage(page, "#piles=7,2,1&round=3&open=embed");
  await page.locator("#embed-transcript").selectOption("lab");
  await page.getByLabel("Open at this round").check();
  expect(await snippet(page, "Tag")).toContain('piles="7 2 1" round="end" transcript="lab"');
  await field(page, "Stop at round").fill("two");
  await expect(page.getByRole("alert")).toContainText('"two" is not a whole number');
  await page.getByLabel("Open at this round").uncheck();
  await field(page, "Stop at round").fill("2");
  await page.goto(await snippet(page, "Link"));
  await control(page, "Step").press("End");
  await expect(game(page).locator("pre")).toHaveText(
    "Start: [7, 2, 1]\n1: [6, 1, 3]\n2: [5, 2, 3]",
  );
});

test("the one file as a checker's frame does not scroll the notes, or take their focus", async ({
  page,
}) => {
  const frame = '<iframe src="/pkg/bulgarian-solitaire.html#open=check" height="700"></iframe>';
  await openHost(page, `<input autofocus><div style="height: 3000px"></div>${frame}`);
  const inside = page.frameLocator("iframe");
  await button(inside, "Check the output").waitFor();
  const top = () =>
    inside.locator("#check").evaluate((panel) => Math.abs(panel.getBoundingClientRect().top));
  await expect.poll(top).toBeLessThan(1);
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([
    0,
    "INPUT",
  ]);
});

test("the checker's snippets follow the deck and the theme, in the one file too", async ({
  page,
}) => {
  for (const file of ["index.html", "pkg/bulgarian-solitaire.html"]) {
    await serveHost(page, "");
    await page.goto(`${SITE}/${file}#cards=10&open=embed`);
    await page.getByLabel("Theme").selectOption("dark");
    await expect(field(page, "The checker's tag")).toHaveValue(/cards="10"/);
    const frame = await snippet(page, "The checker's frame");
    const link = await snippet(page, "The checker's link");
    await openHost(page, `${frame}<iframe src="${link}"></iframe>`);
    for (const index of [0, 1]) {
      const inside = page.frameLocator("iframe").nth(index);
      await expect(inside.locator("bulgarian-solitaire-check").getByLabel("Cards")).toHaveValue(
        "10",
      );
      await expect(inside.locator("body")).toHaveCSS("color", "rgb(235, 232, 226)");
    }
  }
});

test("Embed names a round that comes after the last, and leaves it out", async ({ page }) => {
  await openPage(page, "#round=5&open=embed");
  await page.getByLabel("Open at this round").check();
  await field(page, "Stop at round").fill("2");
  await expect(page.getByRole("alert")).toContainText("conflicts with");
  await expect(field(page, "Link")).toHaveValue(/#piles=20,5,1,9,10&until=2$/);
  await field(page, "Stop at round").fill("5");
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(field(page, "Link")).toHaveValue(/&round=5&until=5$/);
});

test("a goal makes every snippet a puzzle, unless it is impossible or in conflict", async ({
  page,
}) => {
  await openPage(page, "#piles=7,2,1&view=diagram&open=embed");
  const goal = page.getByLabel("Puzzle: goal");
  await goal.fill("13");
  await expect(page.getByRole("alert")).toContainText("from 1 to 12 rounds");
  await goal.fill("7");
  await page.getByLabel("Controls").selectOption("steps");
  await expect(page.getByRole("alert")).toContainText('conflicts with "Controls"');
  await expect(field(page, "Tag")).not.toHaveValue(/goal/);
  await page.getByLabel("Controls").selectOption("full");
  await expect(page.locator("#embed-preview")).toContainText("exactly 7 rounds?");
  await expect(field(page, "Link")).toHaveValue(/#cards=10&goal=7$/);
  await expect(field(page, "Frame")).toHaveValue(/#cards=10&amp;goal=7&/);
  await expect(field(page, "Tag")).toHaveValue(/cards="10" goal="7" lang="en">.* lasts 7 rounds/);
  await page.goto(pathToFileURL(await download(page, "Download the page")).href);
  await expect(game(page)).toContainText("exactly 7 rounds?");
});

test("one press on the first screen shows the tag and its two buttons, and Back returns", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openPage(page, "#piles=7,3&round=1");
  await expect(button(page, "Embed")).toBeInViewport({ ratio: 1 });
  await button(page, "Embed").click();
  await expect(field(page, "Tag")).toHaveValue(/piles="7 3"/);
  for (const part of [
    field(page, "Tag"),
    button(page, "Copy the tag"),
    button(page, "Download the script"),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await page.goBack();
  await expect(game(page)).toBeInViewport({ ratio: 1 });
  expect(await state(page)).toEqual(ROUND_ONE);
});

test("in the one file, the stop belongs to the example and not to a deal", async ({ page }) => {
  await openPage(page, "#piles=7,2,1&open=embed");
  await field(page, "Stop at round").fill("2");
  await page.goto(pathToFileURL(await download(page, "Download the page")).href);
  const roundAfterThreeSteps = async () => {
    await control(page, "Step").click({ clickCount: 3 });
    return (await state(page)).round;
  };
  expect(await roundAfterThreeSteps()).toBe(2);
  await control(page, "Deal").click();
  expect(await roundAfterThreeSteps()).toBe(3);
  expect(page.url()).not.toContain("until");
  await page.goBack();
  await expect(status(page)).toContainText("The example ends here.");
});

test("the panel names the checker's deck, and says that printed lines are English", async ({
  page,
}) => {
  await openPage(page, "#cards=10&open=embed");
  await expect(page.getByText("It asks for a deal of 10 cards")).toBeVisible();
  const remark = page.getByText("The printed lines are in English");
  await page.locator("#embed-transcript").selectOption("lab");
  await expect(remark).toBeHidden();
  await page.getByLabel("Language").selectOption("de");
  await expect(remark).toBeVisible();
});

test("after a win, no choice puts the answer into a snippet or the address", async ({ page }) => {
  const staircase = /piles.{1,2}1.2.3.4.5.6.7.8.9/;
  for (const [choose, expected, remark] of [
    [() => page.getByLabel("Controls").selectOption("steps"), staircase, "are the staircase"],
    [() => page.getByLabel("Puzzle: goal").fill("99"), staircase, "are the staircase"],
    [() => field(page, "Stop at round").fill("2"), staircase, "are the staircase"],
    [() => page.locator("#predict").check(), /goal="?40/, '"Predict" was not used'],
  ]) {
    await page.goto("about:blank");
    await openPage(page, "#piles=1,2,3,3,5,6,7,9,9&goal=40&open=embed");
    await choose();
    await expect(page.locator("#embed-problem")).toContainText(remark);
    for (const name of ["Tag", "Frame", "Link"]) {
      await expect(field(page, name)).toHaveValue(expected);
      await expect(field(page, name)).not.toHaveValue(/3.{1,2}3.{1,2}5/);
    }
    await expect(page).toHaveURL(/#goal=40$/);
  }
  await page.reload();
  await expect(page.locator("#predict")).toBeChecked();
  await expect(page).toHaveURL(/#goal=40$/);
});

test("an address that is copied out of the frame's snippet keeps every setting", async ({
  page,
}) => {
  await openPage(page, "#piles=7,3&until=3&predict=1&open=embed");
  const [, address] = (await snippet(page, "Frame")).match(/src="(.*?)"/);
  expect(address).toContain("&amp;predict");
  for (const copy of [address, address.replace("#", "?"), address.replace("embed.", "index.")]) {
    await page.goto(copy);
    await expect(status(page)).toContainText("Round 1?");
    await expect(game(page)).toHaveAttribute("until", "3");
  }
});
