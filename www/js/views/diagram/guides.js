/** The lines and labels around the diagram's cards. */
import { tallestFirst } from "../../controller/order.js";
import { omits } from "../../controller/state.js";
import { clamp, phase, times } from "../../shapes/motion.js";
import { cards, line, polylines, text } from "../../shapes/shapes.js";
import { shortNotation } from "../common/notation.js";
import { roundStep, widthOfWords } from "../common/scales.js";
import { ROOM_FOR_A_SIZE } from "./frame.js";

/** @import { Scene } from "../common/scene.js" */
/** @import { Frame } from "./frame.js" */

/** The least height between two levels that are numbered. */
const NUMBER_SPACING = 15;

/** Gaps are outlined where a level is at least this high. */
const SMALLEST_GAP = 4;

/** An arm's title: its largest font, and how far it is across and down from the arm. */
const TITLE_SIZE = 13;
const TITLE_OFFSET = 29;

/**
 * Whether some place of the staircase is dashed, with no card to cover it.
 * @param {Scene} scene
 * @param {Frame} frame
 */
export function showsGaps({ game, round }, { unit }) {
  const piles = tallestFirst(game.at(round));
  const gaps = times(game.steps, (pile) => (piles[pile] ?? 0) < game.steps - pile);
  return unit >= SMALLEST_GAP && gaps.includes(true);
}

/**
 * Says what the numbers on an arm of the V are, as the title of an axis does. It lies along the
 * outside of the arm, beside the middle of those numbers where there is room.
 * @param {Frame} frame
 * @param {-1 | 1} side left or right
 * @param {number} numbered how many levels up the numbers go
 * @param {string} words
 */
function armTitle({ middle, floor, levels, unit }, side, numbered, words, alpha = 1) {
  const size = Math.min(TITLE_SIZE, (Math.SQRT2 * levels * unit) / widthOfWords(words));
  const halfHeight = (size * widthOfWords(words)) / (2 * Math.SQRT2);
  const up = Math.max((numbered * unit) / 2, halfHeight + TITLE_OFFSET / 2);
  const x = middle + side * (up + TITLE_OFFSET);
  const y = floor - up + TITLE_OFFSET;
  return text(x, y, words, { size, angle: -45 * side, alpha });
}

/**
 * Each pile's size, at its foot on the V's right arm. If the piles are too close for that, their
 * sizes are listed under the V, where they fit.
 * @param {Scene} scene
 * @param {Frame} frame
 */
export function pileSizes({ game, round, t, glides, say }, frame) {
  const { corner, unit, middle, floor } = frame;
  // The cards pass this way during a round.
  const alpha = 1 - phase(t, 0, 0.05) + phase(t, 0.9, 1);
  const piles = tallestFirst(game.at(round + Math.round(t)));
  const size = clamp(1.3 * unit, 11, 14);
  if (!alpha || glides) return [];
  if (unit < ROOM_FOR_A_SIZE) {
    const fits = (/** @type {string} */ list) => size * widthOfWords(list) < 2 * middle;
    const lists = [piles.join(", "), shortNotation(piles)];
    const words = lists.map((list) => say("sizeList", { list })).find(fits) ?? "";
    return [text(middle, floor + 15, words, { size, fill: "ink", alpha })];
  }
  // Upright sizes are only a level apart. Where they would touch, they lean as their piles do.
  const wouldTouch = unit < size && unit < size * widthOfWords(`${piles[0]}`);
  const [angle, across, down] = wouldTouch ? [45, 0.5, 0.5 * size] : [0, 7, 0.7 * size];
  const sizes = piles.map((count, pile) => {
    const [x, y] = corner(pile + 0.5, 0);
    return text(x + across, y + down, count, { size, angle, anchor: "start", fill: "ink", alpha });
  });
  return [...sizes, armTitle(frame, 1, piles.length, say("sizeAxis"), alpha)];
}

/**
 * The V's arms and the levels' numbers, with a line along each numbered level unless it is for a
 * grid.
 * @param {Scene} scene
 * @param {Frame} frame
 * @param {boolean} hasLines
 */
function arms({ say }, frame, hasLines) {
  const { corner, levels, unit } = frame;
  const every = roundStep(NUMBER_SPACING / unit);
  const marks = times(Math.floor((levels - 1) / every), (index) => {
    const level = (index + 1) * every;
    const [x, y] = corner(0, level);
    const name = `${level}`;
    return [
      ...(hasLines ? [line([x, y, ...corner(level, 0)], { stroke: "rule" })] : []),
      text(Math.max(x - 7, 11 * widthOfWords(name)), y + 7, name, { size: 11, anchor: "end" }),
    ];
  });
  const ends = [corner(0, levels), corner(0, 0), corner(levels, 0)];
  return [
    ...marks.flat(),
    armTitle(frame, -1, levels, say("levelAxis")),
    line(
      ends.flatMap(([x, y]) => [x, y + 1]),
      { stroke: "edge" },
    ),
  ];
}

/**
 * What lies behind the cards: the levels, the V, and the staircase's places in outline.
 * @param {Scene} scene
 * @param {Frame} frame
 */
export function guides(scene, frame) {
  const { steps } = scene.game;
  const hasOutline = frame.unit >= SMALLEST_GAP && !omits(scene, "gaps");
  const places = times(hasOutline ? steps : 0, (pile) =>
    cards(frame.place(pile, 0, steps - pile), { stroke: "edge", dashed: true }),
  );
  return [...arms(scene, frame, true), ...places];
}

/**
 * For an exercise: a grid of every place that a card could take, which hints at no answer.
 * @param {Scene} scene
 * @param {Frame} frame
 */
export function grid(scene, frame) {
  const { corner, levels } = frame;
  const lines = times(levels - 1, (index) => [
    [...corner(index + 1, 0), ...corner(index + 1, levels - index - 1)],
    [...corner(0, index + 1), ...corner(levels - index - 1, index + 1)],
  ]);
  return [polylines(lines.flat(), { stroke: "rule" }), ...arms(scene, frame, false)];
}
