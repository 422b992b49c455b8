/** The whole page in one file. */
import { inProject } from "../shell.js";
import { around, readPage, scriptTag } from "./html.js";
import { minifiedCss } from "./scripts.js";

/** The game that `index.html` has built in. */
export const DEFAULT_LINK = "piles=20,5,1,9,10";

/**
 * `index.html` with its styles and scripts inside it, split where its built-in link belongs.
 * The scripts come last.
 * @param {string} page the script that starts it
 * @param {Record<string, string>} others the scripts of the two tags and of the panels
 */
export async function oneFilePage(page, others) {
  // The minifiers escape these, which would otherwise end a script early or hide its end.
  if ([page, ...Object.values(others)].some((script) => /<!--|<\/script/i.test(script))) {
    throw new Error("A script contains text that is not allowed inside HTML.");
  }
  const style = async (/** @type {string} */ name, attributes = "") =>
    `<style${attributes}>${await minifiedCss(inProject("www", name))}</style>`;
  const link = (/** @type {string} */ name) => `<link rel="stylesheet" href="${name}">`;
  const replacements = [
    ["<html ", "<html data-one-file "],
    [link("page.css"), await style("page.css")],
    [link("essay.css"), await style("essay.css")],
    [
      link("panels.css"),
      (await style("panels.css")) + (await style("embed.css", ' media="not all"')),
    ],
    [scriptTag("pkg/page.js"), ""],
    [scriptTag("pkg/bulgarian-solitaire.js"), ""],
    [scriptTag("js/page/load-failure.js"), ""],
  ];
  let html = readPage("index.html");
  for (const [old, replacement] of replacements) html = around(html, old).join(replacement);

  const [before, rest] = around(html, DEFAULT_LINK);
  const scripts = Object.entries(others).map(
    ([name, script]) => `<script data-name="${name}">${script}</script>`,
  );
  return {
    before,
    after: around(rest, "</body>").join(`<script>${page}</script>${scripts.join("")}</body>`),
  };
}
