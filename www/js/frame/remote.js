/**
 * A presentation remote, while the browser itself is in full screen, as after F11. A tag cannot do
 * this: there the remote's keys belong to the slides around it.
 */
import { internalsOf } from "../element/internals.js";

/** @type {Record<string, "step" | "back" | undefined>} */
const ACTIONS = { PageDown: "step", PageUp: "back" };

/**
 * Whether the middle of an element is in the window.
 * @param {Element} element
 */
function isInWindow(element) {
  const { top, height } = element.getBoundingClientRect();
  return top + height / 2 > 0 && top + height / 2 < innerHeight;
}

/**
 * Makes the remote's keys step the board. Once that is scrolled away, they scroll as usual.
 * @param {() => Element} board
 */
export function bindRemote(board) {
  /** @param {KeyboardEvent} event */
  function handle(event) {
    const action = ACTIONS[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    const isPresenting = window === top && matchMedia("(display-mode: fullscreen)").matches;
    const isInDialog = event.composedPath().some((node) => node instanceof HTMLDialogElement);
    if (!isPresenting || isInDialog || !isInWindow(board())) return;
    const { controller, actions } = internalsOf(board());
    if (controller.state.settings.controls === "none") return;
    event.preventDefault();
    // In the element's own full screen, it would step a second time.
    event.stopPropagation();
    actions[action]();
  }
  addEventListener("keydown", handle, { capture: true });
}
