/** The page around the element. It has no game of its own: its panels read the element's. */
import { internalsOf, SLOTS } from "../element/internals.js";
import { applyTheme } from "../frame/frame.js";
import { bindRemote } from "../frame/remote.js";
import { printTextAreas, watchPrinting } from "../host/print.js";
import { html, isUndo, isUndoOrRedo } from "../web/dom.js";
import { readLink } from "../web/link.js";
import { followAddress } from "./address.js";
import { board, find } from "./find.js";
import { bindOptions } from "./options.js";
import { bindPanels } from "./panels.js";
import { bindLabSheet } from "./saving/buttons.js";
import { bindShare } from "./share-game.js";
import { bindTranscript } from "./transcript.js";

/** @import { Internals } from "../element/internals.js" */

/** What has its own use for the arrows, or for Ctrl+Z. */
const USES_KEYS =
  "input:not([type=checkbox]), select, textarea, figure, bulgarian-solitaire, bulgarian-solitaire-check, [tabindex='0']";

/**
 * The arrows and Ctrl+Z control the game from anywhere on the page that has no other use for them.
 * @param {Internals} internals
 */
function bindKeys({ actions }) {
  addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (target instanceof Element && target.closest(USES_KEYS)) return;
    // The browser would undo the last typing in a panel as well.
    if (isUndoOrRedo(event)) event.preventDefault();
    if (isUndo(event)) actions.undo();
    if (altKey || ctrlKey || metaKey || shiftKey) return;
    if (key === "ArrowRight") actions.step();
    if (key === "ArrowLeft") actions.back();
  });
}

/**
 * Adds a link that the element shows after one of its sentences.
 * @param {string} slot
 * @param {string} label
 */
const addLink = (slot, label) =>
  board().appendChild(html("button", { type: "button", class: "link", slot }, label));

/**
 * This runs before the element's script, so that it finds the board before that is first
 * painted, and the board opens on the game in the address.
 */
export async function startPage() {
  applyTheme(readLink(location));
  await customElements.whenDefined("bulgarian-solitaire");
  try {
    await Reflect.get(board(), "ready");
  } catch {
    // The element says what is missing, and the panels would be of no use.
    return board().replaceChildren();
  }
  const internals = internalsOf(board());
  // Following the address may rewrite it, without its `open`.
  const address = location.href;
  followAddress(internals.controller);
  bindKeys(internals);
  bindRemote(board);
  // Let the board be painted first. On a slow phone, laying out the panels takes a while.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  bindOptions(internals);
  bindTranscript(internals);
  bindLabSheet();
  watchPrinting((isPrinting) => printTextAreas(document, isPrinting));
  bindShare(find("share", HTMLElement), internals.controller);
  bindShare(addLink(SLOTS.win, "Send it to a friend"), internals.controller);
  const { linkToPanel, openLinkedPanel } = bindPanels(internals);
  linkToPanel(addLink(SLOTS.ending, "See the proof"), "why");
  linkToPanel(find("go-to-proof", HTMLElement), "why");
  linkToPanel(find("go-to-embed", HTMLElement), "embed");
  linkToPanel(find("mark-class", HTMLElement), "check");
  document.body.classList.add("ready");
  addEventListener("hashchange", ({ newURL }) => openLinkedPanel(newURL));
  openLinkedPanel(address);
}
