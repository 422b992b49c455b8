/** The page around the element. It has no game of its own: its panels read the element's. */
import { doorOf, ENDING_SLOT } from "../element/door.js";
import { html, isUndo } from "../web/dom.js";
import { followAddress } from "./address.js";
import { board, find, messageOf } from "./find.js";
import { bindOptions } from "./options.js";
import { loadPart } from "./parts.js";
import { bindShare } from "./share-game.js";
import { bindTranscript } from "./transcript.js";

/** @import { Door } from "../element/door.js" */

/** What has its own use for the arrows, or for Ctrl+Z. */
const USES_KEYS =
  "input:not([type=checkbox]), select, textarea, figure, bulgarian-solitaire, [tabindex='0']";

/**
 * The game is what this page is for, so the arrows and Ctrl+Z play it wherever they mean nothing else.
 * @param {Door} door
 */
function bindKeys({ actions }) {
  addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (target instanceof Element && target.closest(USES_KEYS)) return;
    if (isUndo(event)) actions.undo();
    if (altKey || ctrlKey || metaKey || shiftKey) return;
    if (key === "ArrowRight") actions.step();
    if (key === "ArrowLeft") actions.back();
  });
}

/**
 * Opens a panel, and takes the reader there.
 * @param {string} name
 */
async function goToPanel(name) {
  if (document.fullscreenElement) await document.exitFullscreen();
  const panel = find(name, HTMLDetailsElement);
  panel.open = true;
  panel.querySelector("summary")?.focus({ preventScroll: true });
  panel.scrollIntoView();
}

/** Puts a way to the proof after "Game over". */
function offerProof() {
  const attributes = { type: "button", class: "link", slot: ENDING_SLOT };
  board().append(
    html("button", { ...attributes, onclick: () => goToPanel("why") }, "See the proof"),
  );
}

/**
 * Loads a panel's script when the panel first opens. Its controls wait until then.
 * @param {"why" | "check" | "embed" | "figures"} name
 * @param {Door} door
 */
function loadOnOpening(name, door) {
  const panel = find(name, HTMLDetailsElement);
  const alert = html("p", { role: "alert" });
  let isLoading = false;
  async function load() {
    if (!panel.open || isLoading) return;
    isLoading = true;
    alert.remove();
    try {
      await (await loadPart(name))(door);
      for (const fields of panel.querySelectorAll("fieldset")) fields.disabled = false;
    } catch (error) {
      isLoading = false;
      alert.textContent = messageOf(error);
      panel.firstElementChild?.after(alert);
    }
  }
  panel.addEventListener("toggle", load);
  load();
}

/**
 * This runs before the element's script, so that it hears of the board before that is first
 * painted, and the board opens on the game in the address.
 */
export async function startPage() {
  await customElements.whenDefined("bulgarian-solitaire");
  try {
    await Reflect.get(board(), "ready");
  } catch {
    // The element says what is missing, and the panels would be of no use.
    return board().replaceChildren();
  }
  const door = doorOf(board());
  followAddress(door.controller);
  bindOptions(door.controller);
  bindTranscript(door);
  bindKeys(door);
  bindShare(door.controller);
  offerProof();
  find("mark-class", HTMLElement).addEventListener("click", () => goToPanel("check"));
  for (const name of /** @type {const} */ (["why", "check", "embed", "figures"]))
    loadOnOpening(name, door);
  document.body.classList.add("ready");
}
