/** A shape as one SVG node, for the board and for exported files alike. */

/** @import { Colour, Drawn, Lines, Paint } from "./shapes.js" */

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

/**
 * So many lines are written to a quarter of a pixel, since such numbers are far quicker to write.
 */
const MANY_LINES = 30;
const coarse = (/** @type {number} */ length) => Math.round(length * 4) / 4;

/**
 * A rectangle from its top left corner.
 * @param {{ width: number, height: number, radius: number }} size
 */
function rectangle({ width, height, radius }) {
  const [r, w, h] = [radius, width - 2 * radius, height - 2 * radius].map(short);
  if (!r) return `h${w}v${h}h${-w}z`;
  return (
    `m${r} 0h${w}q${r} 0 ${r} ${r}v${h}q0 ${r} ${-r} ${r}` +
    `h${-w}q${-r} 0 ${-r} ${-r}v${-h}q0 ${-r} ${r} ${-r}z`
  );
}

/**
 * A line with its corners rounded.
 * @param {number[]} points x, y, x, y, …
 * @param {number} radius
 */
function roundedLine(points, radius) {
  /** The point that is one radius from a corner, towards another. */
  const near = (/** @type {number} */ corner, /** @type {number} */ other) => {
    const across = points[other] - points[corner];
    const down = points[other + 1] - points[corner + 1];
    const share = radius / (Math.hypot(across, down) || 1);
    return `${short(points[corner] + share * across)},${short(points[corner + 1] + share * down)}`;
  };
  const at = (/** @type {number} */ index) => `${short(points[index])},${short(points[index + 1])}`;
  let d = `M${at(0)}`;
  for (let corner = 2; corner < points.length - 2; corner += 2) {
    d += `L${near(corner, corner - 2)}Q${at(corner)} ${near(corner, corner + 2)}`;
  }
  return `${d}L${at(points.length - 2)}`;
}

/** @type {WeakMap<number[][], string>} A card's lines are the same lists from frame to frame. */
const written = new WeakMap();

/** @param {Lines} shape */
function pathData({ lines, radius }) {
  const rounded = lines.length > MANY_LINES ? coarse : short;
  const d =
    written.get(lines) ??
    lines
      .map((points) => (radius ? roundedLine(points, radius) : `M${points.map(rounded)}`))
      .join("");
  written.set(lines, d);
  return d;
}

/**
 * @param {Paint} paint
 * @param {string} d
 * @returns {SvgNode}
 */
function path({ fill, stroke, weight, dashed }, d) {
  const attributes = {
    d,
    "stroke-width": weight && short(weight),
    "stroke-dasharray": dashed ? dashesOf(weight).join(" ") : undefined,
  };
  return { tag: "path", fill, stroke, attributes };
}

/** The lengths of a dash and of the space after it, on a line of some weight. */
export const dashesOf = (weight = 1) => [1 + weight, 2 + 1.5 * weight];

/** @param {number} [alpha] */
const opacity = (alpha = 1) => (alpha < 1 ? short(alpha) : undefined);

/**
 * @param {Drawn} shape
 * @returns {SvgNode}
 */
export function svgNode(shape) {
  if (shape.kind === "lines") return path(shape, pathData(shape));
  const [x, y] = [shape.x, shape.y].map(short);
  if (shape.kind === "box") return path(shape, `M${x} ${y}${rectangle(shape)}`);
  const font = { "font-size": short(shape.size), "font-weight": shape.bold ? 700 : undefined };
  const transform = shape.angle ? `rotate(${shape.angle} ${x} ${y})` : undefined;
  const place = { x, y, transform, "text-anchor": shape.anchor };
  const attributes = { ...place, ...font, opacity: opacity(shape.alpha) };
  return { tag: "text", fill: shape.fill, text: shape.text, attributes };
}

/** @param {NonNullable<Lines["origin"]>} origin */
function transformOf({ x, y, angle, scale }) {
  const [across, up] = scale.map((factor) => Math.round(factor * 1000) / 1000);
  const turn = angle ? ` rotate(${short(angle)})` : "";
  return `translate(${short(x)} ${short(y)})${turn} scale(${across} ${up})`;
}

/**
 * Paths that share their origin and their opacity, as a `<g>`.
 * @param {Drawn[]} shapes
 */
export function svgGroup(shapes) {
  const [first] = shapes;
  const origin = first?.kind === "lines" ? first.origin : undefined;
  const attributes = { transform: origin && transformOf(origin), opacity: opacity(first?.alpha) };
  return { attributes, children: shapes.map(svgNode) };
}
