/** "Check my program". */
import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { inProject } from "../../tools/shell.js";
import {
  accessibilityViolations,
  built,
  button,
  control,
  expect,
  field,
  fileUrl,
  openPage,
  openPanel,
  state,
  test,
} from "./helpers.js";
import { openHost, SITE, STRICT_POLICY, serveHost } from "./host.js";

const sample = (name) => readFileSync(inProject("tests", "cases", "outputs", name), "utf8");
const paste = (page, text) => page.getByLabel("Paste everything").fill(text);

async function choose(page, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Choose files").click(),
  ]);
  await chooser.setFiles(files);
}

async function openInPage(page) {
  await openPage(page);
  await openPanel(page, "Check my program");
  return page.locator("#verdict");
}

/** Opens the checker by itself, which is quicker than the whole page. */
async function openChecker(page) {
  await page.goto(fileUrl("check.html"));
  await button(page, "Choose files").waitFor();
  return page.locator("#verdict");
}

test("every sample gets its verdict, and nothing is sent anywhere", async ({ page }) => {
  const verdict = await openChecker(page);
  await expect(button(page, "Check the output")).toBeEnabled();
  await page.getByLabel("Cards it should deal").fill("");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  for (const expected of JSON.parse(sample("expected.json"))) {
    await paste(page, sample(expected.file));
    await page.getByLabel("Start it was given").fill(expected.flags?.[1] ?? "");
    await button(page, "Check the output").click();
    await expect(verdict).toContainText(
      expected.line ? `Line ${expected.line}:` : /program|rounds/,
    );
    await expect(verdict).toHaveAttribute("data-verdict", expected.verdict);
  }
  expect(requests).toEqual([]);
});

test("a fault is marked at its line, and goes on the board only when asked", async ({ page }) => {
  const verdict = await openInPage(page);
  await paste(page, `<b>Hello</b>\n${sample("skips-a-pile.txt")}`);
  await expect(verdict).toContainText("an emptied pile stays");
  await expect(page.locator(".lines li").first()).toHaveText("1 passed over <b>Hello</b>");
  await expect(page.locator("[data-role=fault]")).toHaveText(/^4 fault 2: \[28, -1/);
  expect((await state(page)).piles).toEqual([20, 5, 1, 9, 10]);
  expect(await accessibilityViolations(page)).toEqual([]);
  await button(page, "Watch it on the board").click();
  await expect(control(page, "Step")).toBeInViewport();
  expect((await state(page)).piles).toEqual([29, 12, 4]);
});

/** A game whose total is right if its first line is round 1, and one too high if that is the deal. */
const FIRST_LIST = "[2, 2, 2, 4, 5, 6, 7, 8, 9]";
const OPEN_BEGINNING =
  "2 2 2 4 5 6 7 8 9\n1 1 1 3 4 5 6 7 8 9\n2 3 4 5 6 7 8 10\n1 2 3 4 5 6 7 9 8\n4 rounds";

test("one press says what the first list is, and holds for that output alone", async ({ page }) => {
  const verdict = await openChecker(page);
  const start = page.getByLabel("Start it was given");
  await paste(page, OPEN_BEGINNING);
  await expect(verdict).toContainText("Every round is right. Your total is right if line 1 is");
  expect(await accessibilityViolations(page)).toEqual([]);
  await button(page, `${FIRST_LIST} is my deal`).press("Enter");
  await expect(verdict).toContainText("the total is 4, but this game takes 3 rounds");
  await expect(start).toHaveValue("");
  await expect(button(page, "Check the output")).toBeFocused();
  await button(page, "Take that back").click();
  await expect(verdict).toContainText(`Line 1 has ${FIRST_LIST}.`);
  await button(page, `${FIRST_LIST} is my deal`).click();

  await paste(page, `${OPEN_BEGINNING}\n\n${OPEN_BEGINNING}`);
  await button(page, `${FIRST_LIST} is round 1`).click();
  await expect(verdict).toContainText("right in this game of 4 rounds, and so is its total");

  await choose(page, {
    name: "a.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(sample("lab.txt")),
  });
  await expect(verdict).toContainText("a.txt: Right");
});

test("on a phone, the question quotes the list under a command line, and its answers are in view", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const verdict = await openChecker(page);
  await paste(page, `$ python game.py\n${OPEN_BEGINNING}`);
  await button(page, "Check the output").click();
  await expect(verdict).toBeInViewport({ ratio: 1 });
  for (const answer of ["my deal", "round 1"]) {
    await expect(button(page, `${FIRST_LIST} is ${answer}`)).toBeInViewport({ ratio: 1 });
  }
});

test("a class's table says that a program crashed, and Marking says what it needs", async ({
  page,
}) => {
  await openChecker(page);
  const buffer = Buffer.from("Start: [20, 25]\n1: [19, 24, 2]\nIndexError: pop from empty list\n");
  await choose(
    page,
    ["a.txt", "b.txt"].map((name) => ({ name, mimeType: "text/plain", buffer })),
  );
  await expect(page.getByRole("row", { name: "a.txt" })).toContainText(
    "It crashed there: see line 3.",
  );
  await openPage(page);
  await expect(page.locator("#marking")).toContainText("needs a Java Development Kit or Python 3");
});

test("after a crash, the crash is marked and not the last right round", async ({ page }) => {
  await openChecker(page);
  await paste(page, readFileSync(inProject("tests/cases/missed/iterator-crash.txt"), "utf8"));
  await expect(page.locator("[data-role=crash]")).toHaveText(/^3 crash /);
  await expect(page.locator("[data-role=fault]")).toHaveCount(0);
  await expect(page.locator("[data-role=position]")).toHaveCount(2);
});

test("a UTF-16 file is read, against the deck in the field", async ({ page }) => {
  const verdict = await openInPage(page);
  const buffer = Buffer.from(`\ufeff${sample("lab.txt")}`, "utf16le");
  await choose(page, { name: "out.txt", mimeType: "text/plain", buffer });
  await expect(verdict).toContainText("Your program is right");
  await expect(page.getByLabel("Cards it should deal")).toHaveValue("45");
  await page.getByLabel("Cards it should deal").fill("55");
  await expect(verdict).toContainText("the deal has 45 cards, but it should have 55");
  await page.getByLabel("Cards it should deal").fill("4.5");
  await expect(page.getByRole("alert")).toContainText('"4.5" is not a whole number');
  await expect(verdict).toBeEmpty();
});

test("a wrong round is drawn, with its difference marked and its piles as printed", async ({
  page,
}) => {
  await openChecker(page);
  await paste(page, sample("skips-a-pile.txt"));
  const pictures = page.locator("#fault-picture svg");
  await expect(pictures).toHaveText(["290124Before", "281133Expected", "28-11134Printed"]);
  await expect(pictures.nth(1).locator(".differs")).toHaveText(["3"]);
  await expect(pictures.nth(2).locator(".differs")).toHaveText(["-1", "4"]);
});

test("the total is marked as read", async ({ page }) => {
  await openChecker(page);
  await paste(page, sample("lab.txt"));
  await expect(page.locator("[data-role=total]")).toContainText("Rounds:");
});

test("a file that has changed is checked anew, or asked for again", async ({ page }) => {
  const verdict = await openChecker(page);
  const file = test.info().outputPath("out.txt");
  writeFileSync(file, sample("stuck.txt"));
  await choose(page, file);
  await expect(verdict).toHaveAttribute("data-verdict", "wrong");
  writeFileSync(file, sample("lab.txt"));
  utimesSync(file, 1e9, 1e9);
  await button(page, "Check the output").click();
  await expect(verdict).toContainText("Choose it again");
  await choose(page, file);
  await expect(verdict).toHaveAttribute("data-verdict", "correct");
});

test("a class gets a table that opens each verdict, a strict switch and a CSV", async ({
  page,
}) => {
  const verdict = await openChecker(page);
  const files = { "=a.txt": "stuck.txt", "<b>.txt": "gap.txt", "c.txt": "lab.txt" };
  await choose(
    page,
    Object.entries(files).map(([name, from]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(sample(from)),
    })),
  );
  await expect(page.getByText(/^3 files:/)).toHaveText("3 files: 2 correct, 1 wrong, 0 unreadable");
  await page.getByLabel("Strict").check();
  await expect(page.getByText(/^3 files:/)).toHaveText("3 files: 1 correct, 1 wrong, 1 unreadable");
  await button(page, "<b>.txt").click();
  await expect(verdict).toContainText("<b>.txt: Cannot tell");
  expect(await accessibilityViolations(page)).toEqual([]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the CSV").click(),
  ]);
  const csv = readFileSync(await download.path(), "utf8");
  expect(csv).toMatch(/^\ufefffile,verdict,fault,line,rounds_checked,deals,message\n/);
  expect(csv).toContain('\n"\'=a.txt",wrong,round,2,0,1,');
});

test("a huge paste is judged, and kept out of the box", async ({ page }) => {
  const verdict = await openChecker(page);
  await page.getByLabel("Paste everything").click();
  await page.getByLabel("Paste everything").evaluate((box, game) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", game + "[1, 2, 3, 4, 5, 6, 7, 8, 9]\n".repeat(280_000));
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, sample("zeros-shown.txt"));
  await expect(verdict).toContainText("the game was over after 16 rounds", { timeout: 30_000 });
  await expect(page.getByLabel("Paste everything")).toHaveValue("");
  await expect(page.getByText("7.8 MB")).toBeVisible();
});

const SCRIPT = '<script src="/pkg/bulgarian-solitaire-check.js"></script>';
const tag = (attributes = "") =>
  `<bulgarian-solitaire-check ${attributes}>No checker.</bulgarian-solitaire-check>`;
const checker = (page) => page.locator("bulgarian-solitaire-check");
const endless = (lines) =>
  sample("zeros-shown.txt") + "[1, 2, 3, 4, 5, 6, 7, 8, 9]\n".repeat(lines);
const recordVerdicts = (page) =>
  page.addInitScript(() => {
    window.verdicts = [];
    addEventListener("verdict", ({ detail }) => window.verdicts.push(detail));
  });

test("on a phone, the table shows a long name's verdict, the cause and a fixed deal", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openChecker(page);
  const files = [
    ["a".repeat(80), sample("stuck.txt")],
    ["b", `=== run ===\n${sample("lab.txt")}`.repeat(10)],
  ];
  await choose(
    page,
    files.map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
  );
  const rows = checker(page).locator("tbody tr");
  await expect(rows).toHaveText([
    /wrong1.*nothing changes/,
    /correct1.*All 10 runs had the same deal/,
  ]);
  await rows.first().scrollIntoViewIfNeeded();
  await expect(rows.getByText("wrong", { exact: true })).toBeInViewport({ ratio: 1 });
});

test("the tag shows a prepared mistake, sends its verdict, and follows its attributes", async ({
  page,
}) => {
  await recordVerdicts(page);
  await openHost(
    page,
    `<body style="background:#111;color:#eee">${SCRIPT + SCRIPT + tag(`output="${sample("skips-a-pile.txt")}"`)}`,
  );
  await expect(page.locator(".dark #fault-picture svg")).toHaveCount(3);
  await expect(page.getByRole("button")).toHaveCount(0);
  const message = expect.stringContaining("an emptied pile stays");
  expect(await page.evaluate(() => window.verdicts)).toEqual([
    { verdict: "wrong", fault: "round", line: 3, message, rounds_checked: 1, deals: 1 },
  ]);
  await checker(page).evaluate((it, text) => it.setAttribute("output", text), sample("gap.txt"));
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "correct");
  await checker(page).evaluate((it) => it.setAttribute("strict", ""));
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "unreadable");
  await checker(page).evaluate((it) => it.setAttribute("cards", "ten"));
  await expect(page.getByRole("alert")).toContainText('"ten" is not a whole number');
});

test("the tag judges a long output where workers are forbidden, and keeps its keys", async ({
  page,
  errors,
}) => {
  errors.expected = /TrustedScriptURL/;
  expect(built("bulgarian-solitaire-check.js")).toMatch(/^[\n\t -~]*$/);
  await openHost(page, SCRIPT + tag(), { "content-security-policy": STRICT_POLICY });
  await page.evaluate(() => {
    window.keys = [];
    for (const type of ["keydown", "keyup"])
      addEventListener(type, ({ key }) => window.keys.push(key));
  });
  for (const key of ["s", "/", "ArrowRight", "PageDown"]) await field(page, /^Paste/).press(key);
  expect(await page.evaluate(() => window.keys)).toEqual(["PageDown", "PageDown"]);
  await choose(page, { name: "long", mimeType: "text/plain", buffer: Buffer.from(endless(9000)) });
  await expect(page.locator("#verdict")).toContainText("the game was over after 16 rounds");
  await expect(button(page, "Check the output")).toHaveCSS("color", "rgb(176, 63, 28)");
});

test("where wasm is forbidden, the tag keeps its content and says why", async ({ page }) => {
  await openHost(page, SCRIPT + tag(), { "content-security-policy": "script-src 'self'" });
  await expect(page.getByText("No checker.")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("'wasm-unsafe-eval'");
});

test("the tag has a width of its own in a table cell", async ({ page }) => {
  await openHost(page, `${SCRIPT}<table><td>${tag()}</table>`);
  expect((await field(page, /^Paste/).boundingBox()).width).toBeGreaterThan(600);
});

test("a new text stops the worker that judges the old one", async ({ page }) => {
  await recordVerdicts(page);
  await openHost(page, SCRIPT + tag());
  const started = page.waitForEvent("worker");
  await choose(page, {
    name: "long",
    mimeType: "text/plain",
    buffer: Buffer.from(endless(280_000)),
  });
  await started;
  await paste(page, sample("lab.txt"));
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "correct");
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await page.evaluate(() => window.verdicts.map((it) => it.verdict))).toEqual(["correct"]);
});

test("check.html takes its settings from its address, in a folder too", async ({ page }) => {
  await page.goto(`${fileUrl("check.html")}?cards=10#strict`);
  await expect(page.getByLabel("Cards it should deal")).toHaveValue("10");
  await expect(page.getByLabel("Strict")).toBeChecked();
  expect(await accessibilityViolations(page)).toEqual([]);
});

test("a start is given by the frame's address or in its field, and a bad one is named", async ({
  page,
}) => {
  await page.goto(`${fileUrl("check.html")}#start=2,3,4,5,6,7,8,10`);
  await page.locator("textarea").fill("1 2 3 4 5 6 7 9 8\nGame over after 1 rounds.");
  const verdict = page.locator("#verdict");
  await expect(verdict).toHaveAttribute("data-verdict", "correct");
  const start = page.getByLabel("Start it was given");
  await start.fill("20 5 1 9 10");
  await expect(verdict).not.toHaveAttribute("data-verdict", "correct");
  await start.fill("20 x");
  await expect(page.getByRole("alert")).toContainText('"x"');
});

test("a link opens a panel and goes to it, or says that there is none", async ({ page }) => {
  for (const name of ["check", "figures", "why", "embed", "transcript"]) {
    await page.goto("about:blank");
    await openPage(page, `#cards=10&open=${name}`);
    await expect(page.locator(`#${name}[open] > summary`)).toBeInViewport();
  }
  await openPage(page, "#open=chekc");
  await expect(page.getByRole("alert")).toContainText('"chekc" is not one of why, transcript');
});

test("Embed's tag, frame and link for the checker all work", async ({ page }) => {
  await serveHost(page, "");
  await page.goto(`${SITE}/index.html#open=embed`);
  await expect(field(page, "The checker's link")).toHaveValue(`${SITE}/index.html#open=check`);
  const [pasted, frame] = await Promise.all(
    ["tag", "frame"].map((name) => field(page, `The checker's ${name}`).inputValue()),
  );
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the checker's script").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toBe(built(download.suggestedFilename()));
  const listener = "<script>onmessage = ({ data }) => (document.title = data.height)</script>";
  await openHost(page, listener + pasted.replace('src="', 'src="pkg/') + frame);
  for (const scope of [page, page.frameLocator("iframe")]) {
    await expect(scope.getByLabel("Cards it should deal")).toHaveValue("45");
  }
  await expect(page).toHaveTitle(/^\d{3}$/);
});

test("on a phone, the verdict comes into view when it is asked for, and not while typing", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 400 });
  await page.goto(fileUrl("check.html"));
  await page.getByLabel("Paste everything").fill("Start: [20, 5, 1, 9, 10]\n1: [19, 4, 9, 9, 5]");
  await expect(page.locator("#verdict")).toContainText("Not right yet");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await button(page, "Check the output").click();
  await expect(page.getByText("Not right yet")).toBeInViewport({ ratio: 1 });

  await page.evaluate(() => scrollTo(0, 0));
  const files = ["a.txt", "b.txt"].map((name) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from("?"),
  }));
  await page.locator("[type=file]").setInputFiles(files);
  const tally = page.locator("[aria-live]", { hasText: "2 files: 0 correct" });
  await expect(tally).toBeInViewport({ ratio: 1 });
});

test("the Marking panel starts each file of a release, and leads to the checker", async ({
  page,
}) => {
  await openPage(page, "#open=marking");
  const steps = page.locator("#marking pre");
  for (const name of ["linux-x86_64", "macos-arm64"]) {
    await expect(steps).toContainText(`chmod +x bulgarian-solitaire-${name}`);
    await expect(steps).toContainText(`./bulgarian-solitaire-${name} mark`);
  }
  await button(page, "Go to the checker").click();
  await expect(button(page, "Choose files")).toBeInViewport();
});
