/** Which part of a map is on the board, and how large. */
import { clamp } from "../shapes/motion.js";
import { layoutOf } from "./map-layout.js";

/** @import { Scene } from "./index.js" */
/** @import { Place } from "./map-layout.js" */

/**
 * The point in the middle of the board, as shares of the map's width and height, and the boxes'
 * scale. A scale too small to fill the board, such as 0, shows the whole map.
 * @typedef {{ x: number, y: number, scale: number }} Camera
 */

/** @type {Camera} */
export const WHOLE_MAP = { x: 0.5, y: 0.5, scale: 0 };

const LARGEST_SCALE = 1.2;

/** A map that leaves room spreads out by up to this much. Its boxes keep their size. */
const MOST_SPREAD = 1.7;

/** Room under the bottom row, for the arrow that closes a cycle. */
export const LOOP_ROOM = 10;

/** @param {Scene} scene */
export function viewpointOf({ game, width, height, camera = WHOLE_MAP }) {
  const layout = layoutOf(game.cards);
  const board = [width, height - LOOP_ROOM];
  const whole = Math.min(LARGEST_SCALE, board[0] / layout.width, board[1] / layout.height);
  const scale = clamp(camera.scale, whole, LARGEST_SCALE);
  const size = [layout.width * scale, layout.height * scale].map((length, axis) =>
    clamp(board[axis], length, length * MOST_SPREAD),
  );
  const corner = [camera.x, camera.y].map((share, axis) => {
    const spare = board[axis] - size[axis];
    return spare > 0 ? spare / 2 : clamp(board[axis] / 2 - share * size[axis], spare, 0);
  });
  /** A place as shares of the map. */
  const sharesOf = (/** @type {Place} */ { column, rounds }) => [
    column / layout.columns,
    1 - (rounds + 0.5) / layout.rows,
  ];
  return {
    layout,
    board,
    whole,
    scale,
    size,
    /** @param {Place} place */
    pointOf: (place) => sharesOf(place).map((share, axis) => corner[axis] + share * size[axis]),
    /** @param {number[]} point */
    sharesAt: (point) => point.map((length, axis) => (length - corner[axis]) / size[axis]),
  };
}

/** @typedef {ReturnType<typeof viewpointOf>} Viewpoint */

/**
 * The camera after zooming by some factor, which takes what was at one point to another.
 * @param {Scene} scene
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} factor
 * @returns {Camera}
 */
export function moved(scene, from, to, factor) {
  const before = viewpointOf(scene);
  const after = viewpointOf({ ...scene, camera: { ...WHOLE_MAP, scale: before.scale * factor } });
  const [x, y] = before
    .sharesAt(from)
    .map((share, axis) => share + (after.board[axis] / 2 - to[axis]) / after.size[axis]);
  return { x, y, scale: after.scale > after.whole ? after.scale : 0 };
}
