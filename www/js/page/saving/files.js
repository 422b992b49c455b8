/** The two pages that are one file each. The build and the download buttons both make them here. */
import { escaped } from "../../web/markup.js";

/**
 * What they are made of.
 * @typedef {object} Parts
 * @property {string} page `index.html`, with its styles inside it and no script
 * @property {string} lesson `lesson.html`, with no script
 * @property {Record<string, string>} scripts by name, in the order in which they run
 */

export const LAB_SHEET_NAME = "bulgarian-solitaire-lesson.html";

const NOTICE = "<!-- The rest of this file is the game and the checker. Do not change it. -->";

/**
 * A page with some scripts at the end of its body.
 * @param {string} html
 * @param {Record<string, string>} scripts
 */
function withScripts(html, scripts, notice = "") {
  const tags = Object.entries(scripts).map(
    ([name, script]) => `<script data-name="${name}">${script}</script>\n`,
  );
  return html.replace("</body>", () => `${notice}${tags.join("")}</body>`);
}

/** @param {Parts} parts */
export const labSheet = ({ lesson, scripts: { element, checker } }) =>
  withScripts(lesson, { element, checker }, `${NOTICE}\n`);

/**
 * The whole page in one file.
 * @param {Parts} parts
 * @param {string} [link] the game that it opens on, if not that of `index.html`
 */
export function oneFilePage({ page, scripts }, link) {
  const withLink = (/** @type {string} */ own) =>
    link === undefined ? own : `data-link="${escaped(link)}"`;
  return withScripts(page.replace(/data-link="[^"]*"/, withLink), scripts);
}
