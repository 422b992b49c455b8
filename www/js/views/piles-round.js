/** A round of the piles. The top cards rise above every pile, cross over, and drop into a new one. */
import { mix, phase, times } from "../shapes/motion.js";
import { cards, faded, MAX_STACKS, SOLID } from "../shapes/shapes.js";
import { CLOSED_UP, LIFTED } from "./piles-grid.js";
import { counts } from "./piles-labels.js";
import { placesBySize } from "./scales.js";

/** @import { Piles } from "../rules/piles.js" */
/** @import { Paint } from "../shapes/shapes.js" */
/** @import { Scene } from "./index.js" */
/** @import { Grid } from "./piles-grid.js" */

/** The shares of a round that a card takes to cross, and to drop. */
const CROSSING = 0.3;
const DROPPING = 0.2;

/** How far above the piles the cards fly, in cards. */
const CLEARANCE = 0.3;

/**
 * The column of each pile.
 * @param {Piles} piles
 * @param {Scene} scene
 */
export const columnsOf = (piles, { sorted }) =>
  sorted ? placesBySize(piles, 1) : times(piles.length, (index) => index);

/**
 * The old piles from left to right, with their columns before and after. Where there are too many
 * to tell apart, the tallest of each few stands for all `span` of them.
 * @param {Scene} scene
 */
function castOf(scene) {
  const [before, after] = [scene.game.at(scene.round), scene.game.at(scene.round + 1)];
  const [columns, nextColumns] = [columnsOf(before, scene), columnsOf(after, scene)];
  const group = Math.ceil(before.length / MAX_STACKS);
  /** @type {{ size: number, column: number, next: number, span: number, isLast: boolean }[]} */
  const cast = [];
  let survivors = 0;
  before.forEach((size, index) => {
    const [column, next] = [columns[index], size > 1 ? nextColumns[survivors++] : -1];
    const at = Math.floor(column / group);
    if (cast[at]?.size >= size) return;
    const span = Math.min(group, before.length - at * group);
    cast[at] = { size, column, next, span, isLast: index === before.length - 1 };
  });
  return { cast, newColumn: nextColumns[after.length - 1], newSize: before.length };
}

/**
 * @param {Scene} scene
 * @param {Grid} grid
 * @param {Paint} paint of the old piles
 */
export function inMotion(scene, grid, paint) {
  const { round, t } = scene;
  const { cast, newColumn, newSize } = castOf(scene);
  const target = grid.after.x(newColumn);
  const tallest = Math.max(...cast.map((pile) => pile.size));
  let [beneath, landed] = [newSize, 0];

  const piles = cast.map(({ size, column, next, span, isLast }) => {
    const from = grid.before.x(column);
    const x = size > 1 ? mix(from, grid.after.x(next), grid.closing) : from;
    const stack = grid.place(x, size - 1);
    stack.width *= span;

    // The card on the right leaves first, and lands at the bottom.
    beneath -= span;
    const leaves = mix(LIFTED, 1 - CROSSING - DROPPING, beneath / newSize);
    const crossed = phase(t, leaves, leaves + CROSSING);
    const dropped = phase(t, leaves + CROSSING, leaves + CROSSING + DROPPING);
    const cruising = Math.max(tallest - 1, crossed * beneath) + CLEARANCE;
    const height = mix(mix(size - 1, cruising, phase(t, 0, LIFTED)), beneath, dropped);
    const card = grid.place(mix(x, target, crossed), span, height);
    card.width *= mix(span, 1, crossed);
    card.pitch /= mix(span, 1, crossed);
    if (dropped > 0.9) landed += span;

    const alpha = size > 1 ? 1 : 1 - phase(t, LIFTED / 2, LIFTED);
    const label = { column, x, size, count: t < LIFTED / 2 ? size : size - 1, alpha };
    return { stack, card, label, wasNew: isLast && round > 0 };
  });

  const alpha = phase(t, CLOSED_UP - 0.1, CLOSED_UP);
  const newest = { column: newColumn, x: target, size: newSize, count: landed, alpha };
  const lastNew = piles.filter((pile) => pile.wasNew).map((pile) => cards(pile.stack, SOLID));
  return [
    ...piles.map((pile) => cards(pile.stack, paint)),
    ...faded(lastNew, 1 - phase(t, 0, LIFTED / 2)),
    ...piles.map((pile) => cards(pile.card, SOLID)),
    ...counts(
      piles.map((pile) => pile.label),
      newest,
      grid,
      scene,
    ),
  ];
}
