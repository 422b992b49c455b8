/** A deck's map, as Rust laid it out. A place is an index; the numbers are read where they lie. */
import { outlineOf, pilesOf } from "#glue";
import { toWasm } from "./piles.js";

/** @import { Piles } from "./piles.js" */

/** The numbers of one place, and the unit of its `x`. */
const [LOW, HIGH, NEXT, ROUNDS, FLOW, X, FIELDS] = [0, 1, 2, 3, 4, 5, 6];
const WHOLE_WIDTH = 2 ** 30;

/** Streams come in classes, each with about this much more flow than the last. */
export const CLASS_RATIO = 1.4;

/** @param {number} flow */
export const classOf = (flow) => Math.round(Math.log(flow) / Math.log(CLASS_RATIO));

/** @param {Uint32Array} numbers */
export function readMap(numbers) {
  const size = (numbers.length - 1) / FIELDS;
  const reader = (/** @type {number} */ field) => (/** @type {number} */ place) =>
    numbers[place * FIELDS + field];
  const [low, high, next, rounds, flow, x] = [LOW, HIGH, NEXT, ROUNDS, FLOW, X].map(reader);
  let [rows, cycles] = [0, 0];
  /** @type {number[][]} The places, by class of flow. */
  const classes = [];
  for (let place = 0; place < size; place++) {
    const rank = classOf(flow(place));
    classes[rank] ??= [];
    classes[rank].push(place);
    rows = Math.max(rows, rounds(place) + 1);
    if (next(place) <= place && !rounds(place)) cycles++;
  }
  /** @type {WeakMap<Piles, number>} */
  const found = new WeakMap();

  /** The places for which a test holds. @param {(place: number) => unknown} test */
  function where(test) {
    const places = [];
    for (let place = 0; place < size; place++) if (test(place)) places.push(place);
    return places;
  }

  /** The places that a game passes through, up to once round its cycle. @param {number} from */
  function pathFrom(from) {
    const path = new Set([from]);
    for (const place of path) path.add(next(place));
    return [...path];
  }

  return {
    size,
    rows,
    cycles,
    classes,
    /** How many boxes wide it is, or 0 if it is laid out as streams. */
    columns: numbers[size * FIELDS] / 10,
    next,
    rounds,
    flow,
    where,
    pathFrom,
    /** Where a place is, as shares of the map's width and height. @param {number} place */
    x: (place) => x(place) / WHOLE_WIDTH,
    /** @param {number} place */
    y: (place) => 1 - (rounds(place) + 0.5) / rows,
    /** Tallest first. @param {number} place */
    piles: (place) => [...pilesOf(low(place), high(place))],
    /** How many games pass through a place. On a cycle, the whole river does. @param {number} place */
    games: (place) =>
      (rounds(place) ? [place] : pathFrom(place)).reduce((sum, each) => sum + flow(each), 0),
    /** @param {Piles} piles */
    placeOf(piles) {
      if (!found.has(piles)) {
        const outline = outlineOf(toWasm(piles));
        found.set(piles, where((at) => low(at) === outline[0] && high(at) === outline[1])[0]);
      }
      return found.get(piles) ?? 0;
    },
  };
}

/** @typedef {ReturnType<typeof readMap>} DeckMap */
