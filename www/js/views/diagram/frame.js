/** The V that the diagram's cards rest in: where it is, and how large. */

import { tallestFirst } from "../../controller/order.js";
import { omits } from "../../controller/state.js";
import { clamp, mix, phase } from "../../shapes/motion.js";
import { CARD_RATIO, MAX_SEPARATE_CARDS, pointOn } from "../../shapes/shapes.js";

/** @import { Piles } from "../../wasm/piles.js" */
/** @import { Scene } from "../common/scene.js" */

/** The time, from 0 to 1, at which a round rests between its two beats. */
export const BETWEEN_BEATS = 0.625;

/** From this width the plot stands beside the V, and below it underneath. */
const WIDE = 520;
const PLOT_BESIDE = 0.25;
const PLOT_BELOW = 46;

/** Room above the V for its caption, and on each side for the levels' numbers. */
const CAPTION_ROOM = 20;
const NUMBER_ROOM = 16;

/** A level must be this high for every pile to have its size written. */
export const ROOM_FOR_A_SIZE = 9;

/** A picture grows to give that room, up to this many levels. */
const MOST_LEVELS_WITH_ROOM = 100;

/** Levels of room under the V's tip, for the cards that go round it. */
const LANE = 2.1;

/** The most that one level is above the last. */
const TALLEST_LEVEL = 38;

/**
 * The share of its square place that a card is high. Where a level is lower than this, piles are
 * bars.
 */
const CARD_SHARE = 0.96;
const SMALLEST_CARD = 3;

/**
 * How many levels the V shows. No card ever rises, so its scale only grows.
 * @param {Piles} piles
 */
const levelsOf = (piles) => 1 + Math.max(...tallestFirst(piles).map((size, pile) => size + pile));

/** @param {Scene} scene */
function plotArea(scene) {
  const { width, height, bare } = scene;
  if (bare || omits(scene, "energy")) return undefined;
  if (width < WIDE) return { x: 0, y: height - PLOT_BELOW, width, height: PLOT_BELOW };
  const side = PLOT_BESIDE * width;
  return { x: width - side, y: 0.3 * height, width: side, height: 0.7 * height - 4 };
}

/** @param {Scene} scene */
export function frameOf(scene) {
  const { game, round, t, scaleOf } = scene;
  const plot = plotArea(scene);
  const width = plot?.x || scene.width;
  const bottom = plot && !plot.x ? plot.y : scene.height;
  const [before, after] = [round, round + 1].map((at) => levelsOf(game.at(scaleOf ?? at)));
  const levels = mix(before, after, phase(t, BETWEEN_BEATS, 1));
  const lane = scene.bare ? 0.7 : LANE;
  const fits = Math.min(
    (bottom - CAPTION_ROOM) / (levels + lane),
    (width / 2 - NUMBER_ROOM) / (levels + 1),
  );
  /** The height of a level, and half the width of a place on it. */
  const unit = clamp(fits, 0.001, TALLEST_LEVEL);
  const floor = (bottom + CAPTION_ROOM + (levels - lane) * unit) / 2;
  const middle = width / 2;
  const side = unit * Math.SQRT2;
  const isBar = game.cards > MAX_SEPARATE_CARDS || unit < SMALLEST_CARD;
  /** The point that is so many piles along the right arm, and so many cards up from there. */
  const corner = (/** @type {number} */ pile, /** @type {number} */ height) => [
    middle + (pile - height) * unit,
    floor - (pile + height) * unit,
  ];
  /** Where a stack stands, given the pile and the height of its lowest card. */
  const place = (/** @type {number} */ pile, /** @type {number} */ height, count = 1) => {
    const [x, y] = corner(pile + 0.5, height);
    const square = { x, y, width: side, pitch: side, count, angle: -45, isBar };
    if (isBar) return square;
    [square.x, square.y] = pointOn(square, 0, (side * (1 - CARD_SHARE)) / 2);
    return { ...square, width: (side * CARD_SHARE) / CARD_RATIO };
  };
  /** The pile and the height at a point. */
  const placeAt = (/** @type {number[]} */ [x, y]) =>
    [1, -1].map((sign) => Math.floor((floor - y + sign * (x - middle)) / (2 * unit)));
  return { plot, middle, floor, levels, unit, corner, place, placeAt };
}

/** @typedef {ReturnType<typeof frameOf>} Frame */

/**
 * The size that a picture without the plot needs, for every pile to have its size written.
 * @param {Piles} piles
 */
export function roomForSizes(piles) {
  const height = Math.min(levelsOf(piles) + 1, MOST_LEVELS_WITH_ROOM) * (ROOM_FOR_A_SIZE + 0.01);
  return { width: 2 * (height + NUMBER_ROOM), height: height + CAPTION_ROOM };
}
