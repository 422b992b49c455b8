/** The outline of a stack of cards, shared by every format that draws one. */
import { clamp } from "./motion.js";
import { web } from "./shapes.js";

/** @import { Cards, Lines, Shape } from "./shapes.js" */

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
    const across = Math.max(SMALLEST_BAR, width);
    return { width: across, height, copies: 1, gap: 0, radius: 0, fill, stroke: undefined };
  }
  const gap = smaller < 6 ? 0 : clamp(smaller / 6, 2, 3.5);
  const radius = smaller < 9 ? 0 : Math.min(smaller / 7, 3.5);
  return { width: width - gap, height: pitch - gap, copies: count, gap, radius, fill, stroke };
}

/**
 * The same picture, with each run of bars in one paint as one shape. A large deck then costs a
 * browser a few nodes a frame, and not hundreds.
 * @param {Shape[]} shapes
 */
export function withBarsJoined(shapes) {
  /** @type {Shape[]} */
  const joined = [];
  /** @type {Lines | undefined} */
  let run;
  for (const shape of shapes) {
    if (shape.kind !== "cards" || Math.min(shape.width, shape.pitch) >= THINNEST_CARD) {
      joined.push(shape);
      run = undefined;
      continue;
    }
    const { x, y, fill, alpha, angle } = shape;
    if (!run || run.fill !== fill || run.alpha !== alpha) {
      run = web([], { fill, alpha });
      joined.push(run);
    }
    const { width, height } = stackOutline(shape);
    const sine = Math.sin((angle * Math.PI) / 180);
    const cosine = Math.cos((angle * Math.PI) / 180);
    const sideX = (cosine * width) / 2;
    const sideY = (sine * width) / 2;
    const topX = x + sine * height;
    const topY = y - cosine * height;
    // biome-ignore format: one corner to a line
    run.lines.push([
      x - sideX, y - sideY,
      x + sideX, y + sideY,
      topX + sideX, topY + sideY,
      topX - sideX, topY - sideY,
    ]);
  }
  return joined;
}
