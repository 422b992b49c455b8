/** The Embed panel: the game on the board as a link, a tag, a frame and a file. */
import { VIEWS } from "../views/index.js";
import { messageOf } from "../words.js";
import { find, whileOpen } from "./find.js";
import { isOneFile, loadHandouts } from "./handouts.js";
import { bindCopy, save } from "./share.js";
import {
  frameSnippet,
  isLocal,
  linkTo,
  ONE_FILE_NAME,
  SCRIPT_NAME,
  tagSnippet,
  withGameBuiltIn,
} from "./snippets.js";

/** @import { Board } from "./board.js" */
/** @import { Handouts } from "./handouts.js" */

/**
 * The most that a frame needs beside its board, at any width.
 * @type {Record<string, number>}
 */
const ROOM_FOR_CONTROLS = { full: 270, basic: 150, none: 110, wholePage: 460 };

/** And for a further row: the tools of a view other than the piles, or a prediction. */
const ROOM_FOR_A_ROW = 105;

/** The width at which a board is at its tallest. */
const WIDEST_FRAME = 760;

/**
 * @param {string} id the button
 * @param {string} name
 * @param {(handouts: Handouts) => string} content
 */
function bindDownload(id, name, content) {
  const button = find(id, HTMLElement);
  const alert = find("download-problem", HTMLElement);
  const blocked = find("download-blocked", HTMLDetailsElement);
  button.addEventListener("click", async () => {
    try {
      const text = content(await loadHandouts());
      save(name, text);
      // A sandboxed frame drops a download without a word, so the text is offered as well.
      find("download-text", HTMLTextAreaElement).value = text;
      find("download-name", HTMLElement).textContent = name;
      blocked.hidden = false;
      alert.textContent = "";
    } catch (error) {
      alert.textContent = messageOf(error);
    }
    button.parentElement?.after(alert, blocked);
  });
}

/** @param {Board} board */
export function bindEmbedPanel(board) {
  const controls = find("embed-controls", HTMLSelectElement);
  const [link, tag, frame] = ["link", "tag", "frame"].map((name) => {
    const box = find(`embed-${name}`, HTMLTextAreaElement);
    bindCopy(
      find(`copy-${name}`, HTMLElement),
      () => box.value,
      () => box,
    );
    return box;
  });
  const page = new URL(location.href);
  find("embed-local", HTMLElement).hidden = !isLocal(page);
  // The one-file page has no embed.html beside it, so its frame shows the whole page.
  const framesWholePage = isOneFile || !page.pathname.startsWith("/");
  const framed = framesWholePage ? page : new URL("embed.html", page);

  whileOpen("embed", board, () => {
    const { piles } = board.element;
    const settings = board.settings;
    link.value = linkTo(page, settings);
    if (controls.value !== "full") settings.controls = controls.value;
    tag.value = tagSnippet(settings, piles);
    const room = ROOM_FOR_CONTROLS[framesWholePage ? "wholePage" : controls.value];
    const { view, predict } = board.options;
    const rows = controls.value === "none" ? 0 : Number(view !== "piles") + Number(predict);
    const height = VIEWS[view].height(WIDEST_FRAME) + room + rows * ROOM_FOR_A_ROW;
    frame.value = frameSnippet(linkTo(framed, settings), height, piles);
  });
  bindDownload("save-script", SCRIPT_NAME, ({ script }) => script);
  bindDownload("save-page", ONE_FILE_NAME, ({ page }) => withGameBuiltIn(page, board.settings));
}
