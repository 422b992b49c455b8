/** What hosts do to a script. */
import { buildSync } from "esbuild";
import { inProject } from "../../tools/shell.js";
import { escaped } from "../../www/js/web/markup.js";
import {
  built,
  button,
  control,
  drawnPiles,
  expect,
  game,
  openPanel,
  state,
  test,
  typePiles,
} from "./helpers.js";
import { OTHER_SITE, openHost, SCRIPT, SITE, STRICT_POLICY, serveHost, tag } from "./host.js";

async function expectStepWorks(scope) {
  await control(scope, "Step").click();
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

test("where there is no wasm at all, no policy is blamed", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await openHost(page, SCRIPT + tag());
  await expect(page.getByText("Five piles.")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveText(/switched off in this browser\.$/);
});

test("wasm starts asynchronously, as older Chromium demands, and no colour is mixed with the text's", async ({
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ["Module", "Instance"]) {
      WebAssembly[name] = new Proxy(WebAssembly[name], { construct: () => undefined });
    }
  });
  await openHost(page, SCRIPT + tag());
  await expectStepWorks(page);
  // That crashes Safari 16.4.
  expect(built("bulgarian-solitaire.js")).not.toMatch(/color-mix\([^;}]*currentcolor/i);
});

test("under React 19, round may come before piles, and props stay live", async ({ page }) => {
  const contents = `import { createElement } from "react";
    import { createRoot } from "react-dom/client";
    const root = createRoot(document.querySelector("main"));
    window.render = (props) => root.render(createElement("bulgarian-solitaire", props));
    render({ round: 1, piles: [7, 3], controls: "basic", sorted: true });`;
  const app = buildSync({
    stdin: { contents, resolveDir: inProject() },
    bundle: true,
    minify: true,
    write: false,
  });
  await openHost(page, `${SCRIPT}<main></main><script>${app.outputFiles[0].text}</script>`);
  await expect.poll(() => drawnPiles(page)).toEqual([2, 2, 6]);
  await page.evaluate(() => window.render({ piles: "5 3", round: 2, controls: "steps" }));
  expect(await state(page)).toEqual({ piles: [3, 1, 1, 3], round: 2, over: true });
  await expect(page.getByRole("button")).toHaveText(["Back", "Step"]);
});

test("the page loads no panel's script until that opens, even under a strict policy", async ({
  page,
}) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(...(request.url().match(/\w+(?=\.js$)/) ?? [])));
  await serveHost(page, "", { "content-security-policy": STRICT_POLICY });
  await page.goto(`${SITE}/index.html`);
  await expectStepWorks(page);
  expect(scripts.sort()).toEqual(["failure", "page", "solitaire", "why"]);
  await openPanel(page, "Figures");
  await expect(page.locator("#figure-preview")).toBeVisible();
  expect(scripts.slice(4)).toEqual(["figures"]);
});

for (const path of ["/", "/index.html", "/embed.html#piles=20,5,1,9,10"]) {
  test(`${path} breaks no rule of a strict policy`, async ({ page }) => {
    await page.addInitScript(() => {
      window.violations = [];
      addEventListener("securitypolicyviolation", (event) =>
        window.violations.push(event.violatedDirective),
      );
    });
    await serveHost(page, SCRIPT + tag(), { "content-security-policy": STRICT_POLICY });
    await page.goto(SITE + path);
    await expectStepWorks(page);
    await expect(control(page, "Step")).toHaveCSS("background-color", "rgb(176, 63, 28)");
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
  await typePiles(frame, "3 3");
  expect((await state(frame)).piles).toEqual([3, 3]);
  await openPanel(frame, "Embed");
  await button(frame, "Download the script").click();
  await expect(frame.getByLabel("The file as text")).toHaveValue(built("bulgarian-solitaire.js"));
});

test("in a frame from another site, Copy selects the text", async ({ page, errors }) => {
  errors.expected = /Clipboard API has been blocked/;
  await openHost(page, `<iframe width="900" height="700" src="${OTHER_SITE}/index.html"></iframe>`);
  const frame = page.frameLocator("iframe");
  await openPanel(frame, "Transcript");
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
  await control(page, "Step").click();
  expect(page.url()).toBe(`${SITE}/`);
});
