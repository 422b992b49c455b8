/** Moving whole piles from one arrangement to another: a deal, a sort, or a change of view. */
import { dealing } from "./dealing.js";
import { mix, phase } from "./motion.js";
import { faded, thinned } from "./shapes.js";

/** @import { Cards, Shape } from "./shapes.js" */

/** The share of the time over which the piles start to move, one after another. */
const STAGGER = 0.3;

/** Labels and guides fade in from here on, when the piles have nearly arrived. */
const LABELS_APPEAR = 0.75;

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
 * The picture `t` of the way between two arrangements of the same piles.
 * @param {{ from: Cards[] | "deck", t: number }} progress
 * @param {Cards[]} to
 * @param {Shape[]} finished the whole picture at the end
 * @param {number} boardWidth
 */
export function morph({ from, t }, to, finished, boardWidth) {
  const labels = finished.filter((shape) => shape.kind !== "cards" || !shape.fill);
  const piles = from === "deck" ? dealing(to, boardWidth, t) : rearranging(from, to, t);
  return [...faded(labels, phase(t, LABELS_APPEAR, 1)), ...piles];
}
