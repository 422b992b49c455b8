/**
 * What a card looks like. Stacks become plain lines here, so no file format needs to know cards.
 */
import { clamp, times } from "./motion.js";
import { cardHeight, pointOn, polylines } from "./shapes.js";

/** @import { Cards, Drawn, Lines, Shape } from "./shapes.js" */

/** The least width at which a card has a white border, a diamond, a star, and a frame with pips. */
const BORDER_WIDTH = 11;
const DIAMOND_WIDTH = 14;
const STAR_WIDTH = 23;
const FRAME_WIDTH = 40;

const EDGE_WEIGHT = 0.7;

/** Cards that are closer together than this are not drawn apart. */
const LEAST_PITCH = 2;

/** A bar is never smaller than this, so that no pile vanishes. */
const SMALLEST_BAR = 1.5;

/**
 * The visible outline of each card of a stack, some way inside its edge. Heights go up from the
 * stack's foot. A covered card shows only its bottom edge and its sides.
 * @param {Cards} stack
 * @param {number} inset at the sides and the top
 * @param {number} bottomInset of a covered card
 * @param {number} reach how far a covered card's sides go on behind the next card
 */
function outlines(stack, inset, bottomInset, reach) {
  const { width, pitch, count } = stack;
  const x = width / 2 - inset;
  const height = cardHeight(stack);
  return times(count, (index) => {
    const foot = index * pitch;
    if (isCovered(stack, index)) {
      const low = foot + bottomInset;
      const high = foot + pitch + reach;
      return [-x, high, -x, low, x, low, x, high];
    }
    const low = foot + inset;
    const high = foot + height - inset;
    return [0, high, -x, high, -x, low, x, low, x, high, 0, high];
  });
}

/**
 * @param {Cards} stack
 * @param {number} index
 */
const isCovered = (stack, index) => index < stack.count - 1 && stack.pitch < cardHeight(stack);

/**
 * @param {number} y
 * @param {number} size
 */
const diamond = (y, size) => [0, y - size, 0.75 * size, y, 0, y + size, -0.75 * size, y];

/**
 * The eight-pointed star of Bulgarian embroidery, as eight rhombuses.
 * @param {number} y
 * @param {number} size
 */
const star = (y, size) =>
  times(8, (petal) =>
    [
      [0, 0.14],
      [-0.36, 0.58],
      [0, 1],
      [0.36, 0.58],
    ].flatMap(([turn, reach]) => {
      const angle = ((petal + 0.5 + turn) * Math.PI) / 4;
      return [reach * size * Math.sin(angle), y + reach * size * Math.cos(angle)];
    }),
  );

/**
 * The ornament on what can be seen of each card's back.
 * @param {Cards} stack
 */
function ornament(stack) {
  const { width, pitch, count } = stack;
  const height = cardHeight(stack);
  const pip = 0.06 * width;
  const pipInset = 0.26 * width;
  return times(width < DIAMOND_WIDTH ? 0 : count, (index) => {
    const foot = index * pitch;
    const middle = index * pitch + height / 2;
    const pips = [foot + pipInset, foot + height - pipInset].map((y) => diamond(y, pip));
    if (isCovered(stack, index)) {
      return width >= STAR_WIDTH && pitch > pipInset + pip ? [pips[0]] : [];
    }
    if (width < STAR_WIDTH) return [diamond(middle, 0.24 * width)];
    return [...star(middle, 0.31 * width), ...pips];
  }).flat();
}

/**
 * A stack's lines, measured from its foot.
 * @param {Cards} stack
 */
function drawingOf(stack) {
  const { width, pitch } = stack;
  const radius = 0.1 * width;
  const hasBorder = width >= BORDER_WIDTH;
  const border = hasBorder ? clamp(0.06 * width, 1.5, 4) : Math.min(0.5, width / 10);
  const apart = pitch < LEAST_PITCH ? 0 : Math.min(hasBorder ? border : 1, 0.4 * pitch);
  const frameInset = 0.125 * width;
  const frames = width < FRAME_WIDTH ? [] : outlines(stack, frameInset, frameInset, -0.5);
  /** The board's y runs downwards. @param {number[][]} lines */
  const flipped = (lines) => lines.map((points) => points.map((it, at) => (at % 2 ? -it : it)));
  return {
    hasBorder,
    edges: flipped(outlines(stack, 0, 0, radius)),
    radius,
    backs: flipped(outlines(stack, border, apart, hasBorder && apart ? -EDGE_WEIGHT / 2 : 0)),
    backRadius: Math.min(radius / 2, (pitch - apart) / 2),
    frames: flipped(frames.slice(pitch > 1.5 * frameInset ? 0 : -1)),
    ornament: flipped(ornament(stack)),
  };
}

/**
 * The board's scale changes in most rounds. New lines for every frame would be slow, so a stack is
 * drawn at the nearest of a few sizes, and then stretched to its own. These are the ratios between
 * those sizes. A card's proportions are then within 2% of the true ones.
 */
const WIDTH_STEP = 1.1;
const PITCH_STEP = 1.04;

/**
 * The power of a ratio that is nearest to a length.
 * @param {number} length
 * @param {number} ratio
 */
const nearestPower = (length, ratio) => ratio ** Math.round(Math.log(length) / Math.log(ratio));

/** @param {Cards} stack */
const stackHeight = (stack) => (stack.count - 1) * stack.pitch + cardHeight(stack);

/** @type {Map<string, ReturnType<typeof drawingOf>>} */
const drawings = new Map();
const DRAWINGS_KEPT = 200;

/**
 * The drawing to use for a stack, and how much to stretch it across and up.
 * @param {Cards} stack
 */
function nearestDrawing(stack) {
  const width = nearestPower(stack.width, WIDTH_STEP);
  const pitch = width * (stack.count > 1 ? nearestPower(stack.pitch / stack.width, PITCH_STEP) : 1);
  const drawn = { ...stack, width, pitch };
  const size = `${width} ${pitch} ${stack.count}`;
  const drawing = drawings.get(size) ?? drawingOf(drawn);
  if (drawings.size >= DRAWINGS_KEPT) drawings.clear();
  drawings.set(size, drawing);
  return { drawing, scale: [stack.width / width, stackHeight(stack) / stackHeight(drawn)] };
}

/**
 * A stack as layers of lines, from the back to the front.
 * @param {Cards} stack
 * @returns {Lines[]}
 */
function layersOf(stack) {
  const { x, y, angle, fill, stroke, dashed, weight, alpha } = stack;
  const { drawing, scale } = nearestDrawing(stack);
  const { hasBorder, edges, radius } = drawing;
  const placed = { origin: { x, y, angle, scale }, alpha };
  if (!fill) return [polylines(edges, { ...placed, stroke, dashed, weight, radius })];
  return [
    polylines(stack.isTint ? [] : edges, {
      ...placed,
      fill: hasBorder ? "border" : "paper",
      stroke: stroke ?? (hasBorder ? "rim" : undefined),
      weight: stroke ? 2 * EDGE_WEIGHT : EDGE_WEIGHT,
      radius,
    }),
    polylines(drawing.backs, { ...placed, fill, radius: drawing.backRadius }),
    polylines(drawing.frames, { ...placed, stroke: "border", weight: EDGE_WEIGHT }),
    polylines(drawing.ornament, { ...placed, fill: "border" }),
  ].filter(({ lines }) => lines.length);
}

/** @param {Cards} stack */
function bar(stack) {
  const x = Math.max(SMALLEST_BAR, stack.width) / 2;
  const top = Math.max(SMALLEST_BAR, stack.pitch * stack.count);
  const first = pointOn(stack, -x, 0);
  return first.concat(pointOn(stack, x, 0), pointOn(stack, x, top), pointOn(stack, -x, top), first);
}

/**
 * The same picture with every stack as lines, in groups that move together. A stack that cannot be
 * seen is an empty group, so that each group keeps its index throughout a motion. A run of bars in
 * one paint becomes one shape, so a large deck costs a browser a few nodes a frame, and not
 * hundreds.
 * @param {Shape[]} shapes
 */
export function groupsOf(shapes) {
  /** @type {Drawn[][]} */
  const groups = [];
  /** @type {Lines | undefined} */
  let bars;
  for (const shape of shapes) {
    if (shape.kind !== "cards") {
      groups.push([shape]);
      continue;
    }
    const isVisible = shape.count > 0 && shape.alpha !== 0;
    if (!shape.isBar) groups.push(isVisible ? layersOf(shape) : []);
    else if (isVisible) {
      const { fill, stroke, dashed, alpha } = shape;
      if (!bars || bars !== groups.at(-1)?.[0] || bars.fill !== fill || bars.alpha !== alpha) {
        bars = polylines([], fill ? { fill, alpha } : { stroke, dashed, alpha });
        groups.push([bars]);
      }
      bars.lines.push(bar(shape));
    }
  }
  return groups;
}

/**
 * The same picture as one list, with every stack as lines.
 * @param {Shape[]} shapes
 */
export const withCardsAsLines = (shapes) => groupsOf(shapes).flat();
