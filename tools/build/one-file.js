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
 * `index.html` with its styles and scripts inside it.
 * @param {{ element: string, page: string }} scripts
 */
export async function oneFilePage({ element, page }) {
  // esbuild escapes `</script`. These are the other ways for a script's text to derail HTML.
  if (/<!--|<\/script/i.test(element + page)) throw new Error("A script cannot stand inside HTML.");
  const inline = async (/** @type {string} */ name) => [
    `<link rel="stylesheet" href="${name}">`,
    `<style>${await minifiedCss(inProject("www", name))}</style>`,
  ];
  const replacements = [
    await inline("page.css"),
    await inline("panels.css"),
    ['<script src="pkg/page.js"></script>', `<script>${page}</script>`],
    [
      '<script src="pkg/bulgarian-solitaire.js"></script>',
      `<script id="element-script">${element}</script>`,
    ],
  ];
  const html = readFileSync(inProject("www", "index.html"), "utf8");
  return replacements.reduce(
    (text, [old, replacement]) => replaceOnce(text, old, replacement),
    html,
  );
}
