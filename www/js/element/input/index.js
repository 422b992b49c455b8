/**
 * The handlers of input on the board, for each view. They have no state, and only call actions.
 */
import { shownView } from "../../controller/state.js";
import { diagramHandlers } from "./diagram.js";
import { lengthsHandlers } from "./lengths.js";
import { mapHandlers } from "./map.js";
import { pilesHandlers } from "./piles.js";

/** @import { Actions } from "../../controller/actions.js" */
/** @import { ViewName } from "../../controller/settings.js" */
/** @import { State } from "../../controller/state.js" */
/** @import { Key } from "../../language/translator.js" */
/** @import { Scene } from "../../views/common/scene.js" */

/**
 * @typedef {object} Press Where a gesture began.
 * @property {Scene} scene what was drawn at that moment
 * @property {number[]} point
 * @property {boolean} isTouch
 */

/**
 * @typedef {object} Drag One move of a finger, or of two.
 * @property {Press} press
 * @property {number[]} from
 * @property {number[]} to
 * @property {number} zoom
 */

/**
 * @typedef {object} Handlers
 * @property {string} [cursor]
 * @property {string} [cardCursor] over a card
 * @property {Record<string, () => void>} [keys] wherever the focus is in the element
 * @property {Record<string, () => void>} [boardKeys] while the board has it
 * @property {Key} [keyHint] a sentence about those
 * @property {(scene: Scene, point: number[]) => void} [hover] a mouse over the board
 * @property {(press: Press) => boolean} [holds] whether a touch there must not scroll the page
 * @property {(press: Press) => void} [pick] a click or a tap
 * @property {(scene: Scene, drag: Drag) => void} [drag]
 * @property {(scene: Scene, point: number[]) => void} [drop] the end of a drag
 * @property {boolean} [zooms] whether the wheel is a drag too
 */

/** @typedef {(state: State, actions: Actions) => Handlers} HandlersOfView */

/** @type {Record<ViewName, HandlersOfView>} */
const HANDLERS = {
  piles: pilesHandlers,
  diagram: diagramHandlers,
  map: mapHandlers,
  lengths: lengthsHandlers,
};

/** @type {HandlersOfView} */
export const handlersFor = (state, actions) =>
  state.settings.controls === "none" ? {} : HANDLERS[shownView(state)](state, actions);
