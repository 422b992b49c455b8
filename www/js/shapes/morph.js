/** Moving whole piles from one arrangement to another: a deal, a sort, or a change of view. */
import { mix, phase } from "./motion.js";
import { faded, thinned } from "./shapes.js";

/** @import { Cards, Shape } from "./shapes.js" */

/** The share of the time over which the piles set off, one after another. */
const STAGGER = 0.3;

/** Labels and guides come in from here on, when the piles have nearly arrived. */
const TRIMMINGS_APPEAR = 0.75;

const MOVING_PARTS = /** @type {const} */ (["x", "y", "width", "pitch", "angle"]);

/**
 * The piles before they are dealt: one deck, in the middle of the board.
 * @param {Cards[]} piles
 * @param {number} boardWidth
 */
export function asDeck(piles, boardWidth) {
  const total = piles.reduce((sum, pile) => sum + pile.count, 0);
  const floor = Math.max(...piles.map((pile) => pile.y));
  let above = total;
  return piles.map((pile) => {
    const pitch = Math.min(pile.pitch, (0.7 * floor) / total);
    above -= pile.count;
    return { ...pile, x: boardWidth / 2, y: floor - above * pitch, pitch, angle: 0 };
  });
}

/**
 * The picture `t` of the way between two arrangements of the same piles.
 * @param {Cards[]} from
 * @param {Cards[]} to
 * @param {Shape[]} finished the whole picture at the end
 * @param {number} t
 */
export function morph(from, to, finished, t) {
  const piles = to.map((end, index) => {
    const start = (STAGGER * index) / to.length;
    const progress = phase(t, start, start + 1 - STAGGER);
    const pile = { ...end };
    for (const part of MOVING_PARTS) pile[part] = mix(from[index][part], end[part], progress);
    return pile;
  });
  const trimmings = finished.filter((shape) => shape.kind !== "cards" || !shape.fill);
  return [...faded(trimmings, phase(t, TRIMMINGS_APPEAR, 1)), ...thinned(piles)];
}
