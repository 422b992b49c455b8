/** A shape as one SVG node, for the board and for exported files alike. */
import { stackOutline } from "./outline.js";

/** @import { Colour, Paint, Shape } from "./shapes.js" */

/**
 * @typedef {object} SvgNode
 * @property {"path" | "text"} tag
 * @property {Record<string, string | number | undefined>} attributes
 * @property {Colour} [fill]
 * @property {Colour} [stroke]
 * @property {string} [text]
 */

/**
 * A length to a hundredth of a pixel.
 * @param {number} length
 */
export const short = (length) => Math.round(length * 100) / 100;

/** So many lines are written to a quarter of a pixel, since such numbers are far quicker to write. */
const MANY_LINES = 30;
const coarse = (/** @type {number} */ length) => Math.round(length * 4) / 4;

/**
 * A rectangle from its top left corner, in relative moves, so that it can be repeated.
 * @param {{ width: number, height: number, radius: number }} size
 */
function rectangle({ width, height, radius }) {
  const [r, w, h] = [radius, width - 2 * radius, height - 2 * radius].map(short);
  if (!r) return `h${w}v${h}h${-w}z`;
  return (
    `m${r} 0h${w}q${r} 0 ${r} ${r}v${h}q0 ${r} ${-r} ${r}` +
    `h${-w}q${-r} 0 ${-r} ${-r}v${-h}q0 ${-r} ${r} ${-r}zm${-r} 0`
  );
}

/**
 * @param {Paint} paint
 * @param {string} d
 * @param {string} [transform]
 * @returns {SvgNode}
 */
function path({ fill, stroke, weight, dashed, alpha }, d, transform) {
  const dashes = dashed ? "2 3.5" : undefined;
  const attributes = {
    d,
    transform,
    "stroke-width": weight && short(weight),
    "stroke-dasharray": dashes,
  };
  return { tag: "path", fill, stroke, attributes: { ...attributes, opacity: opacity(alpha) } };
}

/** @param {number} [alpha] */
const opacity = (alpha = 1) => (alpha < 1 ? short(alpha) : undefined);

/**
 * @param {Shape} shape
 * @returns {SvgNode}
 */
export function svgNode(shape) {
  if (shape.kind === "lines") {
    const closing = shape.fill ? "z" : "";
    const rounded = shape.lines.length > MANY_LINES ? coarse : short;
    return path(shape, shape.lines.map((points) => `M${points.map(rounded)}${closing}`).join(""));
  }
  const [x, y] = [shape.x, shape.y].map(short);
  if (shape.kind === "box") return path(shape, `M${x} ${y}${rectangle(shape)}`);
  if (shape.kind === "cards") {
    const outline = stackOutline(shape);
    const corner = [-outline.width / 2, -outline.gap / 2 - outline.height].map(short);
    const stack = Array(outline.copies)
      .fill(rectangle(outline))
      .join(`m0 ${-short(shape.pitch)}`);
    const lean = shape.angle ? ` rotate(${short(shape.angle)})` : "";
    const d = `M${corner}${stack}`;
    return path({ ...shape, ...outline }, d, `translate(${x} ${y})${lean}`);
  }
  const font = { "font-size": short(shape.size), "font-weight": shape.bold ? 700 : undefined };
  const attributes = { x, y, ...font, "text-anchor": shape.anchor, opacity: opacity(shape.alpha) };
  return { tag: "text", fill: shape.fill, text: shape.text, attributes };
}
