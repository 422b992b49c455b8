/** The visible part of a map: where the places are, which are drawn, and which have a label. */
import { projectionOf, scalesOf } from "../../controller/camera.js";
import { clamp, mix, phase } from "../../shapes/motion.js";
import { shortNotation } from "../common/notation.js";

/** @import { DeckMap } from "../../wasm/deck-map.js" */
/** @import { Piles } from "../../wasm/piles.js" */
/** @import { Scene } from "../common/scene.js" */

/** @typedef {{ label: string, width: number }} MapLabel A position's box. */

/** Room at the sides, and under the bottom row for the arrow that closes a cycle. */
const SIDE_ROOM = 4;
export const LOOP_ROOM = 10;

/**
 * A box's height, in sizes of the font, and the size of the game's mark where there are no boxes.
 */
export const BOX_HEIGHT = 1.45;
export const MARKER_RADIUS = 6;

/** A small map spreads out no further than this. */
const WIDEST_COLUMN = 130;

/**
 * The most lines that are drawn. After zooming in, fewer are visible, so thinner ones are included.
 */
const MOST_LINES = 7500;
const MOST_LABELS = 800;

/**
 * Boxes and arrows need this much room each. With less, only a few positions have labels, if the
 * rows are high enough.
 */
const SMALLEST_CELL = { width: 50, height: 15 };
const LOWEST_LABELLED_ROW = 26;

/**
 * A position's box, wide enough for any system font.
 * @param {Piles} piles tallest first
 * @param {number} size of the font
 * @returns {MapLabel}
 */
export function labelOf(piles, size) {
  const label = shortNotation(piles);
  return {
    label,
    width: size * (0.6 + 0.37 * label.length + 0.25 * label.replace(/\D/g, "").length),
  };
}

/**
 * The board's dimensions. They are cheap enough to compute in every frame.
 * @param {Scene} scene
 * @param {DeckMap} map
 */
export function viewportOf({ width, height, camera }, map) {
  const room = [
    Math.min(width - 2 * SIDE_ROOM, map.columns * WIDEST_COLUMN || width),
    height - LOOP_ROOM,
  ];
  const left = (width - room[0]) / 2;
  const [across, down] = projectionOf(map, camera);
  const scales = scalesOf(map, camera);
  const column = (room[0] * scales[0]) / map.columns;
  const row = (room[1] * scales[1]) / map.rows;
  const x = (/** @type {number} */ place) => left + room[0] * across(map.x(place));
  const y = (/** @type {number} */ place) => room[1] * down(map.y(place));
  const isBoxed = map.columns > 0 && column >= SMALLEST_CELL.width && row >= SMALLEST_CELL.height;
  return {
    x,
    y,
    row,
    /** The labels' font. */
    size: isBoxed ? clamp(Math.min(column / 5, row / 2.1), 10, 15) : 11,
    isBoxed,
    hasLabels: isBoxed || row >= LOWEST_LABELLED_ROW,
    /** A point as shares of the board, for the camera. @param {number[]} point */
    spotAt: (point) => [(point[0] - left) / room[0], point[1] / room[1]],
  };
}

/** @typedef {ReturnType<typeof viewportOf>} Viewport */

/**
 * The places whose lines are drawn, by class of flow. The thinnest are left out if there are too
 * many.
 * @param {Scene} scene
 * @param {DeckMap} map
 * @param {Viewport} viewport
 */
export function visibleLines({ width, height }, map, { x, y, row }) {
  /** @type {number[][]} */
  const classes = [];
  let left = MOST_LINES;
  for (let rank = map.classes.length; rank--; ) {
    const places = (map.classes[rank] ?? []).filter((place) => {
      const from = x(place);
      const to = x(map.next(place));
      const isAcross = Math.max(from, to) > 0 && Math.min(from, to) < width;
      return isAcross && Math.abs(y(place) - height / 2) < height / 2 + row;
    });
    left -= places.length;
    if (left < 0) break;
    classes[rank] = places;
  }
  return classes;
}

/**
 * The places that have a label: those of the game, and then the busiest, wherever there is room.
 * @param {Scene} scene
 * @param {DeckMap} map
 * @param {Viewport} viewport
 * @param {number[][]} [lines]
 */
export function visibleLabels(scene, map, viewport, lines) {
  const { x, y, size, isBoxed, hasLabels } = viewport;
  /** @type {Map<number, MapLabel>} */
  const tags = new Map();
  if (!hasLabels) return tags;
  /** Without boxes, the labels need space between them, or they would hide the lines. */
  const gap = isBoxed ? 1 : (map.columns ? 1.5 : 9) * size;
  /** @type {number[][][]} For each row, the middle and the width of each box. */
  const taken = [];
  const busiest = (lines ?? visibleLines(scene, map, viewport)).flat().reverse();
  const way = map.pathFrom(map.placeOf(scene.game.start));
  for (const place of [...way, ...busiest.slice(0, MOST_LABELS)]) {
    const tag = labelOf(map.piles(place), size);
    const reach = isBoxed ? 0 : tag.width / 2;
    if (Math.abs(x(place) - scene.width / 2) > scene.width / 2 - reach) continue;
    if (y(place) < 0 || y(place) > scene.height) continue;
    taken[map.rounds(place)] ??= [];
    const others = taken[map.rounds(place)];
    if (others.some(([at, width]) => 2 * Math.abs(at - x(place)) < width + tag.width + gap))
      continue;
    others.push([x(place), tag.width]);
    tags.set(place, tag);
  }
  return tags;
}

/** A pointer may miss a place by this much. */
const REACH = 18;

/**
 * The game's own mark, which is on its way from one place to the next during a round.
 * @param {Scene} scene
 * @param {DeckMap} map
 * @param {Viewport} viewport
 */
export function markerOf({ game, round, t, glides }, map, { x, y }) {
  const from = map.placeOf(game.at(round));
  const to = map.next(from);
  const travelled = glides ? t : phase(t, 0, 1);
  const middle = [x, y].map((axis) => mix(axis(from), axis(to), travelled));
  return { place: travelled < 0.5 ? from : to, middle };
}

/**
 * The place under a point, if any. Boxes are tried from the one that is drawn on top downwards.
 * Away from them it is the nearest place, and thick lines are easier to hit.
 * @param {Scene} scene
 * @param {DeckMap} map
 * @param {number[]} point
 * @param {boolean} [sticks] whether the place that is pointed at already is preferred, as for a second tap
 * @returns {{ place: number, hasLabel?: boolean } | undefined}
 */
export function placeAt(scene, map, [atX, atY], sticks) {
  const viewport = viewportOf(scene, map);
  const { x, y, size, hasLabels } = viewport;
  const marker = markerOf(scene, map, viewport);
  const boxAt = (/** @type {number} */ place) => ({ place, middle: [x(place), y(place)] });
  const pointed = scene.pointed === undefined ? [] : [boxAt(scene.pointed)];
  const distanceTo = (/** @type {typeof marker} */ { middle }) =>
    Math.hypot(atX - middle[0], atY - middle[1]);
  const isNearPointed = pointed.some((each) => distanceTo(each) < REACH);
  if (sticks && isNearPointed) return { place: pointed[0].place, hasLabel: hasLabels };
  const boxes = [...pointed, marker, ...[...visibleLabels(scene, map, viewport).keys()].map(boxAt)];
  const isOn = (/** @type {typeof marker} */ { place, middle }, /** @type {number} */ margin) =>
    Math.abs(atY - middle[1]) < (BOX_HEIGHT * size) / 2 + margin &&
    Math.abs(atX - middle[0]) < labelOf(map.piles(place), size).width / 2 + margin;
  const box = boxes.find((each) => isOn(each, 1)) ?? boxes.find((each) => isOn(each, size / 3));
  if (hasLabels && box) return { place: box.place, hasLabel: true };
  if (distanceTo(marker) < MARKER_RADIUS) return marker;
  let nearest = -1;
  let least = REACH;
  for (const place of map.where((each) => Math.abs(atY - y(each)) < REACH)) {
    const miss = distanceTo(boxAt(place)) - Math.log(map.flow(place));
    if (miss < least) [nearest, least] = [place, miss];
  }
  return nearest < 0 ? undefined : { place: nearest };
}
