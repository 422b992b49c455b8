/** What a teacher pastes into their notes. Stored snippets must keep working, so keep to the public names. */
import { writeLink } from "../link.js";
import { escaped, tag } from "../markup.js";
import { pilesInWords } from "../words.js";

export const SCRIPT_NAME = "bulgarian-solitaire.js";
export const ONE_FILE_NAME = "bulgarian-solitaire.html";

/** Names and numbers that reach only this computer, or its own network. */
const LOCAL_HOST =
  /^([^.]*|.*\.(localhost|local|internal)|(0|10|127)(\.\d+){3}|(192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2})$/;

/**
 * Whether readers elsewhere could not open an address.
 * @param {URL} address
 */
export const isLocal = ({ protocol, hostname }) =>
  !/^https?:$/.test(protocol) || LOCAL_HOST.test(hostname);

/**
 * What is left where neither scripts nor frames run, as in a PDF. It is inline text, because
 * Markdown wraps the tag in a paragraph.
 * @param {readonly number[]} piles
 */
const fallback = (piles) => escaped(`Bulgarian solitaire, with ${pilesInWords(piles)}.`);

/**
 * @param {URL} page
 * @param {Record<string, string>} settings
 */
export const linkTo = (page, settings) => `${page.href.split(/[?#]/)[0]}#${writeLink(settings)}`;

/**
 * @param {Record<string, string>} settings
 * @param {readonly number[]} piles the position that the settings lead to
 */
export function tagSnippet(settings, piles) {
  const attributes = { ...settings, piles: settings.piles.replaceAll(",", " ") };
  return `<script src="${SCRIPT_NAME}"></script>\n${tag("bulgarian-solitaire", attributes, fallback(piles))}`;
}

/**
 * @param {string} src
 * @param {number} height
 * @param {readonly number[]} piles
 */
export function frameSnippet(src, height, piles) {
  // Without `data-external`, pandoc and Quarto copy the frame into the notes and lose its settings.
  const attributes = {
    src,
    title: "Bulgarian solitaire",
    width: "100%",
    height,
    style: "border:0",
    "data-external": 1,
  };
  return tag("iframe", attributes, fallback(piles));
}

/**
 * The one-file page, opening on another game.
 * @param {string} page
 * @param {Record<string, string>} settings
 */
export function withGameBuiltIn(page, settings) {
  const attributes = `data-link="${escaped(writeLink(settings))}" piles="${escaped(settings.piles)}"`;
  // The element comes before this script in the page, so it is the first match.
  return page.replace(
    /<bulgarian-solitaire data-link=[^>]*>/,
    () => `<bulgarian-solitaire ${attributes}>`,
  );
}
