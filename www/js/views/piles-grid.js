/** Where the columns of the piles stand, at rest and during a round. */
import { clamp, mix, phase } from "../shapes/motion.js";

/** @import { Scene } from "./index.js" */

/** Room under the floor for the counts and a caption. */
const FOOT_ROOM = 48;

/** Room above the tallest pile for cards in flight, and beside the piles for a new one. */
const SPARE_CARDS = 1.4;
const SPARE_COLUMNS = 1.4;
const HEAD_ROOM = 8;

/** With few cards, each stops growing at this size. */
const WIDEST_COLUMN = 96;
const TALLEST_CARD = 44;

/** The share of a column that its cards fill. */
const CARD_SHARE = 0.86;

/** In a round, from 0 to 1: when the top cards are up, and when the piles have closed ranks. */
export const LIFTED = 0.24;
export const CLOSED_UP = 0.5;

/**
 * The columns of one position, in the middle of the board. Their scale fits all that is still to
 * come, so it only ever grows.
 * @param {Scene} scene
 * @param {number} round
 */
function layout(scene, round) {
  const { game, width, height, scaleOf, movable, room = game.extent(scaleOf ?? round) } = scene;
  const stride = Math.min(WIDEST_COLUMN, width / (room.piles + (movable ? SPARE_COLUMNS : 0)));
  const fits = (height - FOOT_ROOM - HEAD_ROOM) / (room.tallest + SPARE_CARDS);
  const columns = scaleOf === undefined ? game.at(round).length : room.piles;
  const x = (/** @type {number} */ column) => width / 2 + (column + 0.5 - columns / 2) * stride;
  return { stride, pitch: clamp(fits, 0, TALLEST_CARD), x };
}

/**
 * The board part of the way from one position's layout to the next.
 * @param {Scene} scene
 */
export function gridOf(scene) {
  const [before, after] = [layout(scene, scene.round), layout(scene, scene.round + 1)];
  const closing = phase(scene.t, LIFTED, CLOSED_UP);
  const floor = scene.height - FOOT_ROOM;
  const stride = mix(before.stride, after.stride, closing);
  const pitch = mix(before.pitch, after.pitch, phase(scene.t, LIFTED, 1));
  /** Where a stack stands, on the floor or on some cards. */
  const place = (/** @type {number} */ x, /** @type {number} */ count, beneath = 0) => {
    return { x, y: floor - beneath * pitch, width: stride * CARD_SHARE, pitch, count, angle: 0 };
  };
  const columnAt = (/** @type {number} */ x) => Math.round((x - before.x(0)) / before.stride);
  return { before, after, closing, floor, stride, pitch, place, columnAt };
}

/** @typedef {ReturnType<typeof gridOf>} Grid */
