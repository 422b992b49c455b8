/** The ways to picture a game. Each is a set of pure functions from a scene to shapes or words. */
import { pilesView } from "./piles.js";

/** @import { Game } from "../game.js" */
/** @import { Cards, Shape } from "../shapes/shapes.js" */

/**
 * All that a picture depends on. It shows the game `t` of the way from `round` to the next.
 * @typedef {object} Scene
 * @property {Game} game
 * @property {number} round
 * @property {number} t
 * @property {number} width
 * @property {number} height
 * @property {boolean} [sorted]
 * @property {number} [scaleOf] a round whose scale to keep to, so that pictures can be compared
 */

/**
 * @typedef {object} View
 * @property {(width: number) => number} height
 * @property {(scene: Scene) => Shape[]} shapes
 * @property {(scene: Scene) => string} describe the text alternative, at rest
 * @property {(scene: Scene) => Cards[]} [piles] where each pile rests, in game order
 */

/** @type {Record<string, View>} */
export const VIEWS = { piles: pilesView };
