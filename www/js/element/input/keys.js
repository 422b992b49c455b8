/**
 * The keyboard. Keys that the game uses are stopped, so that the page around it does not act on
 * them too.
 */
import { KEY_EVENTS, KEYS_LEFT_TO_PAGE } from "../../host/keys.js";
import { isUndo, isUndoOrRedo } from "../../web/dom.js";
import { handlersFor } from "./index.js";

/** @import { Actions } from "../../controller/actions.js" */
/** @import { State } from "../../controller/state.js" */

/**
 * What the keys do in the game.
 * @param {State} state
 * @param {Actions} actions
 * @param {{ onBoard: boolean, isFullScreen: boolean }} where
 * @returns {Record<string, (() => void) | undefined>}
 */
function keysFor(state, actions, { onBoard, isFullScreen }) {
  if (state.settings.controls === "none") return {};
  const { step, back, goTo, togglePlay, letGo } = actions;
  const { keys, boardKeys } = handlersFor(state, actions);
  return {
    ArrowRight: step,
    ArrowLeft: back,
    Home: () => goTo(0),
    End: () => goTo(Infinity),
    " ": togglePlay,
    ...(isFullScreen && { PageDown: step, PageUp: back }),
    ...((state.hand || state.pointed !== undefined) && { Escape: letGo }),
    ...keys,
    ...(onBoard && boardKeys),
  };
}

/**
 * Whether the control that has the focus has its own use for a key.
 * @param {Element} target
 * @param {string} key
 */
const isNative = (target, key) =>
  !KEYS_LEFT_TO_PAGE.test(key) &&
  (target.matches("[type=text], textarea") ||
    (target.matches("select") && key !== "ArrowLeft" && key !== "ArrowRight") ||
    (target.matches("button, [type=checkbox]") && (key === " " || key === "Enter")) ||
    (target.matches("[role=tab]") && (key === "ArrowLeft" || key === "ArrowRight")) ||
    (target.matches("[type=range], .transcript") && (key === "ArrowUp" || key === "ArrowDown")));

/**
 * @param {HTMLElement} node
 * @param {() => State} state
 * @param {Actions} actions
 */
export function bindKeys(node, state, actions) {
  /** A key that was used on keydown is stopped on keyup too, even if it no longer does anything. */
  let lastUsed = "";
  /** @param {KeyboardEvent} event */
  function handle(event) {
    const { key, type } = event;
    const target = /** @type {Element} */ (event.target);
    if (isUndoOrRedo(event) && !target.matches("[type=text]")) {
      // The browser would undo the last typing anywhere on the page, even with nothing to undo here.
      event.stopPropagation();
      event.preventDefault();
      if (type === "keydown" && isUndo(event) && !target.closest("dialog")) actions.undo();
      return;
    }
    if (isNative(target, key) || target.closest("dialog")) return event.stopPropagation();
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const where = { onBoard: target.matches("svg"), isFullScreen: node.matches(":fullscreen") };
    const keys = keysFor(state(), actions, where);
    const action = (event.shiftKey && keys[`Shift${key}`]) || keys[key];
    // The key that dropped the card may still be held down.
    const isPress = type === "keydown" && !(event.repeat && key === "Enter");
    if (isPress) (action ?? actions.skipTry)();
    if (type === "keydown") lastUsed = action ? key : "";
    if (!action && key !== lastUsed) return;
    event.stopPropagation();
    event.preventDefault();
  }
  for (const type of KEY_EVENTS) node.addEventListener(type, handle);
}
