/** Which part of a map is on the board. All lengths here are shares of the map or of the board. */
import { clamp } from "../shapes/motion.js";

/** @import { DeckMap } from "../wasm/deck-map.js" */

/** @typedef {{ middle: number[], zoom: number }} Camera */

/** @type {Camera} */
const WHOLE_MAP = { middle: [0.5, 0.5], zoom: 1 };

/**
 * Zooming in stops when this many rows and boxes are left, or at this factor on a map without
 * boxes.
 */
const FEWEST_ROWS = 6;
const FEWEST_COLUMNS = 3;
const DEEPEST_ZOOM = 256;

/** A place is kept this far inside the board. */
const MARGIN = 0.05;

/** @param {DeckMap} map */
export const deepestZoom = ({ columns }) =>
  columns ? Math.max(1, columns / FEWEST_COLUMNS) : DEEPEST_ZOOM;

/**
 * How many boards wide and high the map is.
 * @param {DeckMap} map
 */
export const scalesOf = (/** @type {DeckMap} */ map, { zoom } = WHOLE_MAP) => [
  zoom,
  clamp(map.rows / FEWEST_ROWS, 1, zoom),
];

/**
 * The function from a share of the map to a share of the board, along each axis.
 * @param {DeckMap} map
 */
export const projectionOf = (map, camera = WHOLE_MAP) =>
  scalesOf(map, camera).map(
    (scale, axis) => (/** @type {number} */ share) => 0.5 + (share - camera.middle[axis]) * scale,
  );

/**
 * The camera after zooming by a factor, which takes what was at one point of the board to another.
 * @param {DeckMap} map
 * @param {Camera | undefined} camera
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} factor
 * @returns {Camera | undefined}
 */
export function moved(map, camera = WHOLE_MAP, from, to, factor) {
  const zoom = clamp(camera.zoom * factor, 1, deepestZoom(map));
  const before = scalesOf(map, camera);
  const middle = scalesOf(map, { ...camera, zoom }).map((scale, axis) => {
    const share = camera.middle[axis] + (from[axis] - 0.5) / before[axis];
    return clamp(share - (to[axis] - 0.5) / scale, 0.5 / scale, 1 - 0.5 / scale);
  });
  return zoom > 1 ? { middle, zoom } : undefined;
}

/**
 * Where a place is on the board.
 * @param {DeckMap} map
 * @param {Camera | undefined} camera
 * @param {number} place
 */
export function spotOf(map, camera, place) {
  const [across, down] = projectionOf(map, camera);
  return [across(map.x(place)), down(map.y(place))];
}

/** @param {number[]} spot */
export const isVisible = (spot, margin = 0) =>
  spot.every((share) => Math.abs(share - 0.5) < 0.5 - margin);

/**
 * The same camera, or one centred on a place that it would not show.
 * @param {DeckMap} map
 * @param {Camera | undefined} camera
 * @param {number} place
 */
export function showing(map, camera, place) {
  const spot = spotOf(map, camera, place);
  return isVisible(spot, MARGIN) ? camera : moved(map, camera, spot, WHOLE_MAP.middle, 1);
}
