/** The colours of the piles, and the marks on cards that are out of place and on their gaps. */
import { mix, times } from "../../shapes/motion.js";
import { cards, GAP, PLAIN, SETTLED, SOLID, STRAY, tint } from "../../shapes/shapes.js";
import { surplusesOf } from "./grid.js";

/** @import { Paint, Place } from "../../shapes/shapes.js" */
/** @import { Scene } from "../common/scene.js" */
/** @import { Grid } from "./grid.js" */

/** @typedef {{ before: number, after: number }} Change A number before and after a change. */

/** @param {number} value */
export const unchanged = (value) => ({ before: value, after: value });

/** A card that is out of place leans by this many degrees, so that colour is not its only mark. */
const STRAY_ANGLE = 7;

/**
 * The paint of the piles at rest in a round.
 * @param {Scene} scene
 * @param {number} round
 */
export const paintOf = ({ game, marksWin, invites }, round) =>
  (game.isOver(round) && !invites) || marksWin ? SETTLED : PLAIN;

/**
 * The paint of the pile that a round has made. It is highlighted, unless other cards are.
 * @param {Scene} scene
 * @param {number} round
 */
export function newPilePaint(scene, round) {
  const { game, glides, hand } = scene;
  const isPlain = !round || glides || hand || game.isOver(round);
  return isPlain || surplusesOf(scene, round).length ? paintOf(scene, round) : SOLID;
}

/**
 * A card that may be out of place, or be changing to or from that.
 * @param {Place} place
 * @param {Paint} paint
 * @param {Change} isStray as 0 or 1
 * @param {number} progress
 */
export function markedCard(place, paint, { before, after }, progress) {
  if (!before && !after) return [cards(place, paint)];
  const share = mix(before, after, progress);
  const leaning = { ...place, angle: place.angle + STRAY_ANGLE * share };
  const { alpha = 1 } = paint;
  if (before && after) return [cards(leaning, { ...STRAY, alpha })];
  return [cards(leaning, paint), tint(leaning, STRAY, share * alpha)];
}

/**
 * @typedef {object} Column
 * @property {number} x
 * @property {number} count
 * @property {Change} surplus cards too many, or if negative too few
 * @property {number} [progress] of that change
 * @property {number} [raised] how many cards above their places its marks are
 * @property {number} [beneath] the same for its other cards
 */

/**
 * A pile with its marks: dashed places behind it, or leaning cards on top.
 * @param {Grid} grid
 * @param {Column} column
 * @param {Paint} paint
 */
export function markedPile({ place }, column, paint) {
  const { x, count, surplus, progress = 0, raised = 0, beneath = 0 } = column;
  const { before, after } = surplus;
  const strays = Math.min(count, Math.max(0, before, after));
  const gaps = times(-Math.min(0, before, after), (index) => {
    const alpha =
      mix(Number(index < -before), Number(index < -after), progress) * (paint.alpha ?? 1);
    return cards(place(x, 1, count + index + raised), { ...GAP, alpha });
  });
  const onTop = times(strays, (index) => {
    const depth = strays - index;
    const isStray = { before: Number(depth <= before), after: Number(depth <= after) };
    return markedCard(place(x, 1, count - strays + index + raised), paint, isStray, progress);
  });
  return [...gaps, cards(place(x, count - strays, beneath), paint), ...onTop.flat()];
}

/**
 * A pile whose top card has the accent, as one that the reader is asked to move.
 * @param {Grid} grid
 * @param {{ x: number, count: number }} pile
 */
export const invitingPile = ({ place }, { x, count }, alpha = 1) => [
  cards(place(x, count), PLAIN),
  tint(place(x, 1, count - 1), SOLID, alpha),
];

/**
 * The steps of the staircase that have no pile at all in a round.
 * @param {Scene} scene
 * @param {Grid} grid
 * @param {"before" | "after"} when
 */
export function missingPiles(scene, grid, when, alpha = 1) {
  const round = scene.round + Number(when === "after");
  return surplusesOf(scene, round)
    .slice(scene.game.at(round).length)
    .flatMap((lack, index) => {
      const column = { x: grid[when].x(-1 - index), count: 0, surplus: unchanged(lack) };
      return markedPile(grid, column, { alpha });
    });
}
