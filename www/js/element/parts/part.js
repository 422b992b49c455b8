/** What all the parts of the element have in common. */

/** @import { State } from "../../controller/state.js" */
/** @import { Say } from "../../language/translator.js" */

/**
 * How the board's picture stands to the state, which it follows.
 * @typedef {object} Board
 * @property {boolean} isBehind whether it is still on its way to the state's round
 * @property {boolean} isEnding whether the game has reached its end, and the picture has not
 * @property {number} round the one that it is nearest to
 */

/**
 * A piece of the element, such as the buttons. It is given the state to show, and knows of no other
 * part.
 * @typedef {{ node: Element, show(state: State, say: Say, board: Board): void }} Part
 */

/** A child of the tag with one of these as its `slot` is shown after "Game over", or after a win. */
export const SLOTS = {
  ending: "internal-ending",
  win: "internal-win",
};
