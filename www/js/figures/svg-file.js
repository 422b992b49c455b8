/** A picture as an SVG file. */

import { groupsOf } from "../shapes/card-art.js";
import { svgGroup, svgNode } from "../shapes/svg.js";
import { escaped, tag } from "../web/markup.js";
import { FONT, PALETTE } from "./picture.js";

/** @import { Shape } from "../shapes/shapes.js" */
/** @import { SvgNode } from "../shapes/svg.js" */
/** @import { Picture, Sheet } from "./picture.js" */

/**
 * A node's paint, in literal colours.
 * @param {SvgNode} node
 */
export const paintOf = ({ fill, stroke }) => {
  return { fill: fill ? PALETTE[fill] : "none", stroke: stroke && PALETTE[stroke] };
};

/** @param {SvgNode} node */
const elementOf = (node) =>
  tag(node.tag, { ...node.attributes, ...paintOf(node) }, escaped(node.text ?? ""));

/**
 * The elements that draw some shapes.
 * @param {Shape[]} shapes
 */
export const markupOf = (shapes) =>
  groupsOf(shapes)
    .filter((group) => group.length > 0)
    .map((group) => {
      if (group[0].kind === "text") return elementOf(svgNode(group[0]));
      const { attributes, children } = svgGroup(group);
      return tag("g", attributes, children.map(elementOf).join(""));
    });

/**
 * A whole file, with a text alternative and a background that suits dark pages too.
 * @param {Sheet} sheet
 * @param {string[]} body
 */
export function svgDocument({ width, height, title, description }, body) {
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    role: "img",
    "font-family": FONT,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  const lines = [
    tag("title", {}, escaped(title)),
    tag("desc", {}, escaped(description)),
    tag("rect", { width, height, rx: 8, fill: PALETTE.paper }),
    ...body,
  ];
  return `${tag("svg", root, `\n${lines.join("\n")}\n`)}\n`;
}

/** @param {Picture} picture */
export const svgFile = (picture) => svgDocument(picture, markupOf(picture.shapes));

/** @param {string} svg */
export const svgAddress = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
