import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { openPage, openPanel } from "../browser/helpers.js";
import { folderWith } from "./notes.js";

const ARTICLE =
  "\\documentclass{article}\\usepackage{tikz}\\begin{document}\nText.\n\n\\input{figure}\n\\end{document}\n";

for (const [link, kind, lang] of [
  ["round=0", "strip", "en"],
  ["view=diagram", "strip", "de"],
  ["view=diagram&round=3", "position", "fr"],
  ["view=lengths", "position", "es"],
  ["piles=7,3&view=map", "position", "zh"],
]) {
  test(`TikZ fits a plain article: ${link}, ${kind}, ${lang}`, async ({ page }) => {
    await openPage(page, `#${link}`);
    for (const name of ["Embed", "Figures"]) await openPanel(page, name);
    await page.getByLabel("Language").selectOption(lang);
    await page.locator("#figure-kind").selectOption(kind);
    await page.getByLabel("File type").selectOption("TikZ");
    const text = page.locator("#figure-text");
    await expect(text).toHaveValue(/tikzpicture/);
    const cwd = folderWith(`latex-${lang}`, {
      "notes.tex": ARTICLE,
      "figure.tex": await text.inputValue(),
    });
    const log = execFileSync("pdflatex", ["-halt-on-error", "notes.tex"], {
      cwd,
      encoding: "utf8",
    });
    expect(log).toMatch(link === "view=diagram" ? /\(\d pages/ : /\(1 page/);
    expect(log).not.toMatch(/Overfull|Missing character/);
  });
}

test("a strip of 40 rounds goes over several pages", async ({ page }) => {
  await openPage(page, "#open=figures");
  await page.locator("#figure-kind").selectOption("strip");
  await page.getByLabel("Length", { exact: true }).fill("40");
  await page.getByLabel("File type").selectOption("TikZ");
  const figure = await page.locator("#figure-text").inputValue();
  const cwd = folderWith("latex-long", { "notes.tex": ARTICLE, "figure.tex": figure });
  const log = execFileSync("pdflatex", ["-halt-on-error", "notes.tex"], { cwd, encoding: "utf8" });
  expect(log).toMatch(/\([5-9] pages/);
  expect(log).not.toContain("Overfull");
});
