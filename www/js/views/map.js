/** Every position of a small deck, each with an arrow to the next. */
import { mix, phase } from "../shapes/motion.js";
import { box, line, MARKED, PLAIN, SOLID, text } from "../shapes/shapes.js";
import { countOf, pilesInWords } from "../words.js";
import { LOOP_ROOM, viewpointOf } from "./map-camera.js";
import { BOX_HEIGHT, LABEL_SIZE, layoutOf } from "./map-layout.js";

/** @import { Paint, Shape } from "../shapes/shapes.js" */
/** @import { Scene, View } from "./index.js" */
/** @import { Viewpoint } from "./map-camera.js" */
/** @import { Place } from "./map-layout.js" */

/** Ten cards' thirteen rows fit this height at full scale. */
const HEIGHT = 440;

/** Below this scale the labels could not be read, and are left out. */
const SMALLEST_LABELLED = 0.45;

const ARROWHEAD = 5;

/** @type {Paint} */
const UNREACHED = { stroke: "edge", dashed: true };

/**
 * A line through some points, with a head at the last.
 * @param {number[][]} points
 * @param {number} size of the head
 * @param {Paint} paint
 */
function arrow(points, size, paint) {
  const [[fromX, fromY], tip] = points.slice(-2);
  const back = Math.atan2(fromY - tip[1], fromX - tip[0]);
  const [left, right] = [back - 0.5, back + 0.5].map((angle) => [
    tip[0] + size * Math.cos(angle),
    tip[1] + size * Math.sin(angle),
  ]);
  return line([...points, left, tip, right], paint);
}

/**
 * The way from a box to its successor's: down between the rows, along a cycle, or back under it.
 * @param {Place} place
 * @param {Viewpoint} viewpoint
 */
function route(place, { layout, scale, pointOf }) {
  const next = layout.places[place.next];
  const [[x, y], [toX, toY]] = [pointOf(place), pointOf(next)];
  const [half, reach] = [(BOX_HEIGHT * scale) / 2, (next.width * scale) / 2];
  if (place.rounds) {
    // Arrows into one box arrive a little apart, so that each head can be seen.
    const aside = 0.8 * reach * Math.tanh((x - toX) / (5 * reach));
    return [
      [x, y + half],
      [toX + aside, toY - half - 1],
    ];
  }
  if (toX > x)
    return [
      [x + (place.width * scale) / 2, y],
      [toX - reach - 1, y],
    ];
  const [leaves, arrives, under] = [x + reach / 2, toX - reach / 2, y + half + LOOP_ROOM];
  return [
    [leaves, y + half],
    [leaves, under],
    [arrives, under],
    [arrives, y + half + 1],
  ];
}

/**
 * The places that a game has still to pass through.
 * @param {Place[]} places
 * @param {Place} from
 */
function pathFrom(places, from) {
  const path = new Set([from]);
  for (const place of path) path.add(places[place.next]);
  return path;
}

/**
 * @param {number[]} middle
 * @param {number} width
 * @param {number} scale
 * @param {Paint} paint
 */
function boxAt([x, y], width, scale, paint) {
  const [across, down] = [width * scale, Math.max(3, BOX_HEIGHT * scale)];
  return box(x - across / 2, y - down / 2, across, down, { radius: 4 * scale, ...paint });
}

/** @param {Scene} scene */
function shapes(scene) {
  const viewpoint = viewpointOf(scene);
  const { layout, scale, pointOf } = viewpoint;
  const from = layout.places[layout.indexOf(scene.game.at(scene.round))];
  const [to, travelled] = [layout.places[from.next], phase(scene.t, 0, 1)];
  const path = pathFrom(layout.places, from);
  const current = travelled < 0.5 ? from : to;
  const weight = Math.min(1, 0.4 + scale);
  /** @type {Shape[][]} */
  const [behind, inFront, labels] = [[], [], []];
  for (const place of layout.places) {
    const points = route(place, viewpoint);
    if (isOffBoard(points, scene)) continue;
    const [middle, onPath] = [pointOf(place), path.has(place)];
    const paint = place.reached ? (onPath ? MARKED : PLAIN) : UNREACHED;
    (onPath ? inFront : behind).push(
      arrow(
        points,
        ARROWHEAD * Math.min(1, 0.3 + scale),
        onPath ? { stroke: "accent", weight: 2 } : { stroke: "edge", weight },
      ),
      boxAt(middle, place.width, scale, { ...paint, weight }),
    );
    if (scale < SMALLEST_LABELLED) continue;
    const isLit = place === current && Math.abs(travelled - 0.5) > 0.35;
    const size = LABEL_SIZE * scale;
    labels.push(
      text(middle[0], middle[1] + 0.36 * size, place.label, {
        size,
        fill: isLit ? "paper" : "ink",
      }),
    );
  }
  const middle = pointOf(from).map((length, axis) => mix(length, pointOf(to)[axis], travelled));
  const marker = boxAt(middle, mix(from.width, to.width, travelled), scale, {
    ...SOLID,
    weight: scale < SMALLEST_LABELLED ? 6 : 2,
  });
  return [...behind, ...inFront, marker, ...labels];
}

/**
 * Whether an arrow, and the box that it leaves, lie wholly beyond one edge of the board.
 * @param {number[][]} points
 * @param {Scene} scene
 */
const isOffBoard = (points, { width, height }) =>
  [width, height].some((length, axis) =>
    [-1, 1].some((side) =>
      points.every((point) => side * (point[axis] - length / 2) > length / 2 + 120),
    ),
  );

/** @type {View} */
export const mapView = {
  height: () => HEIGHT,
  maxCards: 21,
  legend: "Arrows show a round. No round leads to a dashed position.",
  shapes,
  describe({ game, round }) {
    const { places, cycles, indexOf } = layoutOf(game.cards);
    const { piles, rounds } = places[indexOf(game.at(round))];
    const ends = game.endsOnStaircase ? "the staircase" : countOf(cycles, "cycle");
    const map = `${countOf(places.length, "position")} of ${countOf(game.cards, "card")}`;
    return `A map of the ${map}, leading to ${ends}. The game is at ${pilesInWords(piles)}, ${countOf(rounds, "round")} from its end.`;
  },
};
