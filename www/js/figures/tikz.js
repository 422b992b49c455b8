/** A picture as TikZ, which needs no library and no package but `tikz`. */
import { withCardsAsLines } from "../shapes/card-art.js";
import { times } from "../shapes/motion.js";
import { dashesOf, short } from "../shapes/svg.js";
import { SUPERSCRIPTS } from "../views/common/notation.js";
import { PALETTE, TEXT_WIDTH } from "./picture.js";

/** @import { Drawn, LineStyle, Text } from "../shapes/shapes.js" */
/** @import { Picture } from "./picture.js" */

/**
 * A picture is scaled to fit the text of LaTeX's standard article. This is its height in points.
 */
const TEXT_HEIGHT = 520;

/** A narrow picture is not enlarged past its size on a screen. */
const MOST_POINTS_PER_PIXEL = 0.75;

/** More lines in a map, or more characters in a file, would run TeX out of memory. */
const MOST_LINES = 2500;
const MOST_CHARACTERS = 1_000_000;

const ANCHORS = { start: "base west", middle: "base", end: "base east" };

/**
 * Text for TeX, with its special characters escaped and superscripts in its own notation.
 * @param {string} text
 */
function texText(text) {
  const raised = (/** @type {string} */ digits) =>
    `\\textsuperscript{${[...digits].map((digit) => SUPERSCRIPTS.indexOf(digit)).join("")}}`;
  return text
    .replace(/[#$%&_{}]/g, "\\$&")
    .replace(/\s/g, " ")
    .replace(new RegExp(`[${SUPERSCRIPTS}]+`, "g"), raised);
}

/**
 * Whether LaTeX can set a picture's words with no package for their language.
 * @param {Picture} picture
 */
export const canTypeset = ({ shapes }) =>
  shapes.every((shape) => shape.kind !== "text" || !/[^ -ÿ’]|[«»]/.test(texText(shape.text)));

/** TikZ's y runs upwards. @param {number[]} point */
const at = ([x, y]) => `(${short(x)},${short(-y)})`;

/** @param {number[]} line x, y, x, y, … */
const polyline = (line) => times(line.length / 2, (index) => at(line.slice(2 * index))).join("--");

/**
 * @param {LineStyle} paint
 * @param {number} unit points for each of the picture's pixels
 */
function style({ fill, stroke, weight = 1, dashed, alpha = 1, radius, origin }, unit) {
  const [dash, space] = dashesOf(weight).map((length) => short(length * unit));
  const options = [
    origin && `shift={${at([origin.x, origin.y])}},rotate=${short(-origin.angle)}`,
    origin && `xscale=${origin.scale[0].toFixed(3)},yscale=${origin.scale[1].toFixed(3)}`,
    fill && `fill=bs${fill}`,
    stroke && `draw=bs${stroke},line width=${short(weight * unit)}pt`,
    dashed && `dash pattern=on ${dash}pt off ${space}pt`,
    alpha < 1 && `opacity=${short(alpha)}`,
    radius && `rounded corners=${short(radius * unit)}pt`,
  ];
  return options.filter(Boolean).join();
}

/**
 * @param {Text} label
 * @param {number} unit
 */
function textCommand({ x, y, text, size, anchor, bold, fill, angle }, unit) {
  // Scaling a 10 pt font works for every size, where Computer Modern comes in only a few.
  const font = `scale=${short((size * unit) / 10)},font=\\fontsize{10}{10}\\sffamily${bold ? "\\bfseries" : ""}`;
  const turn = angle ? `rotate=${-angle},` : "";
  return `\\node[${turn}anchor=${ANCHORS[anchor]},text=bs${fill},${font}] at ${at([x, y])} {${texText(text)}};`;
}

/**
 * @param {Drawn} shape
 * @param {number} unit
 */
function command(shape, unit) {
  if (shape.kind === "text") return textCommand(shape, unit);
  const path =
    shape.kind === "box"
      ? `${at([shape.x, shape.y])} rectangle +${at([shape.width, shape.height])}`
      : shape.lines.map(polyline).join("\n");
  return `\\path[${style(shape, unit)}] ${path};`;
}

/** @param {Picture} picture */
function environment({ width, height, shapes }) {
  const fits = Math.min(TEXT_WIDTH / width, TEXT_HEIGHT / height, MOST_POINTS_PER_PIXEL);
  const unit = Number(fits.toPrecision(3));
  return [
    `\\begin{tikzpicture}[x=${unit}pt,y=${unit}pt,inner sep=0,line join=round,line cap=round]`,
    `\\useasboundingbox (0,0) rectangle ${at([width, height])};`,
    ...withCardsAsLines(shapes).map((shape) => command(shape, unit)),
    "\\end{tikzpicture}\n",
  ].join("\n");
}

/**
 * Each row of a strip is a paragraph of its own, so that a page can break between rows.
 * @param {Picture} picture
 */
export function tikzFile(picture) {
  const { shapes, rows = [picture] } = picture;
  if (shapes.flatMap((shape) => (shape.kind === "lines" ? shape.lines : [])).length > MOST_LINES) {
    throw new Error("This figure has too many lines for TeX. Choose SVG or PNG.");
  }
  const colours = Object.entries(PALETTE).map(
    ([name, hex]) => `\\definecolor{bs${name}}{HTML}{${hex.slice(1).toUpperCase()}}%`,
  );
  const file = [
    "% Bulgarian solitaire. The preamble needs \\usepackage{tikz}.",
    ...colours,
    rows.map(environment).join("\n"),
  ].join("\n");
  if (file.length <= MOST_CHARACTERS) return file;
  throw new Error("This figure has too many cards for TeX. Choose fewer rounds, or SVG or PNG.");
}
