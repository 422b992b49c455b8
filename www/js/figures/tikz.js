/** A picture as TikZ, which needs no library and no package but `tikz`. */
import { stackOutline } from "../shapes/outline.js";
import { short } from "../shapes/svg.js";
import { SUPERSCRIPTS } from "../words.js";
import { PALETTE } from "./picture.js";

/** @import { Cards, Paint, Shape, Text } from "../shapes/shapes.js" */
/** @import { Picture } from "./picture.js" */

/** A figure is scaled to fit the text of LaTeX's standard article, in points. */
const TEXT_WIDTH = 340;
const TEXT_HEIGHT = 520;

const ANCHORS = { start: "base west", middle: "base", end: "base east" };

/**
 * Text for TeX, with its special characters disarmed and superscripts in its own notation.
 * @param {string} text
 */
function texText(text) {
  const raised = (/** @type {string} */ digits) =>
    `\\textsuperscript{${[...digits].map((digit) => SUPERSCRIPTS.indexOf(digit)).join("")}}`;
  return text.replace(/[#$%&_{}]/g, "\\$&").replace(new RegExp(`[${SUPERSCRIPTS}]+`, "g"), raised);
}

/** TikZ's y runs upwards. @param {number[]} point */
const at = ([x, y]) => `(${short(x)},${short(-y)})`;

/**
 * @param {Paint & { radius?: number }} paint
 * @param {number} unit points for each of the picture's pixels
 */
function style({ fill, stroke, weight = 1, dashed, alpha = 1, radius }, unit) {
  const options = [
    fill && `fill=bs${fill}`,
    stroke && `draw=bs${stroke},line width=${short(weight * unit)}pt`,
    dashed && `dash pattern=on ${short(3 * unit)}pt off ${short(2.5 * unit)}pt`,
    alpha < 1 && `opacity=${short(alpha)}`,
    radius && `rounded corners=${short(radius * unit)}pt`,
  ];
  return options.filter(Boolean).join();
}

/**
 * @param {Cards} stack
 * @param {number} unit
 */
function cardsCommand(stack, unit) {
  const outline = stackOutline(stack);
  const place = `shift={${at([stack.x, stack.y])}}${stack.angle ? `,rotate=${short(-stack.angle)}` : ""}`;
  const corner = `(${short(-outline.width / 2)},${short(outline.gap / 2)}+\\bsi*${short(stack.pitch)})`;
  const card = `${corner} rectangle +${at([outline.width, -outline.height])}`;
  const paint = style({ ...stack, ...outline }, unit);
  return `\\foreach \\bsi in {0,...,${outline.copies - 1}} \\path[${place},${paint}] ${card};`;
}

/**
 * @param {Text} label
 * @param {number} unit
 */
function textCommand({ x, y, text, size, anchor, bold, fill }, unit) {
  // Scaling a 10 pt font works for every size, where Computer Modern comes in only a few.
  const font = `scale=${short((size * unit) / 10)},font=\\fontsize{10}{10}\\sffamily${bold ? "\\bfseries" : ""}`;
  return `\\node[anchor=${ANCHORS[anchor]},text=bs${fill},${font}] at ${at([x, y])} {${texText(text)}};`;
}

/**
 * @param {Shape} shape
 * @param {number} unit
 */
function command(shape, unit) {
  if (shape.kind === "cards") return cardsCommand(shape, unit);
  if (shape.kind === "text") return textCommand(shape, unit);
  const path =
    shape.kind === "box"
      ? `${at([shape.x, shape.y])} rectangle +${at([shape.width, shape.height])}`
      : `${shape.points.map(at).join("--")}${shape.fill ? "--cycle" : ""}`;
  return `\\path[${style(shape, unit)}] ${path};`;
}

/** @param {Picture} picture */
export function tikzFile({ width, height, shapes }) {
  const unit = Number(Math.min(TEXT_WIDTH / width, TEXT_HEIGHT / height).toPrecision(3));
  const colours = Object.entries(PALETTE).map(
    ([name, hex]) => `\\definecolor{bs${name}}{HTML}{${hex.slice(1).toUpperCase()}}`,
  );
  const drawn = shapes.filter((shape) => shape.kind !== "cards" || shape.count > 0);
  return [
    "% Bulgarian solitaire. The preamble needs \\usepackage{tikz}.",
    `\\begin{tikzpicture}[x=${unit}pt,y=${unit}pt,inner sep=0,line join=round]`,
    ...colours,
    ...drawn.map((shape) => command(shape, unit)),
    "\\end{tikzpicture}\n",
  ].join("\n");
}
