/** Moving a card by hand: which pile a point is on, and the card that is being moved. */
import { clamp } from "../../shapes/motion.js";
import { cardAt, cardHeight, cards, DROP_TARGET, SOLID, STRAY } from "../../shapes/shapes.js";
import { timeInRound } from "./ending.js";
import { columnsOf, FINGER_WIDTH, gridOf, LIFT, surplusesOf } from "./grid.js";
import { movingPiles } from "./round.js";

/** @import { Scene } from "../common/scene.js" */
/** @import { Grid } from "./grid.js" */

/** A pile can be taken by its count too, which reaches this far below the floor. */
const COUNT_REACH = 26;

const HELD_ANGLE = -5;

/**
 * The piles where a scene draws them, each with a round and its index in that round's position.
 * @param {Scene} scene
 * @param {Grid} grid
 */
function drawnPiles(scene, grid) {
  const { game, round, t } = scene;
  const sizes = game.at(round);
  if (!t) {
    return columnsOf(scene, round).map((column, index) => {
      return { round, index, x: grid.before.x(column), size: sizes[index] };
    });
  }
  const { old, newest } = movingPiles(scene, grid);
  const added = { ...newest, round: round + 1, index: game.at(round + 1).length - 1 };
  return [...old.map((pile) => ({ ...pile, round })), ...(grid.closing > 0.5 ? [added] : [])];
}

/**
 * The pile that is drawn at a point, if any, and whether the point is on its top card. That target
 * is as large as a finger needs, unless a neighbour is nearer.
 * @param {Scene} drawn
 * @param {number[]} point
 */
export function pileAt(drawn, [x, y]) {
  const { t, sliding } = timeInRound(drawn);
  const scene = sliding > 0.5 ? { ...drawn, round: drawn.round + 1, t: 0 } : { ...drawn, t };
  const grid = gridOf(scene);
  const distance = (/** @type {{ x: number }} */ pile) => Math.abs(pile.x - x);
  const pile = drawnPiles(scene, grid).reduce((a, b) => (distance(b) < distance(a) ? b : a));
  const top = cardAt(grid.place(pile.x, pile.size), pile.size - 1);
  const height = cardHeight(top);
  const below = y - (top.y - height / 2);
  const reach = Math.max(height, FINGER_WIDTH) / 2;
  const isBeside = distance(pile) > Math.max(grid.stride, FINGER_WIDTH) / 2;
  const isOnTop = Math.abs(below) <= reach;
  if (isBeside || !(isOnTop || (below > 0 && y < grid.floor + COUNT_REACH))) return undefined;
  return { round: pile.round, index: pile.index, isOnTop };
}

/**
 * The card that the reader is choosing or carrying, and the places where it can land.
 * @param {Scene} scene
 * @param {Grid} grid
 */
export function cardInHand(scene, grid) {
  const { hand, game, round, width } = scene;
  if (!hand) return [];
  const { from, to, point } = hand;
  const piles = game.at(round);
  const columns = columnsOf(scene, round);
  /**
   * Where the card would lie in a column. Beside the piles, that place is as wide as there is room.
   */
  const placeIn = (/** @type {number} */ column) => {
    const beneath = (piles[columns.indexOf(column)] ?? 0) - Number(column === (from ?? to));
    const place = grid.place(grid.before.x(column), 1, beneath);
    const [left, right] = [-0.5, 0.5].map((side) =>
      clamp(place.x + side * place.width, 1, width - 1),
    );
    return { ...place, x: (left + right) / 2, width: right - left };
  };
  const card = placeIn(to);
  if (from === undefined) return [cards(card, SOLID)];
  const floors = [-1, piles.length].map((column) =>
    cards(placeIn(column), { ...DROP_TARGET, stroke: "edge" }),
  );
  const paint = surplusesOf(scene, round)[columns.indexOf(from)] > 0 ? STRAY : SOLID;
  const height = cardHeight(grid.place(0, 1));
  const [x, y] = point ? [point[0], point[1] + height / 2] : [card.x, card.y - LIFT * height];
  const held = cards({ ...grid.place(x, 1), y, angle: HELD_ANGLE }, paint);
  return [...floors, ...(point ? [cards(card, DROP_TARGET)] : []), held];
}
