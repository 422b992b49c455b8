/** The order in which the piles are shown. */

/** @import { Game } from "../wasm/game.js" */
/** @import { Piles } from "../wasm/piles.js" */

/** @param {Piles} piles */
export const tallestFirst = (piles) => piles.toSorted((a, b) => b - a);

/** @typedef {{ game: Game, sorted?: boolean, listOrder?: boolean }} Ordering */

/**
 * Whether a round's piles stand in order of size. A finished staircase always does.
 * @param {Ordering} scene
 * @param {number} round
 */
export const showsSorted = ({ game, sorted, listOrder }, round) =>
  Boolean(sorted || (!listOrder && game.endsOnStaircase && game.isOver(round)));

/**
 * The piles from left to right, as the columns show them.
 * @param {Ordering & { round: number }} scene
 */
export function inColumns(scene) {
  const piles = scene.game.at(scene.round);
  return showsSorted(scene, scene.round) ? tallestFirst(piles).reverse() : piles;
}
