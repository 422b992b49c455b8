/**
 * What a teacher pastes into their notes. Stored snippets must keep working, so keep to the public
 * names.
 */
import { CHECKER_TAG } from "../../checker/internals.js";
import { scriptName } from "../../language/script.js";
import { linkTo } from "../../web/link.js";
import { escaped, tag } from "../../web/markup.js";

/** @typedef {Record<string, string>} Texts */

export const ONE_FILE_NAME = "bulgarian-solitaire.html";

/** The element fills any frame. These heights leave a good board beside each set of controls. */
const FRAME_HEIGHTS = { full: 560, basic: 440, steps: 440, none: 380 };

const CHECKER_HEIGHT = 720;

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
 * @param {Texts} settings
 * @param {string} fallback what is left where no script runs, as in a PDF. It is inline text,
 *   because Markdown wraps the tag in a paragraph.
 */
export function tagSnippet(settings, fallback) {
  const attributes = { ...settings };
  if (settings.piles) attributes.piles = settings.piles.replaceAll(",", " ");
  const script = `<script src="${scriptName(settings.lang)}"></script>`;
  return `${script}\n${tag("bulgarian-solitaire", attributes, escaped(fallback))}`;
}

/**
 * @param {URL} page
 * @param {Texts} settings
 * @param {string} title
 * @param {string} fallback
 */
export function frameSnippet(
  page,
  settings,
  title,
  fallback,
  height = Reflect.get(FRAME_HEIGHTS, settings.controls ?? "full"),
) {
  // Without `data-external`, pandoc and Quarto copy the frame into the notes and lose its settings.
  const attributes = {
    src: linkTo(page, settings),
    title,
    width: "100%",
    height,
    // MDX refuses a `style` that is text.
    frameborder: 0,
    allow: "fullscreen",
    "data-external": 1,
  };
  return tag("iframe", attributes, escaped(fallback));
}

/**
 * The checker as a tag, a frame and a link, in that order. The tag takes its theme from the notes.
 * @param {URL} page
 * @param {boolean} isOwnFrame whether the page has no `check.html` beside it
 * @param {{ game: import("../../wasm/game.js").Game, theme: string }} choices
 */
export function checkerSnippets(page, isOwnFrame, { game, theme }) {
  const title = "Check my program";
  const fallback = "The program checker needs JavaScript.";
  const deck = { cards: `${game.cards}` };
  const themed = { ...(theme && { theme }) };
  const inPage = { open: "check", ...(!game.hasStandardDeck && deck), ...themed };
  const frame = isOwnFrame ? page : new URL("check.html", page);
  const inFrame = isOwnFrame ? inPage : { ...deck, ...themed };
  return [
    `<script src="${CHECKER_TAG}.js"></script>\n${tag(CHECKER_TAG, deck, fallback)}`,
    frameSnippet(frame, inFrame, title, fallback, CHECKER_HEIGHT),
    linkTo(page, inPage),
  ];
}
