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
    expect(log).toContain("(1 page");
    expect(log).not.toMatch(/Overfull|Missing character/);
  });
}
