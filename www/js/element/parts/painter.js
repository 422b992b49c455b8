/** Drawing shapes into a live SVG, reusing its nodes from frame to frame. */

import { withCardsAsLines } from "../../shapes/card-art.js";
import { svgNode } from "../../shapes/svg.js";
import { setText, svgElement } from "../../web/dom.js";

/** @import { Colour, Shape } from "../../shapes/shapes.js" */
/** @import { SvgNode } from "../../shapes/svg.js" */

/** @param {Colour} [colour] */
const paint = (colour) => (colour ? `var(--_${colour})` : "none");

/**
 * Changes only what differs: setting an attribute costs a repaint even if its value is the same.
 * @param {SVGElement} element
 * @param {SvgNode} node
 * @param {SvgNode} [old]
 */
function patch(element, node, old) {
  for (const name in node.attributes) {
    const value = node.attributes[name];
    if (value === old?.attributes[name]) continue;
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, `${value}`);
  }
  if (!old || node.fill !== old.fill) element.style.fill = paint(node.fill);
  if (!old || node.stroke !== old.stroke) element.style.stroke = paint(node.stroke);
  if (node.text !== undefined) setText(element, node.text);
}

/**
 * A layer of one kind of node.
 * @param {SVGElement} svg
 * @param {SvgNode["tag"]} tag
 */
function createLayer(svg, tag) {
  const group = svg.appendChild(svgElement("g"));
  /** @type {SVGElement[]} */
  const elements = [];
  /** @type {SvgNode[]} */
  let drawn = [];
  return (/** @type {SvgNode[]} */ all) => {
    const nodes = all.filter((node) => node.tag === tag);
    for (const spare of elements.splice(nodes.length)) spare.remove();
    nodes.forEach((node, index) => {
      elements[index] ??= group.appendChild(svgElement(tag));
      patch(elements[index], node, drawn[index]);
    });
    drawn = nodes;
  };
}

/**
 * A function that makes an SVG, or a group in one, show some shapes, with all text on top.
 * @param {SVGElement} svg
 */
export function createPainter(svg) {
  const layers = [createLayer(svg, "path"), createLayer(svg, "text")];
  return (/** @type {Shape[]} */ shapes) => {
    const nodes = withCardsAsLines(shapes).map(svgNode);
    for (const draw of layers) draw(nodes);
  };
}
