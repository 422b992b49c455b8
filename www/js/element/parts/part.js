/** What all the parts of the element have in common. */

/** @import { State } from "../../controller/state.js" */
/** @import { Say } from "../../language/translator.js" */

/**
 * A piece of the element, such as the board or the buttons. It is given the state to show, and
 * knows of no other part.
 * @typedef {{ node: Element, show(state: State, say: Say): void }} Part
 */

/** A child of the tag with this `slot` is shown after "Game over". */
export const ENDING_SLOT = "internal-ending";
