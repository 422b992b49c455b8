/** The shapes that every picture is made of, on screen and in files. */

/** @typedef {"ink" | "faint" | "rule" | "edge" | "card" | "rim" | "border" | "tint" | "accent" | "stray" | "settled" | "route" | "paper"} Colour */

/**
 * @typedef {object} Paint
 * @property {Colour} [fill]
 * @property {Colour} [stroke]
 * @property {number} [weight] of the stroke; 1 by default
 * @property {boolean} [dashed]
 * @property {number} [alpha] 1 by default
 */

/**
 * A stack of `count` cards, each `pitch` above the last. (`x`, `y`) is the middle of its foot, and
 * it leans about that point by `angle` degrees, clockwise. Its `fill` is the colour of the backs.
 * With `isBar` it is one plain bar, in which each card is `pitch` high. With `isTint` it is only
 * the backs, which recolour the same stack beneath it.
 * @typedef {{ x: number, y: number, width: number, pitch: number, count: number, angle: number, isBar?: boolean }} Place
 * @typedef {Paint & Place & { kind: "cards", isTint?: boolean }} Cards
 */

/** @typedef {Paint & { kind: "box", x: number, y: number, width: number, height: number, radius: number }} Box */
/** @typedef {Paint & { radius?: number, origin?: { x: number, y: number, angle: number, scale: number[] } }} LineStyle The corners' radius, and the point that the lines are measured from, and turned and stretched about. */
/** @typedef {LineStyle & { kind: "lines", lines: number[][] }} Lines Each is x, y, x, y, … */
/** @typedef {Paint & { size?: number, anchor?: "start" | "middle" | "end", bold?: boolean, angle?: number }} TextStyle It turns about its anchor by `angle` degrees, clockwise. */
/** @typedef {Required<Pick<TextStyle, "size" | "anchor">> & TextStyle & { kind: "text", x: number, y: number, text: string }} Text */
/** @typedef {Box | Lines | Text} Drawn What a file format can write. */
/** @typedef {Cards | Drawn} Shape */

/** @type {Paint} */
export const PLAIN = { fill: "card" };
/** @type {Paint} */
export const MARKED = { fill: "tint" };
/** @type {Paint} */
export const SOLID = { fill: "accent" };
/** @type {Paint} */
export const SETTLED = { fill: "settled" };
/** @type {Paint} */
export const STRAY = { fill: "stray" };
/** @type {Paint} */
export const GAP = { stroke: "stray", dashed: true, weight: 2 };
/** @type {Paint} */
export const DROP_TARGET = { stroke: "accent", dashed: true, weight: 2 };

/** A playing card's height, for a width of 1. */
export const CARD_RATIO = 1.4;

/** A larger deck than this is drawn as bars, which a slow phone draws faster. */
export const MAX_SEPARATE_CARDS = 120;

/**
 * More stacks than this are too narrow to tell apart, and too many to draw at 60 frames a second.
 */
export const MAX_STACKS = 150;

/**
 * @param {Place} place
 * @param {Paint} paint
 * @returns {Cards}
 */
export const cards = (
  { x, y, width, pitch, count, angle, isBar },
  { fill, stroke, dashed, weight, alpha },
) => {
  const kind = "cards";
  return { kind, x, y, width, pitch, count, angle, isBar, fill, stroke, dashed, weight, alpha };
};

/**
 * A colour that fades in over a stack.
 * @param {Place} place
 * @param {Paint} paint
 * @param {number} alpha
 * @returns {Cards}
 */
export const tint = (place, paint, alpha) => ({ ...cards(place, paint), alpha, isTint: true });

/** @param {Place} stack */
export const cardHeight = ({ width, pitch, isBar }) => (isBar ? pitch : CARD_RATIO * width);

/**
 * The point of the board that is some way across a stack, and up from its foot.
 * @param {Place} stack
 * @param {number} across
 * @param {number} up
 */
export function pointOn({ x, y, angle }, across, up) {
  const radians = (angle * Math.PI) / 180;
  const sine = Math.sin(radians);
  const cosine = Math.cos(radians);
  return [x + across * cosine + up * sine, y + across * sine - up * cosine];
}

/**
 * One card of a stack, as a stack of its own.
 * @template {Place} Stack
 * @param {Stack} stack
 * @param {number} beneath how many cards are under it
 */
export function cardAt(stack, beneath) {
  const [x, y] = pointOn(stack, 0, beneath * stack.pitch);
  return { ...stack, x, y, count: 1 };
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {Paint & { radius?: number }} paint
 * @returns {Box}
 */
export const box = (x, y, width, height, paint) => {
  return { kind: "box", x, y, width, height, radius: 0, ...paint };
};

/**
 * @param {number[]} middle
 * @param {number} radius
 * @param {Paint} paint
 */
export const dot = ([x, y], radius, paint) =>
  box(x - radius, y - radius, 2 * radius, 2 * radius, { ...paint, radius });

/**
 * Many lines in one paint, which cost no more to keep on screen than one.
 * @param {number[][]} lines
 * @param {LineStyle} paint
 * @returns {Lines}
 */
export const polylines = (lines, paint) => ({ kind: "lines", lines, ...paint });

/**
 * @param {number[]} points x, y, x, y, …
 * @param {Paint} paint
 */
export const line = (points, paint) => polylines([points], paint);

/**
 * Text whose baseline passes through (`x`, `y`).
 * @param {number} x
 * @param {number} y
 * @param {string | number} words
 * @param {TextStyle} [style]
 * @returns {Text}
 */
export const text = (x, y, words, style) => {
  return {
    kind: "text",
    x,
    y,
    text: `${words}`,
    size: 13,
    anchor: "middle",
    fill: "faint",
    ...style,
  };
};

/**
 * The same shapes, less opaque.
 * @template {Shape} Kind
 * @param {Kind[]} shapes
 * @param {number} alpha
 */
export const faded = (shapes, alpha) =>
  shapes.map((shape) => ({ ...shape, alpha: (shape.alpha ?? 1) * alpha }));

/**
 * At most `MAX_STACKS` stacks with the same outline: of each few neighbours the tallest stays,
 * and takes their width.
 * @param {Cards[]} stacks
 */
export function thinned(stacks) {
  const group = Math.ceil(stacks.length / MAX_STACKS);
  if (group <= 1) return stacks;
  const inOrder = stacks.toSorted((a, b) => a.x - b.x);
  const kept = [];
  for (let first = 0; first < inOrder.length; first += group) {
    const few = inOrder.slice(first, first + group);
    const tallest = few.reduce((best, stack) => (stack.count > best.count ? stack : best));
    const { x, y } = few[few.length >> 1];
    kept.push({ ...tallest, x, y, width: tallest.width * few.length });
  }
  return kept;
}
