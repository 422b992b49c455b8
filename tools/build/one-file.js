/** The whole page in one file. */
import { readFileSync } from "node:fs";
import { inProject } from "../shell.js";
import { minifiedCss } from "./scripts.js";

/**
 * @param {string} text
 * @param {string} old which must be there
 * @param {string} replacement
 */
function replaceOnce(text, old, replacement) {
  if (!text.includes(old)) throw new Error(`www/index.html no longer has ${old}`);
  return text.replace(old, () => replacement);
}

/**
 * `index.html` with its styles and scripts inside it. The scripts come last, and the board's first.
 * @param {string} page the script that starts it
 * @param {Record<string, string>} others the scripts of the two tags and of the panels
 */
export async function oneFilePage(page, others) {
  // esbuild escapes `</script`. These are the other ways for a script's text to derail HTML.
  if ([page, ...Object.values(others)].some((script) => /<!--|<\/script/i.test(script))) {
    throw new Error("A script cannot stand inside HTML.");
  }
  const style = async (/** @type {string} */ name, attributes = "") =>
    `<style${attributes}>${await minifiedCss(inProject("www", name))}</style>`;
  const link = (/** @type {string} */ name) => `<link rel="stylesheet" href="${name}">`;
  const scripts = Object.entries(others).map(
    ([name, script]) => `<script data-name="${name}">${script}</script>`,
  );
  const replacements = [
    ["<html ", "<html data-one-file "],
    ...(await Promise.all(
      ["page.css", "essay.css"].map(async (name) => [link(name), await style(name)]),
    )),
    [
      link("panels.css"),
      (await style("panels.css")) + (await style("embed.css", ' media="not all"')),
    ],
    ["</body>", `<script>${page}</script>${scripts.join("")}</body>`],
  ];
  const html = readFileSync(inProject("www", "index.html"), "utf8").replace(
    / *<script defer.*\n/g,
    "",
  );
  return replacements.reduce(
    (text, [old, replacement]) => replaceOnce(text, old, replacement),
    html,
  );
}
