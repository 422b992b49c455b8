/** The V that the diagram's cards rest in: where it is, how large, and its lines and labels. */
import { mix, phase, times } from "../shapes/motion.js";
import { cards, faded, line, text } from "../shapes/shapes.js";
import { grouped } from "../words.js";
import { roundStep, tallestFirst } from "./board.js";

/** @import { Scene } from "./index.js" */

/** From this width the plot stands beside the V, and below it underneath. */
const WIDE = 520;
const PLOT_BESIDE = 0.27;
const PLOT_BELOW = 52;

/** Room under the V for its caption, and on each side for the levels' numbers. */
const CAPTION_ROOM = 26;
const NUMBER_ROOM = 20;

/** The most that one level is above the last, and the least between two that are numbered. */
const TALLEST_LEVEL = 30;
const NUMBER_SPACING = 15;

/** Gaps are outlined where a level is at least this high. */
const SMALLEST_GAP = 4;

/**
 * How many levels the V shows. No card ever rises, so its scale only grows.
 * @param {readonly number[]} piles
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
  const width = plot?.x || scene.width;
  const floor = (plot && !plot.x ? plot.y : scene.height) - CAPTION_ROOM;
  const [before, after] = [round, round + 1].map((at) => levelsOf(game.at(scaleOf ?? at)));
  const levels = mix(before, after, phase(t, 0.6, 1));
  /** The height of a level, and half the width of a place on it. */
  const unit = Math.min(TALLEST_LEVEL, Math.min(floor - 4, width / 2 - NUMBER_ROOM) / levels);
  const [middle, side] = [width / 2, unit * Math.SQRT2];
  /** Where a stack stands, given the pile and the height of its lowest card. */
  const place = (/** @type {number} */ pile, /** @type {number} */ height, count = 1) => {
    const [x, y] = [middle + (pile + 0.5 - height) * unit, floor - (pile + 0.5 + height) * unit];
    return { x, y, width: side, pitch: side, count, angle: -45 };
  };
  /** The pile and the height at a point. */
  const placeAt = (/** @type {number} */ x, /** @type {number} */ y) =>
    [1, -1].map((sign) => Math.floor((floor - y + sign * (x - middle)) / (2 * unit)));
  return { plot, middle, floor, levels, unit, place, placeAt };
}

/** @typedef {ReturnType<typeof frameOf>} Frame */

/**
 * All the staircase's places, in outline. Those that no card covers are the gaps.
 * @param {Scene} scene
 * @param {Frame} frame
 */
function gaps({ game }, { place, unit }) {
  if (unit < SMALLEST_GAP) return [];
  const paint = /** @type {const} */ ({ stroke: "edge", dashed: true });
  return faded(
    times(game.steps, (pile) => cards(place(pile, 0, game.steps - pile), paint)),
    0.7,
  );
}

/**
 * What lies behind the cards.
 * @param {Scene} scene
 * @param {Frame} frame
 */
export function guides(scene, frame) {
  const { middle, floor, levels, unit } = frame;
  const onArm = (/** @type {number} */ level, /** @type {number} */ sign) => [
    middle + sign * level * unit,
    floor + 1 - level * unit,
  ];
  const every = roundStep(NUMBER_SPACING / unit);
  const numbered = times(Math.floor((levels - 1) / every), (index) => (index + 1) * every);
  const marks = numbered.flatMap((level, index) => {
    const [x, y] = onArm(level, -1);
    const name = index || x < 70 ? grouped(level) : `level ${grouped(level)}`;
    return [
      line(
        [
          [x, y - 1],
          [2 * middle - x, y - 1],
        ],
        { stroke: "rule", alpha: 0.7 },
      ),
      text(Math.max(x - 7, 7 * name.length), y + 6, name, { size: 11, anchor: "end" }),
    ];
  });
  const arms = line([onArm(levels, -1), onArm(0, 0), onArm(levels, 1)], { stroke: "edge" });
  return [...marks, arms, ...gaps(scene, frame)];
}

/**
 * The words under the V. Without a plot, they give the energy at rest.
 * @param {Scene} scene
 * @param {Frame} frame
 * @param {string} words
 */
export function caption({ game, round, t }, { middle, floor, plot }, words) {
  const shown = plot || t ? words : `energy ${grouped(game.energy(round))}`;
  return [text(middle, floor + 19, shown, t ? { fill: "ink" } : {})];
}
