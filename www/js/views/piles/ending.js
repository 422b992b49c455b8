/**
 * The end of a game: after the last card has landed, the piles slide into order and change colour.
 */

import { showsSorted } from "../../controller/order.js";
import { clamp, mix, phase } from "../../shapes/motion.js";
import { cards, faded, line, PLAIN, SETTLED, text, tint } from "../../shapes/shapes.js";
import { widthOfWords } from "../common/scales.js";
import { columnsOf, gridOf } from "./grid.js";
import { counts } from "./labels.js";
import { invitingPile } from "./marks.js";

/** @import { Scene } from "../common/scene.js" */
/** @import { Grid } from "./grid.js" */

/** The last round takes this many times as long as another, since it includes the ending. */
export const LAST_ROUND_LENGTH = 2;

/**
 * In the ending, from 0 to 1: when the piles are in order, and how long one takes to change colour.
 */
const IN_ORDER = 0.55;
const COLOURING = 0.25;

/** Distances below the floor. */
const BRACKET_DROP = 27;
const CAPTION_DROP = 43;

/**
 * How far a scene is through its round's own motion, through the ending, and through its slide.
 * @param {Scene} scene
 */
export function timeInRound({ game, round, t }) {
  const time = round + 1 === game.rounds ? t * LAST_ROUND_LENGTH : t;
  const ending = Math.max(0, time - 1) / (LAST_ROUND_LENGTH - 1);
  return { t: Math.min(1, time), ending, sliding: phase(ending, 0.1, IN_ORDER) };
}

/**
 * A bracket under the piles, that names the ending, or a win.
 * @param {Scene} scene
 * @param {Grid} grid
 */
export function caption(
  { game, round, t, say, hand, marksWin, width },
  { before, after, closing, floor },
) {
  if (hand || !(marksWin || game.isOver(round))) return [];
  const end = (/** @type {number} */ at) => game.at(at).length - 0.55;
  const left = mix(before.x(-0.45), after.x(-0.45), closing);
  const right = mix(before.x(end(round)), after.x(end(t ? round + 1 : round)), closing);
  const y = floor + BRACKET_DROP;
  const { steps, period, rounds } = game;
  const win = rounds === game.longest ? "longestMark" : "goalMark";
  const ending = game.endsOnStaircase ? "staircaseMark" : "cycleMark";
  const words = say(marksWin ? win : ending, { steps, period, rounds });
  const size = Math.min(13, width / widthOfWords(words));
  const reach = (size * widthOfWords(words)) / 2;
  const middle = clamp(mix(left, right, 0.5), reach, width - reach);
  return [
    line([left, y - 5, left, y, right, y, right, y - 5], { stroke: "settled" }),
    text(middle, floor + CAPTION_DROP, words, {
      size,
      fill: "ink",
      bold: marksWin,
    }),
  ];
}

/**
 * The ending, which is the second part of the last round.
 * @param {Scene} scene
 */
export function inEnding(scene) {
  const { ending, sliding } = timeInRound(scene);
  const last = { ...scene, round: scene.round + 1, t: 0 };
  const grid = gridOf(last);
  const from = columnsOf(scene, last.round, showsSorted(scene, scene.round));
  const to = columnsOf(scene, last.round);
  const piles = scene.game.at(last.round).map((size, index) => {
    const x = grid.before.x(mix(from[index], to[index], sliding));
    return { column: to[index], x, size, count: size };
  });
  // The taller of two piles passes behind the shorter.
  const stacks = piles
    .toSorted((a, b) => b.size - a.size)
    .flatMap(({ column, x, size }) => {
      const starts = mix(IN_ORDER - 0.1, 1 - COLOURING, column / piles.length);
      const alpha = phase(ending, starts, starts + COLOURING);
      if (scene.invites) return invitingPile(grid, { x, count: size }, alpha);
      const stack = grid.place(x, size);
      return [cards(stack, PLAIN), tint(stack, SETTLED, alpha)];
    });
  piles.sort((a, b) => a.column - b.column);
  return [
    ...stacks,
    ...counts(piles, undefined, grid, last),
    ...faded(caption(last, grid), phase(ending, 1 - COLOURING, 1)),
  ];
}
