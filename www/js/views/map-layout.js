/**
 * Where each position stands on a deck's map: in a row for its distance from the end, with the
 * cycles at the bottom. A row keeps the order of the row below, so no two arrows cross.
 */
import { mapOf } from "#glue";
import { clamp } from "../shapes/motion.js";
import { SUPERSCRIPTS } from "../words.js";
import { tallestFirst } from "./board.js";

/**
 * @typedef {object} Place
 * @property {number[]} piles tallest first
 * @property {string} label
 * @property {number} width of its box
 * @property {number} next the index of its successor
 * @property {number} rounds left until the game is over
 * @property {boolean} reached whether any round leads to it
 * @property {Place[]} linked those at the other ends of its arrows
 * @property {number} column of its middle, from the left edge
 */

export const LABEL_SIZE = 12;
export const BOX_HEIGHT = 19;

/** The least height of a row. Wide maps get more, so that their long arrows still slope. */
const ROW = 33;
const ROW_PER_COLUMN = 0.7;

/** Columns between two clusters, and pixels between boxes: more where arrows run across. */
const CLUSTER_GAP = 0.5;
const BOX_GAP = 4;
const ARROW_GAP = 16;

/** More sweeps than this shorten the arrows no further that the eye can see. */
const SWEEPS = 12;

/**
 * `4 3² 1`, as the Piles field reads it.
 * @param {number[]} piles tallest first
 */
function labelOf(piles) {
  const sizes = [...new Set(piles)].map((size) => {
    const copies = piles.lastIndexOf(size) - piles.indexOf(size) + 1;
    return size + (copies > 1 ? `${copies}`.replace(/./g, (digit) => SUPERSCRIPTS[+digit]) : "");
  });
  return sizes.join(" ");
}

/**
 * A box's width, generous enough for any system font.
 * @param {string} label
 */
const widthOf = (label) =>
  8 + LABEL_SIZE * (0.38 * label.length + 0.26 * label.replace(/\D/g, "").length);

/** @param {number} deck */
function readPlaces(deck) {
  const numbers = [...mapOf(deck)];
  /** @type {Place[]} */
  const places = [];
  while (numbers.length) {
    const [next, rounds, reached, count] = numbers.splice(0, 4);
    const piles = numbers.splice(0, count);
    const label = labelOf(piles);
    places.push({
      piles,
      label,
      width: widthOf(label),
      next,
      rounds,
      reached: !!reached,
      linked: [],
      column: 0,
    });
  }
  for (const place of places) {
    place.linked.push(places[place.next]);
    places[place.next].linked.push(place);
  }
  return places;
}

/**
 * Columns as near to the wanted ones as they can be, at least 1 apart and within bounds.
 * Neighbours that would collide join into a block, centred on what its members want.
 * @param {number[]} wanted in order
 * @param {number} left
 * @param {number} columns
 */
function spread(wanted, left, columns) {
  /** @type {{ sum: number, count: number }[]} */
  const blocks = [];
  wanted.forEach((column, index) => {
    const block = { sum: column - index, count: 1 };
    for (
      let last = blocks.at(-1);
      last && last.sum / last.count > block.sum / block.count;
      last = blocks.at(-1)
    ) {
      block.sum += last.sum;
      block.count += last.count;
      blocks.pop();
    }
    blocks.push(block);
  });
  const shifts = blocks.flatMap(({ sum, count }) => Array(count).fill(sum / count));
  const slack = columns - wanted.length;
  return shifts.map((shift, index) => index + clamp(shift, left + 0.5, left + 0.5 + slack));
}

/**
 * The places of each cluster, row by row. Rust lists a cluster's cycle first.
 * @param {Place[]} places
 */
function clustersOf(places) {
  /** @type {Place[][][]} */
  const clusters = [];
  places.forEach((place, index) => {
    const continuesCycle = places[index - 1]?.next === index;
    if (place.rounds === 0 && !continuesCycle) clusters.push([]);
    const rows = clusters[clusters.length - 1];
    rows[place.rounds] ??= [];
    rows[place.rounds].push(place);
  });
  return clusters;
}

/**
 * Sets the columns of one cluster. Each row starts evenly spread, and then the arrows pull their
 * ends together, row by row, down and up again. A cycle stays as it is.
 * @param {Place[][]} rows
 * @param {number} left
 * @param {number} columns
 */
function settle(rows, left, columns) {
  for (const row of rows) {
    row.forEach((place, index) => {
      place.column = left + ((index + 0.5) * columns) / row.length;
    });
  }
  const upwards = rows.slice(1);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const row of sweep % 2 ? upwards : upwards.toReversed()) {
      const wanted = row.map(
        ({ linked }) => linked.reduce((sum, other) => sum + other.column, 0) / linked.length,
      );
      spread(wanted, left, columns).forEach((column, index) => {
        row[index].column = column;
      });
    }
  }
}

/** @param {number} deck */
function arrange(deck) {
  const places = readPlaces(deck);
  const clusters = clustersOf(places);
  let left = 0;
  for (const rows of clusters) {
    const columns = Math.max(...rows.map((row) => row.length));
    settle(rows, left, columns);
    left += columns + CLUSTER_GAP;
  }
  const [columns, rows] = [left - CLUSTER_GAP, Math.max(...clusters.map((all) => all.length))];
  const gap = places[0].next === 0 ? BOX_GAP : ARROW_GAP;
  const indices = new Map(places.map(({ piles }, index) => [`${piles}`, index]));
  return {
    places,
    columns,
    rows,
    cycles: clusters.length,
    width: columns * (gap + Math.max(...places.map((place) => place.width))),
    height: rows * Math.max(ROW, 28 + ROW_PER_COLUMN * columns),
    /** @param {readonly number[]} piles */
    indexOf: (piles) => indices.get(`${tallestFirst(piles)}`) ?? 0,
  };
}

/** @type {ReturnType<typeof arrange>[]} */
const layouts = [];

/**
 * A deck's map, with its size at full scale.
 * @param {number} deck
 */
export function layoutOf(deck) {
  layouts[deck] ??= arrange(deck);
  return layouts[deck];
}
