/** The ways to picture a game. Each is a set of pure functions from a scene to shapes or words. */
import { grouped } from "../words.js";
import { diagramView } from "./diagram.js";
import { lengthsView } from "./lengths.js";
import { mapView } from "./map.js";
import { pilesView } from "./piles.js";

/** @import { Card, Game } from "../game.js" */
/** @import { Cards, Shape } from "../shapes/shapes.js" */

/** @import { Camera } from "./map-camera.js" */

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
 * @property {{ piles: number, tallest: number }} [room] what those pictures need, if not the whole game
 * @property {boolean} [bare] leaves out the diagram's plot
 * @property {(round: number) => Card} [followed] a card to mark in the diagram
 * @property {Camera} [camera] the part of the map to show
 */

/**
 * @typedef {object} View
 * @property {(width: number) => number} height
 * @property {(scene: Scene) => Shape[]} shapes
 * @property {(scene: Scene) => string} describe the text alternative, at rest
 * @property {(scene: Scene) => Cards[]} [piles] where each pile rests, in game order
 * @property {number} [maxCards] the largest deck that it can show
 * @property {string} [legend] what its marks mean
 */

/** @type {Record<string, View>} */
export const VIEWS = { piles: pilesView, diagram: diagramView, map: mapView, lengths: lengthsView };

/**
 * Why a view cannot show a game, if it cannot.
 * @param {View} view
 * @param {Game} game
 */
export function refusalOf({ maxCards = Infinity }, { cards }) {
  if (cards <= maxCards) return undefined;
  return `${grouped(cards)} cards have too many positions for this view. Its limit is ${maxCards} cards.`;
}
