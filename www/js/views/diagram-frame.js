/** The V that the diagram's cards rest in: where it is, how large, and its lines and labels. */
import { clamp, mix, phase, times } from "../shapes/motion.js";
import { CARD_RATIO, cards, line, MAX_SEPARATE_CARDS, pointOn, text } from "../shapes/shapes.js";
import { roundStep, tallestFirst, widthOfWords } from "./scales.js";

/** @import { Piles } from "../rules/piles.js" */
/** @import { Scene } from "./index.js" */

/** The time, from 0 to 1, at which a round rests between its two beats. */
export const BETWEEN_BEATS = 0.625;

/** From this width the plot stands beside the V, and below it underneath. */
const WIDE = 520;
const PLOT_BESIDE = 0.25;
const PLOT_BELOW = 46;

/** Room above the V for its caption, and on each side for the levels' numbers. */
const CAPTION_ROOM = 20;
const NUMBER_ROOM = 16;

/** Levels of room under the V's tip, for the cards that go round it. */
const LANE = 2.1;

/** The most that one level is above the last, and the least between two that are numbered. */
const TALLEST_LEVEL = 38;
const NUMBER_SPACING = 15;

/** Gaps are outlined where a level is at least this high. */
const SMALLEST_GAP = 4;

/** The share of its square place that a card is high. Where a level is lower than this, piles are bars. */
const CARD_SHARE = 0.96;
const SMALLEST_CARD = 3;

/**
 * How many levels the V shows. No card ever rises, so its scale only grows.
 * @param {Piles} piles
 */
const levelsOf = (piles) => 1 + Math.max(...tallestFirst(piles).map((size, pile) => size + pile));

/** @param {Scene} scene */
function plotArea({ width, height, bare }) {
  if (bare) return undefined;
  if (width < WIDE) return { x: 0, y: height - PLOT_BELOW, width, height: PLOT_BELOW };
  const side = PLOT_BESIDE * width;
  return { x: width - side, y: 0.3 * height, width: side, height: 0.7 * height - 4 };
}

/** @param {Scene} scene */
export function frameOf(scene) {
  const { game, round, t, scaleOf } = scene;
  const plot = plotArea(scene);
  const [width, bottom] = [plot?.x || scene.width, plot && !plot.x ? plot.y : scene.height];
  const [before, after] = [round, round + 1].map((at) => levelsOf(game.at(scaleOf ?? at)));
  const levels = mix(before, after, phase(t, BETWEEN_BEATS, 1));
  const lane = plot ? LANE : 0.2;
  const fits = Math.min(
    (bottom - CAPTION_ROOM) / (levels + lane),
    (width / 2 - NUMBER_ROOM) / (levels + 1),
  );
  /** The height of a level, and half the width of a place on it. */
  const unit = clamp(fits, 0.001, TALLEST_LEVEL);
  const floor = (bottom + CAPTION_ROOM + (levels - lane) * unit) / 2;
  const [middle, side] = [width / 2, unit * Math.SQRT2];
  const isBar = game.cards > MAX_SEPARATE_CARDS || unit < SMALLEST_CARD;
  /** Where a stack stands, given the pile and the height of its lowest card. */
  const place = (/** @type {number} */ pile, /** @type {number} */ height, count = 1) => {
    const [x, y] = [middle + (pile + 0.5 - height) * unit, floor - (pile + 0.5 + height) * unit];
    const square = { x, y, width: side, pitch: side, count, angle: -45, isBar };
    if (isBar) return square;
    [square.x, square.y] = pointOn(square, 0, (side * (1 - CARD_SHARE)) / 2);
    return { ...square, width: (side * CARD_SHARE) / CARD_RATIO };
  };
  /** The pile and the height at a point. */
  const placeAt = (/** @type {number[]} */ [x, y]) =>
    [1, -1].map((sign) => Math.floor((floor - y + sign * (x - middle)) / (2 * unit)));
  return { plot, middle, floor, levels, unit, place, placeAt };
}

/** @typedef {ReturnType<typeof frameOf>} Frame */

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
 * What lies behind the cards: the levels, the V, and the staircase's places in outline.
 * @param {Scene} scene
 * @param {Frame} frame
 */
export function guides({ game, say }, { middle, floor, levels, unit, place }) {
  const onArm = (/** @type {number} */ level, /** @type {number} */ sign) => [
    middle + sign * level * unit,
    floor + 1 - level * unit,
  ];
  const every = roundStep(NUMBER_SPACING / unit);
  const marks = times(Math.floor((levels - 1) / every), (index) => {
    const level = (index + 1) * every;
    const [x, y] = onArm(level, -1);
    const name = index || x < 80 ? `${level}` : say("level", { level });
    return [
      line([x, y - 1, 2 * middle - x, y - 1], { stroke: "rule" }),
      text(Math.max(x - 7, 11 * widthOfWords(name)), y + 6, name, { size: 11, anchor: "end" }),
    ];
  });
  const arms = line([...onArm(levels, -1), ...onArm(0, 0), ...onArm(levels, 1)], {
    stroke: "edge",
  });
  const places = times(unit < SMALLEST_GAP ? 0 : game.steps, (pile) =>
    cards(place(pile, 0, game.steps - pile), { stroke: "edge", dashed: true }),
  );
  return [...marks.flat(), arms, ...places];
}
