/**
 * Every position of a deck. Each line is a round, and lines join on their way down to the end. A
 * position has a labelled box wherever there is room.
 */

import { tallestFirst } from "../../controller/order.js";
import { times } from "../../shapes/motion.js";
import { box, dot, line, polylines, SOLID, text } from "../../shapes/shapes.js";
import { CLASS_RATIO, classOf } from "../../wasm/deck-map.js";
import {
  BOX_HEIGHT,
  LOOP_ROOM,
  labelOf,
  MARKER_RADIUS,
  markerOf,
  viewportOf,
  visibleLabels,
  visibleLines,
} from "./viewport.js";

/** @import { DeckMap } from "../../wasm/deck-map.js" */
/** @import { Paint, Shape } from "../../shapes/shapes.js" */
/** @import { Scene, View } from "../common/scene.js" */
/** @import { MapLabel, Viewport } from "./viewport.js" */

/** An arrow's head, in sizes of the font. */
const ARROWHEAD = 0.4;

/** The weight of the line that all games flow through, and of the thinnest line. */
const THICKEST_WEIGHT = 11;
const THINNEST_WEIGHT = 0.45;

/** A map with few positions is drawn as if it had this many more, which keeps its lines thin. */
const EXTRA_POSITIONS = 600;

/** With Predict on: the height of a row of the playedPositions, and its font. */
const PLAYED_ROW = 44;
const PLAYED_FONT = 14;

/** @type {Paint} */
const REACHED = { fill: "paper", stroke: "route" };
/** @type {Paint} */
const UNREACHED = { fill: "paper", stroke: "edge", dashed: true };
/** @type {Paint} */
const POINTED = { fill: "paper", stroke: "ink", weight: 2 };

/**
 * Whether Predict hides the map, which would show the coming rounds and their number.
 * @param {Pick<Scene, "game" | "lastVisibleRound">} scene
 */
export const isMapHidden = ({ game, lastVisibleRound }) =>
  lastVisibleRound < game.rounds + game.period - 1;

/**
 * @param {number[]} middle
 * @param {MapLabel} tag
 * @param {number} size
 * @param {Paint} paint
 */
function labelledBox([x, y], { label, width }, size, paint) {
  const height = BOX_HEIGHT * size;
  return [
    box(x - width / 2, y - height / 2, width, height, { radius: size / 3, ...paint }),
    text(x, y + 0.36 * size, label, { size, fill: paint === SOLID ? "paper" : "ink" }),
  ];
}

/**
 * The way from a place to the next: down a row, along a cycle, or back under it. Between boxes it
 * ends in an arrowhead.
 * @param {number} place
 * @param {DeckMap} map
 * @param {Viewport} viewport
 */
function route(place, map, { x, y, size, isBoxed }) {
  const next = map.next(place);
  const fromX = x(place);
  const fromY = y(place);
  const toX = x(next);
  const toY = y(next);
  const closesCycle = !map.rounds(place) && next <= place;
  if (!isBoxed) {
    const under = fromY + LOOP_ROOM / 2;
    const loop = closesCycle && next < place ? [fromX, under, toX, under] : [];
    return [fromX, fromY, ...loop, toX, toY];
  }
  const half = (BOX_HEIGHT * size) / 2;
  const reach = labelOf(map.piles(next), size).width / 2;
  const under = fromY + half + LOOP_ROOM * 0.8;
  // Arrows into one box arrive a little apart, so that each head can be seen.
  let points = [
    fromX,
    fromY + half,
    toX + 0.8 * reach * Math.tanh((fromX - toX) / (5 * reach)),
    toY - half - 1,
  ];
  if (closesCycle) {
    points = [
      fromX + size,
      fromY + half,
      fromX + size,
      under,
      toX - size,
      under,
      toX - size,
      fromY + half + 1,
    ];
  } else if (!map.rounds(place)) {
    points = [fromX + labelOf(map.piles(place), size).width / 2, fromY, toX - reach - 1, toY];
  }
  const [backX, backY, tipX, tipY] = points.slice(-4);
  const [left, right] = [-0.5, 0.5].map((spread) => {
    const angle = Math.atan2(backY - tipY, backX - tipX) + spread;
    return [tipX + ARROWHEAD * size * Math.cos(angle), tipY + ARROWHEAD * size * Math.sin(angle)];
  });
  return [...points, ...left, tipX, tipY, ...right];
}

/**
 * The lines, the path of this game along them, and the boxes.
 * @param {Scene} scene
 * @returns {Shape[]}
 */
function backdrop(scene) {
  const { map, game, camera, width, height, say } = scene;
  if (!map || isMapHidden(scene)) return [];
  const viewport = viewportOf(scene, map);
  const { x, y, size, hasLabels } = viewport;
  const lines = visibleLines(scene, map, viewport);
  const tags = visibleLabels(scene, map, viewport, lines);
  const scale = Math.sqrt((Math.min(width, 1.6 * height) / 600) * Math.sqrt(camera?.zoom ?? 1));
  const weightOf = (/** @type {number} */ rank) =>
    map.columns && hasLabels
      ? 1
      : THICKEST_WEIGHT *
        Math.min(1.5, scale * Math.sqrt(CLASS_RATIO ** rank / (map.size + EXTRA_POSITIONS)));
  const routeOf = (/** @type {number} */ place) => route(place, map, viewport);

  const allRoutes = lines.flatMap((places, rank) => {
    const weight = Math.max(THINNEST_WEIGHT, weightOf(rank));
    const alpha = 0.25 + weightOf(rank);
    return polylines(places.map(routeOf), { stroke: "route", weight, alpha });
  });
  const way = map.pathFrom(map.placeOf(game.start)).map((place) => {
    const weight = 1.2 + Math.max(0.8, weightOf(classOf(map.flow(place))));
    return line(routeOf(place), { stroke: "accent", weight });
  });
  const boxes = (map.columns && hasLabels ? lines.flat() : [...tags.keys()]).flatMap((place) => {
    const tag = tags.get(place);
    const middle = [x(place), y(place)];
    const paint = map.flow(place) > 1 || !map.rounds(place) ? REACHED : UNREACHED;
    return tag ? labelledBox(middle, tag, size, paint) : dot(middle, size / 4, paint);
  });
  const title = camera || map.columns || map.cycles > 1 ? "" : say("mapTitle", { count: map.size });
  return [
    ...allRoutes,
    ...way,
    ...boxes,
    text(0, height - 6, title, { anchor: "start", fill: "ink" }),
  ];
}

/**
 * The place that is pointed at. If it has no label, its path to the end is drawn, with its piles in
 * a corner.
 * @param {Scene} scene
 * @param {DeckMap} map
 * @param {Viewport} viewport
 */
function pointedPlace({ pointed, width, height }, map, viewport) {
  if (pointed === undefined) return [];
  const { x, y, size, isBoxed, hasLabels } = viewport;
  const middle = [x(pointed), y(pointed)];
  const piles = map.piles(pointed);
  const tag = labelOf(piles, size);
  if (isBoxed) return labelledBox(middle, tag, size, { ...POINTED, fill: undefined }).slice(0, 1);
  if (hasLabels) return labelledBox(middle, tag, size, POINTED);
  const routes = map.pathFrom(pointed).map((place) => route(place, map, viewport));
  const stride = Math.min(9, width / 4 / piles.length);
  const pitch = Math.min(7, height / 4 / piles[0]);
  const columns = piles.map((count, pile) =>
    box(pile * stride, height - 28 - count * pitch, 0.8 * stride, count * pitch, { fill: "ink" }),
  );
  return [polylines(routes, { stroke: "ink", weight: 1.6 }), dot(middle, 4, POINTED), ...columns];
}

/**
 * With Predict on, only the last few positions that were played.
 * @param {Scene} scene
 */
function playedPositions({ game, round, t, width, height }) {
  const now = round + Math.round(t);
  const shown = Math.max(1, Math.min(now + 1, Math.floor(height / PLAYED_ROW) - 1));
  const middle = (/** @type {number} */ row) => [
    width / 2,
    height / 2 + (row - shown / 2) * PLAYED_ROW,
  ];
  const boxes = times(shown, (row) => {
    const tag = labelOf(tallestFirst(game.at(now + row + 1 - shown)), PLAYED_FONT);
    return labelledBox(middle(row), tag, PLAYED_FONT, row + 1 === shown ? SOLID : REACHED);
  });
  return [
    line([...middle(0), ...middle(shown)], { stroke: "route" }),
    ...boxes.flat(),
    ...labelledBox(middle(shown), { label: "?", width: PLAYED_ROW }, PLAYED_FONT, UNREACHED),
  ];
}

/** @type {View} */
export const mapView = {
  backdrop,
  shapes(scene) {
    const { map } = scene;
    if (isMapHidden(scene)) return playedPositions(scene);
    if (!map) return [];
    const viewport = viewportOf(scene, map);
    const { size, hasLabels } = viewport;
    const { place, middle } = markerOf(scene, map, viewport);
    const marker = hasLabels
      ? labelledBox(middle, labelOf(map.piles(place), size), size, SOLID)
      : [dot(middle, MARKER_RADIUS, { fill: "accent", stroke: "paper", weight: 2 })];
    const pointed = pointedPlace(scene, map, viewport);
    // The label that is pointed at lies on top, so that it can be read and tapped.
    return hasLabels && scene.pointed !== place ? [...marker, ...pointed] : [...pointed, ...marker];
  },
  describe(scene) {
    const { map, game, round, say } = scene;
    const piles = tallestFirst(game.at(round));
    if (isMapHidden(scene)) return `${say("mapHidden")} ${say("now", { piles })}`;
    if (!map) return say("counting", { cards: game.cards });
    return [
      say("mapAlt", { count: map.size, cards: game.cards }),
      say(game.endsOnStaircase ? "mapToStaircase" : "mapToCycles", { count: map.cycles }),
      say("mapHere", { piles, rounds: Math.max(0, game.rounds - round) }),
    ].join(" ");
  },
};
