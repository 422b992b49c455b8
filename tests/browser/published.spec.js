/** The folder that is published, served under a path as GitHub Pages does. */
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { serve } from "../../tools/serve.js";
import { inProject } from "../../tools/shell.js";
import { button, control, expect, field, openPanel, state, test } from "./helpers.js";

test("the published site plays, opens every panel, and serves notes on another origin", async ({
  page,
}) => {
  const [siteFolder, notesFolder] = ["site", "notes"].map((name) => test.info().outputPath(name));
  for (const folder of [siteFolder, notesFolder]) mkdirSync(folder);
  const [site, notes] = [await serve(siteFolder), await serve(notesFolder)];
  const address = `${site.url}game/`;
  const publish = [
    inProject("tools", "publish.js"),
    `${siteFolder}/game`,
    address,
    "https://example.com/a/b",
  ];
  execFileSync(process.execPath, publish);
  const missing = [];
  page.on("response", (response) => response.status() >= 400 && missing.push(response.url()));

  await page.goto(address);
  await control(page, "Deal").click();
  const { piles } = await state(page);
  await control(page, "Step").click();
  const afterOneRound = await state(page);
  expect(afterOneRound.piles.at(-1)).toBe(piles.length);

  for (const [panel, content] of [
    ["Transcript", page.locator("#lines").getByText("Start:")],
    ["Check my program", button(page, "Check the output")],
    ["Embed", page.locator("#embed-preview svg")],
    ["Figures", page.locator("#figure-preview img")],
    ["Marking", page.getByRole("link", { name: "the latest release" })],
  ]) {
    await openPanel(page, panel);
    await expect(content).toBeVisible();
  }
  await page.getByRole("figure").first().scrollIntoViewIfNeeded();
  await expect(page.getByRole("figure").first()).toContainText("Start.");

  const [script] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the script").click(),
  ]);
  await script.saveAs(`${notesFolder}/${script.suggestedFilename()}`);
  const snippets = await Promise.all(
    ["Tag", "Frame"].map((name) => field(page, name).inputValue()),
  );
  writeFileSync(
    `${notesFolder}/index.html`,
    `<!doctype html><link rel="icon" href="data:,">${snippets.join("")}`,
  );
  await page.goto(notes.url);
  for (const scope of [page, page.frameLocator("iframe")]) {
    await control(scope, "Step").click();
    expect(await state(scope)).toEqual(afterOneRound);
  }
  expect(missing).toEqual([]);
  await Promise.all([site.close(), notes.close()]);
});
