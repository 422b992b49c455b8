/** What hosts do to a script. */
import { escaped } from "../../www/js/markup.js";
import { built, button, expect, game, openPanel, state, test, typePiles } from "./helpers.js";
import { OTHER_SITE, openHost, SCRIPT, SITE, serveHost, tag } from "./host.js";

const STRICT =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src data:; " +
  "worker-src 'self'; require-trusted-types-for 'script'";

async function expectStepWorks(scope) {
  await button(scope, "Step").click();
  await expect(game(scope).locator("svg")).toHaveText("194895new");
}

test("the script is all that is requested", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  await openHost(page, SCRIPT + tag());
  await expectStepWorks(page);
  expect(requests).toEqual(["/", "/pkg/bulgarian-solitaire.js"]);
});

test("it runs inline, beside RequireJS, and twice", async ({ page }) => {
  const amd = "<script>window.define = Object.assign(() => {}, { amd: {} })</script>";
  const inline = `<script>${built("bulgarian-solitaire.js")}</script>`;
  await openHost(page, amd + inline + inline + tag());
  await expectStepWorks(page);
});

test("it is ASCII, so a windows-1252 page cannot garble it", async ({ page }) => {
  expect(built("bulgarian-solitaire.js")).toMatch(/^[\n\t -~]*$/);
  await openHost(page, `<meta charset="windows-1252">${SCRIPT}${tag()}`);
  await expectStepWorks(page);
});

test("where wasm is forbidden, the fallback stays and the cure is named", async ({ page }) => {
  await openHost(page, SCRIPT + tag(), { "content-security-policy": "script-src 'self'" });
  await expect(page.getByText("Five piles.")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("'wasm-unsafe-eval'");
});

for (const path of ["/", "/index.html", "/embed.html#piles=20,5,1,9,10"]) {
  test(`${path} breaks no rule of a strict policy`, async ({ page }) => {
    await page.addInitScript(() => {
      window.violations = [];
      addEventListener("securitypolicyviolation", (event) =>
        window.violations.push(event.violatedDirective),
      );
    });
    await serveHost(page, SCRIPT + tag(), { "content-security-policy": STRICT });
    await page.goto(SITE + path);
    await expectStepWorks(page);
    await expect(button(page, "Step")).toHaveCSS("background-color", "rgb(176, 63, 28)");
    expect(await page.evaluate(() => window.violations)).toEqual([]);
  });
}

test("the one-file page works in a sandboxed srcdoc frame", async ({ page }) => {
  const srcdoc = escaped(built("bulgarian-solitaire.html"));
  await openHost(
    page,
    `<meta charset="utf-8"><iframe sandbox="allow-scripts" width="900" height="700" srcdoc="${srcdoc}"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await expectStepWorks(frame);
  await frame.getByRole("textbox", { name: "Piles" }).fill("3 3");
  await page.keyboard.press("Enter");
  expect((await state(frame)).piles).toEqual([3, 3]);
  await openPanel(frame, "Embed");
  await button(frame, "Download the script").click();
  await expect(frame.locator("#download-text")).toHaveValue(built("bulgarian-solitaire.js"));
});

test("in a frame from another site, Copy selects the text", async ({ page }) => {
  await openHost(page, `<iframe width="900" height="700" src="${OTHER_SITE}/index.html"></iframe>`);
  const frame = page.frameLocator("iframe");
  await frame.locator("#copy-transcript").click();
  const box = frame.getByLabel("The transcript as text");
  await expect(box).toBeFocused();
  expect(await box.evaluate((text) => text.value.slice(0, text.selectionEnd))).toBe(
    "Start: [20, 5, 1, 9, 10]\n",
  );
});

test("the element leaves the address alone", async ({ page }) => {
  await openHost(page, SCRIPT + tag());
  await typePiles(page, "3 3");
  await button(page, "Step").click();
  expect(page.url()).toBe(`${SITE}/`);
});
