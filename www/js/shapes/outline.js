/** The outline of a stack of cards, shared by every format that draws one. */
import { clamp } from "./motion.js";

/** @import { Cards } from "./shapes.js" */

/** Cards thinner or narrower than this run together, so their stack is drawn as one bar. */
const THINNEST_CARD = 4;

/** A bar is never smaller than this, so that no pile vanishes. */
const SMALLEST_BAR = 1.5;

/**
 * A stack as `copies` equal rectangles, each `pitch` above the last. The lowest has its bottom
 * edge `gap / 2` above the stack's foot.
 * @param {Cards} stack
 */
export function stackOutline({ width, pitch, count, fill, stroke }) {
  const smaller = Math.min(width, pitch);
  if (smaller < THINNEST_CARD) {
    const height = count && Math.max(SMALLEST_BAR, pitch * count);
    const bar = { width: Math.max(SMALLEST_BAR, width), height, copies: 1, gap: 0, radius: 0 };
    // A bar is too fine for an edge, so it takes the edge's stronger colour.
    return { ...bar, fill: fill && stroke, stroke: undefined };
  }
  const gap = smaller < 6 ? 0 : clamp(smaller / 6, 2, 3.5);
  const radius = smaller < 9 ? 0 : Math.min(smaller / 7, 3.5);
  return { width: width - gap, height: pitch - gap, copies: count, gap, radius, fill, stroke };
}
