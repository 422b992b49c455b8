/** The keyboard. Hosts use the same keys to turn pages, so those used here must not reach them. */

/** @import { Widget } from "./widget.js" */

/** Slide clickers and moving the focus need these, wherever they are pressed. */
const ALWAYS_THE_HOSTS = /^(Tab|PageUp|PageDown|Escape|F\d+)$/;

/**
 * What a key does in the game, if anything.
 * @param {Widget} widget
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionOf(widget, { key, shiftKey }) {
  if (widget.settings.controls === "none") return undefined;
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowRight: () => widget.step(),
    ArrowLeft: () => widget.move(-1),
    Home: () => widget.goTo(0),
    End: () => widget.goTo(widget.player.game.rounds),
    " ": () => widget.togglePlay(),
    ...widget.toolbox.usable.keys,
  };
  return (shiftKey && actions[`Shift${key}`]) || actions[key];
}

/**
 * Whether the control that has the focus has its own use for a key.
 * @param {Element} target
 * @param {string} key
 */
const isNative = (target, key) =>
  target.matches("[type=text], select") ||
  (target.matches("button") && (key === " " || key === "Enter")) ||
  (target.matches("[role=tab]") && (key === "ArrowLeft" || key === "ArrowRight")) ||
  (target.matches("[type=range]") && (key === "ArrowUp" || key === "ArrowDown"));

/** @param {Widget} widget */
export function bindKeys(widget) {
  /** @param {KeyboardEvent} event */
  function handle(event) {
    if (ALWAYS_THE_HOSTS.test(event.key)) return;
    if (isNative(/** @type {Element} */ (event.target), event.key)) return event.stopPropagation();
    const action = actionOf(widget, event);
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.stopPropagation();
    event.preventDefault();
    if (event.type === "keydown") action();
  }
  for (const type of /** @type {const} */ (["keydown", "keypress", "keyup"])) {
    widget.node.addEventListener(type, handle);
  }
}
