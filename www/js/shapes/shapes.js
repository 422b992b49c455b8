/** The shapes that every picture is made of, whether it ends up on screen or in a file. */

/** @typedef {"ink" | "faint" | "rule" | "edge" | "card" | "rim" | "tint" | "accent" | "water" | "paper"} Colour */

/**
 * @typedef {object} Paint
 * @property {Colour} [fill]
 * @property {Colour} [stroke]
 * @property {number} [weight] of the stroke; 1 by default
 * @property {boolean} [dashed]
 * @property {number} [alpha] 1 by default
 */

/**
 * A stack of `count` cards, each `pitch` high. (`x`, `y`) is the middle of its foot, and it leans
 * about that point by `angle` degrees, clockwise.
 * @typedef {{ x: number, y: number, width: number, pitch: number, count: number, angle: number }} Place
 * @typedef {Paint & Place & { kind: "cards" }} Cards
 */

/** @typedef {Paint & { kind: "box", x: number, y: number, width: number, height: number, radius: number }} Box */
/** @typedef {Paint & { kind: "lines", lines: number[][] }} Lines Each is x, y, x, y, … With a fill, they close. */
/** @typedef {Paint & { size?: number, anchor?: "start" | "middle" | "end", bold?: boolean }} TextStyle */
/** @typedef {Required<Pick<TextStyle, "size" | "anchor">> & TextStyle & { kind: "text", x: number, y: number, text: string }} Text */
/** @typedef {Cards | Box | Lines | Text} Shape */

/** @type {Paint} */
export const PLAIN = { fill: "card", stroke: "rim" };
/** @type {Paint} */
export const MARKED = { fill: "tint", stroke: "accent" };
/** @type {Paint} */
export const SOLID = { fill: "accent", stroke: "accent" };
/** @type {Paint} */
export const GHOST = { stroke: "accent", dashed: true };

/** More stacks than this are too narrow to tell apart, and too many to draw at 60 frames a second. */
export const MAX_STACKS = 150;

/**
 * @param {Place} place
 * @param {Paint} paint
 * @returns {Cards}
 */
export const cards = ({ x, y, width, pitch, count, angle }, { fill, stroke, dashed }) => {
  return { kind: "cards", x, y, width, pitch, count, angle, fill, stroke, dashed };
};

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
 * @param {Paint} paint
 * @returns {Lines}
 */
export const web = (lines, paint) => ({ kind: "lines", lines, ...paint });

/**
 * @param {number[]} points x, y, x, y, …
 * @param {Paint} paint
 */
export const line = (points, paint) => web([points], paint);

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
