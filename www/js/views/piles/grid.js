/** Where the columns of the piles stand, and how large their cards are. */

import { showsSorted } from "../../controller/order.js";
import { clamp, mix, phase, times } from "../../shapes/motion.js";
import { CARD_RATIO, MAX_SEPARATE_CARDS } from "../../shapes/shapes.js";
import { placesBySize } from "../common/scales.js";

/** @import { Place } from "../../shapes/shapes.js" */
/** @import { Scene } from "../common/scene.js" */

/** Room under the floor for the counts and a caption. */
const FOOT_ROOM = 48;

/** Room above the tallest pile for a lifted card: a share of a card, and a margin. */
export const LIFT = 0.25;
const HEAD_ROOM = 10;

/**
 * Room beside the piles, in columns: for a new pile where cards can be moved, or for a tilted card.
 */
const SPARE_COLUMNS = { movable: 1, fixed: 0.3 };

/** The share of a column that its cards fill, if they are as wide as they can be. */
const CARD_SHARE = 0.88;

/** Where there is room, the columns are at least this far apart, which a finger needs. */
export const FINGER_WIDTH = 52;

/** A card's height, as a share of the board's: at most, and at least however tall the piles are. */
const TALLEST_CARD = 0.38;
const SHORTEST_CARD = 0.12;

/**
 * Cards get smaller before less than this shows of each: a length, so that they can be counted, and
 * a share of a card, so that a pile of 20 stands over four times as high as a pile of 1.
 */
const LEAST_PITCH = { length: 5, share: 0.19 };

/** The most of a covered card that shows: this share, or for a small card this length. */
const LEAST_OVERLAP = { share: 0.48, length: 12 };

/** With more columns than this, the piles are bars. */
const MAX_SEPARATE_COLUMNS = 60;

/** In a round, from 0 to 1: when the top cards are up, and when the piles have closed up. */
export const LIFTED = 0.16;
export const CLOSED_UP = 0.5;

/**
 * The surpluses that are marked in a round: see `Game.surpluses`.
 * @param {Scene} scene
 * @param {number} round
 */
export const surplusesOf = ({ game, unmarked }, round) => (unmarked ? [] : game.surpluses(round));

/**
 * The column of each pile in a round.
 * @param {Scene} scene
 * @param {number} round
 */
export function columnsOf(scene, round, isSorted = showsSorted(scene, round)) {
  const piles = scene.game.at(round);
  return isSorted ? placesBySize(piles, 1) : times(piles.length, (index) => index);
}

/**
 * The largest cards that fit, and how far apart they are in a pile.
 * @param {number} widest
 * @param {number} height of the room above the floor
 * @param {number} tallest
 */
function cardSize(widest, height, tallest) {
  const countable = (height - (tallest - 1) * LEAST_PITCH.length) / (1 + LIFT);
  const inProportion = height / (1 + LIFT + (tallest - 1) * LEAST_PITCH.share);
  const fits = clamp(
    Math.min(countable, inProportion),
    SHORTEST_CARD * height,
    TALLEST_CARD * height,
  );
  const card = Math.min(fits, widest * CARD_RATIO);
  const most = Math.max(LEAST_OVERLAP.share * card, Math.min(0.85 * card, LEAST_OVERLAP.length));
  const pitch = Math.min(most, (height - (1 + LIFT) * card) / Math.max(1, tallest - 1));
  return { card: card / CARD_RATIO, pitch };
}

/**
 * The columns of one position, in the middle of the board. A step of the staircase that has no pile
 * at all gets a column to the left of the piles.
 * @param {Scene} scene
 * @param {number} round
 */
function layout(scene, round) {
  const { game, width, scaleOf, movable, isPuzzle } = scene;
  const roomForTries = { piles: game.steps + 1, tallest: game.steps + 1 };
  const room = scene.room ?? (isPuzzle ? roomForTries : game.extent(round));
  const piles = game.at(round).length;
  const empty = Math.max(0, surplusesOf(scene, round).length - piles);
  const spare = movable ? SPARE_COLUMNS.movable : SPARE_COLUMNS.fixed;
  const widest = width / (Math.max(room.piles, piles + empty) + spare);
  const height = Math.max(1, scene.height - FOOT_ROOM - HEAD_ROOM);
  const isBar = game.cards > MAX_SEPARATE_CARDS || room.piles > MAX_SEPARATE_COLUMNS;
  const barWidth = CARD_SHARE * Math.min(widest, FINGER_WIDTH);
  const { card, pitch } = isBar
    ? { card: barWidth, pitch: Math.min(LEAST_OVERLAP.length, height / (room.tallest + LIFT)) }
    : cardSize(CARD_SHARE * widest, height, room.tallest);
  const stride = Math.min(widest, Math.max(FINGER_WIDTH, 1.22 * card));
  const columns = scaleOf === undefined ? piles + empty : room.piles;
  // The puzzle's staircase is in the middle, if that leaves floor to the left of one pile more.
  const puzzleEnd = Math.max(game.steps / 2, room.piles + spare / 2 - width / stride / 2);
  const first = isPuzzle ? puzzleEnd - piles : empty - columns / 2;
  const x = (/** @type {number} */ column) => width / 2 + (first + column + 0.5) * stride;
  return { stride, card, pitch, isBar, empty, x };
}

/**
 * The board part of the way from one position's layout to the next.
 * @param {Scene} scene
 */
export function gridOf(scene) {
  const { round, t, glides } = scene;
  const before = layout(scene, round);
  const after = t ? layout(scene, round + 1) : before;
  const closing = glides ? t : phase(t, LIFTED, CLOSED_UP);
  const floor = scene.height - FOOT_ROOM;
  const [stride, width, pitch] = /** @type {const} */ (["stride", "card", "pitch"]).map((part) =>
    mix(before[part], after[part], closing),
  );
  const isBar = before.isBar || after.isBar;
  /**
   * Where a stack stands, on the floor or on some cards.
   * @type {(x: number, count: number, beneath?: number) => Place}
   */
  const place = (x, count, beneath = 0) => {
    return { x, y: floor - beneath * pitch, width, pitch, count, angle: 0, isBar };
  };
  const columnAt = (/** @type {number} */ x) => Math.round((x - before.x(0)) / before.stride);
  /** The leftmost column that takes a card: the floor beside the piles, or a gap further out. */
  const firstColumn = -Math.max(1, before.empty);
  return { before, after, closing, floor, stride, place, columnAt, firstColumn };
}

/** @typedef {ReturnType<typeof gridOf>} Grid */
