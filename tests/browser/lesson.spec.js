/** `lesson.html`, and the attributes that it is made of. */
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inProject } from "../../tools/shell.js";
import {
  accessibilityViolations,
  built,
  button,
  control,
  expect,
  field,
  fileUrl,
  game,
  openPage,
  state,
  test,
} from "./helpers.js";
import { openHost, SCRIPT, tag } from "./host.js";

const games = (page) => page.locator("bulgarian-solitaire");

test("the lesson has no inline script, and every part of it works", async ({ page }) => {
  expect(readFileSync(inProject("www", "lesson.html"), "utf8")).not.toMatch(
    /<script(?! defer src)| on\w+=/,
  );
  await page.goto(fileUrl("lesson.html"));
  const [example, exercise] = [games(page).nth(1), games(page).nth(2)];
  const lines = "Start: [7, 2, 1]\n1: [6, 1, 3]\n2: [5, 2, 3]";
  await expect(example.locator("pre")).toHaveText(`${lines}\n3: [4, 1, 2, 3]\nRounds: 3`);
  await button(example, "Back").click();
  await expect(example.locator("pre")).toHaveText(lines);

  for (const answer of ["7 4 4", "6 3 3", "6 3 3 3", "5 2 2 2 4"]) {
    await field(exercise, "Next position").fill(answer);
    await page.keyboard.press("Enter");
  }
  await expect(exercise.getByRole("status")).toContainText("Right at the first try: 2 of 3.");
  await expect(button(exercise, "Step")).toBeDisabled();
  await page.keyboard.press("ArrowLeft");
  await expect(exercise).toHaveJSProperty("round", 2);

  await expect(page.locator("#verdict").first()).toContainText("while looping forwards");
  await field(page, /^Paste/).fill(lines);
  await expect(page.locator("#verdict").last()).toContainText("it should have 45");
  expect(await accessibilityViolations(page)).toEqual([]);
});

test("the lesson prints on two pages, with no control and no answer", async ({ page }) => {
  await page.goto(fileUrl("lesson.html"));
  await expect(page.locator("#fault-picture svg")).toHaveCount(3);
  const pdf = await page.pdf({ format: "A4", margin: { top: "1cm", bottom: "1cm" } });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button").or(page.getByRole("link"))).toHaveCount(0);
  await expect(games(page).nth(2).locator("svg")).toHaveText("8115");
});

test("the lesson prints as it was written after a student has used it, and keeps their work", async ({
  page,
}) => {
  await page.goto(fileUrl("lesson.html"));
  const [example, exercise] = [games(page).nth(1), games(page).nth(2)];
  await expect(page.locator("#fault-picture svg")).toHaveCount(3);
  async function printed() {
    await page.emulateMedia({ media: "print" });
    await expect(exercise.locator("svg")).toHaveText("8115");
    const text = await page.locator("main").ariaSnapshot();
    await page.emulateMedia({ media: "screen" });
    return text;
  }
  const written = await printed();
  await button(example, "Back").click();
  for (const answer of ["7 4 4", "6 3 3", "6 3 3 3", "5 2 2 2 4"]) {
    await field(exercise, "Next position").fill(answer);
    await page.keyboard.press("Enter");
    expect(await printed()).toBe(written);
  }
  await expect(exercise.getByRole("status")).toContainText("Right at the first try: 2 of 3.");
  await expect(example).toHaveJSProperty("round", 2);
});

test("a transcript shows its latest line, and moves no button", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await openHost(page, SCRIPT + tag('transcript="plain"'));
  const before = await control(page, "Step").boundingBox();
  await control(page, "Step").press("End");
  await expect(game(page).locator("pre")).toHaveText(
    /^19 4 8 9 5\n.*\nGame over after 39 rounds.$/s,
  );
  const [box, text] = await Promise.all(
    [".transcript", "pre"].map((it) => game(page).locator(it).boundingBox()),
  );
  expect(text.y + text.height).toBeCloseTo(box.y + box.height, 0);
  expect(await control(page, "Step").boundingBox()).toEqual(before);
});

test("a link keeps its until", async ({ page }) => {
  await openPage(page, "#piles=45&until=2");
  await control(page, "Step").press("End");
  expect((await state(page)).round).toBe(2);
  await expect(page).toHaveURL(/round=2&until=2$/);
  await expect(game(page).getByText("2 / 2")).toBeVisible();
});

test("a link and a frame can open at the end", async ({ page }) => {
  for (const file of ["index.html", "embed.html"]) {
    await page.goto(`${fileUrl(file)}#piles=7,2,1&round=end`);
    await expect(game(page)).toHaveJSProperty("round", 3);
  }
});

for (const from of ["index.html", "lesson.html", "pkg/bulgarian-solitaire.html"]) {
  test(`the lab sheet from ${from} works alone, with another example`, async ({ page }) => {
    await page.goto(fileUrl(from));
    await control(page, "Step").waitFor();
    const link = page.getByRole("link", { name: "Download the lab sheet" });
    const [file] = await Promise.all([page.waitForEvent("download"), link.click()]);
    const text = readFileSync(await file.path(), "utf8");
    expect(text === built(file.suggestedFilename())).toBe(true);
    expect(text.indexOf("<script")).toBeGreaterThan(text.indexOf("</main>"));

    const copy = test.info().outputPath("lab.html");
    writeFileSync(copy, text.replace('piles="7 2 1"', 'piles="20 5 1 9 10"'));
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(copy).href);
    await expect(games(page).nth(1).locator("pre").first()).toContainText("Rounds: 39");
    await expect(page.locator("#verdict").first()).toContainText("while looping forwards");
    await expect(link).toHaveCount(0);
    expect(requests).toHaveLength(1);
  });
}
