/** Moving whole piles from one arrangement to another: a deal, a sort, a change of view, or a win. */
import { dealing } from "./dealing.js";
import { mix, phase } from "./motion.js";
import { cardHeight, faded, thinned } from "./shapes.js";

/** @import { Cards, Shape } from "./shapes.js" */

/** The share of the time over which the piles start to move, one after another. */
const STAGGER = 0.3;

/** Labels and guides fade in from here on, when the piles have nearly arrived. */
const LABELS_APPEAR = 0.75;

/** A pile's jump: its share of the time, and its height as a share of a card's. */
const JUMP = { time: 0.35, height: 0.3 };

const MORPHED_PROPERTIES = /** @type {const} */ (["x", "y", "width", "pitch", "angle"]);

/**
 * @param {Cards[]} from
 * @param {Cards[]} to
 * @param {number} t
 */
function rearranging(from, to, t) {
  const piles = to.map((end, index) => {
    const start = (STAGGER * index) / to.length;
    const progress = phase(t, start, start + 1 - STAGGER);
    const pile = { ...end, isBar: end.isBar || from[index].isBar };
    for (const part of MORPHED_PROPERTIES) pile[part] = mix(from[index][part], end[part], progress);
    return pile;
  });
  return thinned(piles);
}

/**
 * A win: the piles jump one after another, from left to right.
 * @param {Shape[]} shapes
 * @param {number} boardWidth
 * @param {number} t
 */
const jumping = (shapes, boardWidth, t) =>
  shapes.map((shape) => {
    if (shape.kind !== "cards") return shape;
    const start = ((1 - JUMP.time) * shape.x) / boardWidth;
    const height = Math.sin(Math.PI * phase(t, start, start + JUMP.time));
    return { ...shape, y: shape.y - JUMP.height * cardHeight(shape) * height };
  });

/** @typedef {{ from: Cards[] | "deck" | "win", t: number }} Morph */

/**
 * The picture `t` of the way between two arrangements of the same piles.
 * @param {Morph} progress
 * @param {Cards[]} to
 * @param {Shape[]} finished the whole picture at the end
 * @param {number} boardWidth
 */
export function morph({ from, t }, to, finished, boardWidth) {
  if (from === "win") return jumping(finished, boardWidth, t);
  const labels = finished.filter((shape) => shape.kind !== "cards" || !shape.fill);
  const piles = from === "deck" ? dealing(to, boardWidth, t) : rearranging(from, to, t);
  return [...faded(labels, phase(t, LABELS_APPEAR, 1)), ...piles];
}
