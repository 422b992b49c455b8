/** Writing `www/pkg`. */
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { catalogueScript, scriptName } from "../../www/js/language/script.js";
import { LAB_SHEET_NAME, labSheetOf } from "../../www/js/page/saving/lab-sheet.js";
import { inProject, stop } from "../shell.js";
import { translations } from "./languages.js";
import { lessonProse } from "./lesson.js";
import { DEFAULT_LINK, oneFilePage } from "./one-file.js";
import { previewPicture } from "./preview.js";
import { bundle } from "./scripts.js";

/** What a visitor's browser asks for when it opens the page. */
const FIRST_LOAD = [
  "index.html",
  "page.css",
  "essay.css",
  "panels.css",
  "js/page/load-failure.js",
  "pkg/page.js",
  "pkg/on-demand/why.js",
  "pkg/bulgarian-solitaire.js",
];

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

/** Bundles and writes every built file. The wasm must be built already. */
export async function buildSite() {
  const element = await bundle("element/index.js");
  const additions = (await translations()).map(([lang, catalogue]) => [
    lang,
    catalogueScript(lang, catalogue),
  ]);
  const checker = await bundle("checker/index.js", {
    conditions: ["check"],
    define: { CHECK_WORKER: JSON.stringify(await bundle("checker/worker.js")) },
  });
  const panels = {
    why: await bundle("page/why/index.js"),
    embed: await bundle("page/embed/index.js"),
    figures: await bundle("page/figures/index.js"),
    languages:
      additions.map(([, addition]) => addition).join("") + (await bundle("page/languages.js")),
  };
  const lesson = lessonProse();
  const starter = await bundle("page/one-file.js", { define: { LESSON: JSON.stringify(lesson) } });
  const oneFile = await oneFilePage(starter, {
    element,
    checker,
    ...panels,
  });
  const onDemand = {
    ...panels,
    downloads: await bundle("page/downloads.js", {
      define: { BUILT_FILES: JSON.stringify({ script: element, checker, lesson, page: oneFile }) },
    }),
  };
  const files = [
    ["bulgarian-solitaire.js", element],
    ...additions.map(([lang, addition]) => [scriptName(lang), addition + element]),
    ["bulgarian-solitaire-check.js", checker],
    ["bulgarian-solitaire.html", oneFile.before + DEFAULT_LINK + oneFile.after],
    [LAB_SHEET_NAME, labSheetOf(lesson, [element, checker])],
    ["lesson.js", await bundle("page/saving/lesson.js")],
    ["solitaire.js", await bundle("library/index.js", { format: "esm", conditions: ["library"] })],
    ["embed.js", await bundle("frame/index.js")],
    ["check.js", await bundle("frame/checker.js")],
    ["page.js", await bundle("page/index.js")],
    ...Object.entries(onDemand).map(([name, script]) => [`on-demand/${name}.js`, script]),
  ];
  rmSync(inProject("www", "pkg"), { recursive: true, force: true });
  mkdirSync(inProject("www", "pkg", "on-demand"), { recursive: true });
  for (const [name, text] of files) writeFileSync(inProject("www", "pkg", name), text);
  writeFileSync(inProject("www", "pkg", "preview.png"), await previewPicture());
  for (const name of ["solitaire.d.ts", "bulgarian-solitaire.d.ts"]) {
    copyFileSync(inProject("types", name), inProject("www", "pkg", name));
  }
  checkWeight("The element's script", ["pkg/bulgarian-solitaire.js"], 75_000);
  checkWeight("The checker's script", ["pkg/bulgarian-solitaire-check.js"], 120_000);
  checkWeight("The page's first load", FIRST_LOAD, 95_000);
}
