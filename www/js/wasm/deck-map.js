/** A deck's map, as Rust laid it out. A place is the index of a position. */
import { outlineOf, pilesOf } from "#glue";
import { toWasm } from "./piles.js";

/** @import { Piles } from "./piles.js" */

/**
 * Lines are grouped by their flow. Each group has about this many times the flow of the one before.
 */
export const CLASS_RATIO = 1.4;

/** @param {number} flow */
export const classOf = (flow) => Math.round(Math.log(flow) / Math.log(CLASS_RATIO));

/** @param {Pick<import("#glue").MapLayout, "outlines" | "next" | "rounds" | "flow" | "x" | "columns">} layout */
export function readMap(layout) {
  const { outlines, columns } = layout;
  const size = outlines.length;
  const [next, rounds, flow, x] = [layout.next, layout.rounds, layout.flow, layout.x].map(
    (list) => (/** @type {number} */ place) => list[place],
  );
  let rows = 0;
  let cycles = 0;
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
    /** How many boxes wide it is, or 0 if it is laid out as points. */
    columns,
    next,
    rounds,
    flow,
    where,
    pathFrom,
    x,
    /** Like `x`, this is a share of the map's size. @param {number} place */
    y: (place) => 1 - (rounds(place) + 0.5) / rows,
    /** Tallest first. @param {number} place */
    piles: (place) => [...pilesOf(outlines[place])],
    /**
     * How many games pass through a place. On a cycle, that is every game that ends there.
     * @param {number} place
     */
    games: (place) =>
      (rounds(place) ? [place] : pathFrom(place)).reduce((sum, each) => sum + flow(each), 0),
    /** @param {Piles} piles */
    placeOf(piles) {
      if (!found.has(piles)) found.set(piles, outlines.indexOf(outlineOf(toWasm(piles))));
      return found.get(piles) ?? 0;
    },
  };
}

/** @typedef {ReturnType<typeof readMap>} DeckMap */
