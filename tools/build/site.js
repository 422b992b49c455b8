/** Writing `www/pkg`. */
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { catalogueScript, scriptName } from "../../www/js/language/script.js";
import { LAB_SHEET_NAME, labSheet, oneFilePage } from "../../www/js/page/saving/files.js";
import { inProject, stop } from "../shell.js";
import { lessonTemplate, pageTemplate } from "./html.js";
import { translations } from "./languages.js";
import { previewPicture } from "./preview.js";
import { bundle } from "./scripts.js";
import { frameStyles, pageStyles } from "./styles.js";

/** What a visitor's browser asks for when it opens the page. */
const FIRST_LOAD = [
  "index.html",
  "js/page/load-failure.js",
  "pkg/page.css",
  "pkg/page.js",
  "pkg/on-demand/why.js",
  "pkg/bulgarian-solitaire.js",
];

/**
 * Writes a file of `www/pkg`, and returns its content.
 * @template {string | Uint8Array} Content
 * @param {string} name
 * @param {Content} content
 */
function write(name, content) {
  writeFileSync(inProject("www", "pkg", name), content);
  return content;
}

/**
 * Lets a later script import something that was built, as `#built/NAME.json`.
 * @param {string} name
 * @param {unknown} value
 */
function keepForImport(name, value) {
  mkdirSync(inProject(".build", "built"), { recursive: true });
  writeFileSync(inProject(".build", "built", `${name}.json`), JSON.stringify(value));
}

/**
 * Stops the build if some files weigh more than they may, each gzipped as a server would.
 * @param {string} name
 * @param {string[]} files in `www`
 * @param {number} budget
 */
function checkWeight(name, files, budget) {
  const bytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(inProject("www", file))).length,
    0,
  );
  const [weight, limit] = [bytes, budget].map((number) => number.toLocaleString("en"));
  console.error(`${name}: ${weight} bytes gzipped (budget ${limit})`);
  if (bytes > budget) stop(`${name} is over its budget.`);
}

/** Writes the scripts of the two tags and of the page's panels, and returns them. */
async function buildTagsAndPanels() {
  const element = write("bulgarian-solitaire.js", await bundle("element/index.js"));
  let catalogues = "";
  for (const [lang, catalogue] of await translations()) {
    const addition = catalogueScript(lang, catalogue);
    write(scriptName(lang), addition + element);
    catalogues += addition;
  }
  keepForImport("worker", await bundle("checker/worker.js"));
  const checker = await bundle("checker/index.js", { conditions: ["check"] });
  return {
    element,
    checker: write("bulgarian-solitaire-check.js", checker),
    why: write("on-demand/why.js", await bundle("page/why/index.js")),
    embed: write("on-demand/embed.js", await bundle("page/embed/index.js")),
    figures: write("on-demand/figures.js", await bundle("page/figures/index.js")),
    languages: write("on-demand/languages.js", catalogues + (await bundle("page/languages.js"))),
  };
}

/**
 * Writes the two pages that are one file each, and the script from which the page offers them.
 * @param {Record<string, string>} scripts
 * @param {{ page: string, frame: string }} styles
 */
async function buildDownloads(scripts, styles) {
  const lesson = lessonTemplate();
  keepForImport("lesson", lesson);
  const start = await bundle("page/one-file.js");
  const parts = { page: pageTemplate(styles), lesson, scripts: { start, ...scripts } };
  // The minifiers escape these, which would otherwise end a script early or hide its end.
  if (Object.values(parts.scripts).some((script) => /<!--|<\/script/i.test(script))) {
    stop("A script contains text that is not allowed inside HTML.");
  }
  write("bulgarian-solitaire.html", oneFilePage(parts));
  write(LAB_SHEET_NAME, labSheet(parts));
  keepForImport("parts", parts);
  write("on-demand/downloads.js", await bundle("page/downloads.js"));
}

/** Writes every built file. The wasm must be built already. */
export async function buildSite() {
  rmSync(inProject("www", "pkg"), { recursive: true, force: true });
  mkdirSync(inProject("www", "pkg", "on-demand"), { recursive: true });
  const styles = {
    page: write("page.css", await pageStyles()),
    frame: write("frame.css", await frameStyles()),
  };
  await buildDownloads(await buildTagsAndPanels(), styles);
  write("page.js", await bundle("page/index.js"));
  write("lesson.js", await bundle("page/saving/lesson.js"));
  write("embed.js", await bundle("frame/index.js"));
  write("check.js", await bundle("frame/checker.js"));
  write(
    "solitaire.js",
    await bundle("library/index.js", { format: "esm", conditions: ["library"] }),
  );
  write("preview.png", await previewPicture());
  for (const name of ["solitaire.d.ts", "bulgarian-solitaire.d.ts"]) {
    copyFileSync(inProject("types", name), inProject("www", "pkg", name));
  }
  checkWeight("The element's script", ["pkg/bulgarian-solitaire.js"], 77_000);
  checkWeight("The checker's script", ["pkg/bulgarian-solitaire-check.js"], 140_000);
  checkWeight("The page's first load", FIRST_LOAD, 97_000);
}
