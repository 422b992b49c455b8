/** What is drawn under the columns: the floor and the counts. */
import { clamp } from "../../shapes/motion.js";
import { line, text } from "../../shapes/shapes.js";
import { DIGIT_WIDTH, widthOfWords } from "../common/scales.js";

/** @import { Scene } from "../common/scene.js" */
/** @import { Grid } from "./grid.js" */

/**
 * A pile's count. Its `size` at rest decides its room, so that it keeps its row through a round.
 * @typedef {{ column: number, x: number, size: number, count: number, alpha?: number }} Label
 */

/** Distances below the floor. */
const COUNT_DROP = 20;
const SECOND_ROW = 11;

/** The counts get smaller to keep this far apart, as a share of their font's size. */
const COUNT_GAP = 0.75;

/** At their smallest, they need this much between them for each digit, or go into two rows. */
const LEAST_GAP = 1.75;

/**
 * @param {Grid} grid
 * @param {Scene} scene
 */
export const floorLine = ({ floor }, { width }) =>
  line([0, floor + 2.5, width, floor + 2.5], { stroke: "rule" });

/**
 * The count under each column: in two rows where neighbours would touch, and under every few where
 * even that fails. The new pile has its count in bold and with a word, so that it does not stand
 * out by colour alone.
 * @param {Label[]} labels from left to right
 * @param {Label | undefined} newest at rest, one of those
 * @param {Grid} grid
 * @param {Scene} scene
 */
export function counts(labels, newest, grid, { game, round, t, width, say }) {
  const { stride } = grid.before;
  const isMarked = !game.isOver(t ? round + 1 : round);
  const digits = `${game.extent(round).tallest}`.length;
  const size = clamp(Math.min(0.7 * stride, stride / (digits * DIGIT_WIDTH + COUNT_GAP)), 10, 17);
  const roomFor = (/** @type {Label} */ label) =>
    `${label.size}`.length * (size * DIGIT_WIDTH + LEAST_GAP);
  const room = Math.max(...labels.map(roomFor));
  const spacing = 2 * stride >= room ? 1 : Math.ceil((2.6 * room) / stride);
  const inside = (/** @type {Label} */ { x }, /** @type {number} */ length) =>
    clamp(x, length / 2, width - length / 2);

  /** @type {Label | undefined} */
  let last;
  let isLow = false;
  let hasLowRow = false;
  const shapes = [...labels, ...(newest && t ? [newest] : [])].flatMap((label) => {
    const isNewest = label === newest;
    const crowds = (/** @type {Label | undefined} */ other) =>
      other && Math.abs(label.column - other.column) < spacing;
    if (!isNewest && spacing > 1 && (crowds(last) || crowds(newest))) return [];
    isLow = spacing === 1 && !isLow && !!last && roomFor(last) + roomFor(label) > 2 * stride;
    hasLowRow ||= isLow;
    last = label;
    const y = grid.floor + COUNT_DROP - (size < 12 ? 4 : 0) + (isLow ? SECOND_ROW : 0);
    return text(inside(label, roomFor(label)), y, isNewest ? label.count || "" : label.count, {
      size,
      fill: isNewest && isMarked ? "accent" : "ink",
      bold: isNewest && isMarked,
      alpha: label.alpha,
    });
  });
  if (!newest || !isMarked) return shapes;
  const word = say("newPile");
  const y = grid.floor + COUNT_DROP + (hasLowRow ? 21 : 16);
  const x = inside(newest, 13 * widthOfWords(word));
  return [...shapes, text(x, y, word, { fill: "accent", alpha: newest.alpha })];
}
