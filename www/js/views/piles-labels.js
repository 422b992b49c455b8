/** What stands under the columns: the floor, the counts, and the mark of the end. */
import { clamp, mix } from "../shapes/motion.js";
import { line, text } from "../shapes/shapes.js";
import { countOf } from "../words.js";

/** @import { Scene } from "./index.js" */
/** @import { Grid } from "./piles.js" */

/** @typedef {{ column: number, x: number, count: number, alpha: number }} Label */

/** Distances below the floor. */
const COUNT_DROP = 19;
const BRACKET_DROP = 27;
const CAPTION_DROP = 42;

/** A digit's width, as a share of the font's size. */
const DIGIT_WIDTH = 0.6;

/**
 * @param {Grid} grid
 * @param {Scene} scene
 */
export const floorLine = ({ floor }, { width }) =>
  line(
    [
      [0, floor + 1.5],
      [width, floor + 1.5],
    ],
    { stroke: "rule" },
  );

/**
 * The count under each column, or under every few where they are narrow. The new pile always has
 * its count, in bold and with a word, so that it does not stand out by colour alone.
 * @param {Label[]} labels
 * @param {Label | undefined} newest
 * @param {Grid} grid
 * @param {Scene} scene
 */
export function counts(labels, newest, grid, { game, round, t, width }) {
  const { stride } = grid.before;
  const size = clamp(stride / 2, 11, 15);
  const room = `${game.extent(round).tallest}`.length * size * DIGIT_WIDTH + 3;
  const every = stride >= room ? 1 : Math.ceil((1.5 * room) / stride);
  const crowdsNewest = (/** @type {Label} */ label) =>
    every > 1 && newest && Math.abs(label.column - newest.column) < every;
  const x = (/** @type {Label} */ label, margin = room / 2) =>
    clamp(label.x, margin, width - margin);

  const y = grid.floor + COUNT_DROP;
  const shapes = labels
    .filter((label) => label.column % every === 0 && !crowdsNewest(label))
    .map((label) => text(x(label), y, label.count, { size, fill: "ink", alpha: label.alpha }));
  if (!newest) return shapes;
  const { alpha } = newest;
  shapes.push(text(x(newest), y, newest.count || "", { size, fill: "accent", bold: true, alpha }));
  if (game.isOver(t ? round + 1 : round)) return shapes;
  return [...shapes, text(x(newest, 13), y + 15, "new", { size: 12, fill: "accent", alpha })];
}

/**
 * A bracket under a finished game, with what it has become.
 * @param {Grid} grid
 * @param {Scene} scene
 */
export function ending(grid, { game, round }) {
  if (!game.isOver(round)) return [];
  const { before, after, closing } = grid;
  const end = (/** @type {number} */ at) => game.at(at).length - 0.55;
  const left = mix(before.x(-0.45), after.x(-0.45), closing);
  const right = mix(before.x(end(round)), after.x(end(round + 1)), closing);
  const y = grid.floor + BRACKET_DROP;
  const caption = game.endsOnStaircase
    ? `the staircase: every size from 1 to ${game.steps}`
    : `a cycle of ${countOf(game.period, "round")}`;
  return [
    line(
      [
        [left, y - 5],
        [left, y],
        [right, y],
        [right, y - 5],
      ],
      { stroke: "accent" },
    ),
    text(mix(left, right, 0.5), grid.floor + CAPTION_DROP, caption, { fill: "accent" }),
  ];
}
