/**
 * Drawing shapes into a live SVG, reusing its nodes from frame to frame. Each stack of cards is one
 * `<g>`, so a stack that only moves or fades costs the browser one changed attribute.
 */

import { groupsOf } from "../../shapes/card-art.js";
import { short, svgGroup, svgNode } from "../../shapes/svg.js";
import { svgElement } from "../../web/dom.js";

/** @import { Colour, Shape } from "../../shapes/shapes.js" */
/** @import { SvgNode } from "../../shapes/svg.js" */

/** @typedef {Omit<SvgNode, "tag"> & { children?: SvgNode[] }} Wanted What an element should show. */

/** @typedef {{ element: SVGElement, shows: Wanted, children: Live[] }} Live */

/** @param {Colour} [colour] */
const paint = (colour) => (colour ? `var(--_${colour})` : "");

/**
 * Changes only what differs: setting an attribute costs a repaint even if its value is the same.
 * @param {Live} live
 * @param {Wanted} wanted
 */
function patch(live, wanted) {
  const { element, shows } = live;
  for (const name in wanted.attributes) {
    const value = wanted.attributes[name];
    if (value === shows.attributes[name]) continue;
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, `${value}`);
  }
  if (wanted.fill !== shows.fill) element.style.fill = paint(wanted.fill);
  if (wanted.stroke !== shows.stroke) element.style.stroke = paint(wanted.stroke);
  if (wanted.text !== shows.text) element.textContent = wanted.text ?? "";
  if (wanted.children) patchChildren(live, "path", wanted.children);
  live.shows = wanted;
}

/**
 * @param {Live} parent
 * @param {"g" | "path" | "text"} tag
 * @param {Wanted[]} wanted
 */
function patchChildren({ element, children }, tag, wanted) {
  for (const spare of children.splice(wanted.length)) spare.element.remove();
  wanted.forEach((child, index) => {
    children[index] ??= append(element, tag);
    patch(children[index], child);
  });
}

/**
 * @param {SVGElement} parent
 * @param {"g" | "path" | "text"} tag
 * @returns {Live}
 */
const append = (parent, tag) => ({
  element: parent.appendChild(svgElement(tag)),
  shows: { attributes: {} },
  children: [],
});

/**
 * A function that makes an SVG, or a group in one, show some shapes, with all text on top.
 * @param {SVGElement} svg
 */
export function createPainter(svg) {
  const pictures = append(svg, "g");
  const texts = append(svg, "g");
  pictures.element.style.fill = "none";
  return (/** @type {Shape[]} */ shapes) => {
    const groups = groupsOf(shapes.filter((shape) => shape.kind !== "text"));
    patchChildren(pictures, "g", groups.map(svgGroup));
    // The browser lays a text out again whenever its `x` changes. Counts slide together, so they are
    // measured from one of them, and only their group moves.
    const labels = shapes.filter((shape) => shape.kind === "text");
    const shift = labels[labels.length >> 1]?.x ?? 0;
    patch(texts, { attributes: { transform: `translate(${short(shift)})` } });
    patchChildren(
      texts,
      "text",
      labels.map((label) => svgNode({ ...label, x: label.x - shift })),
    );
  };
}

/**
 * A new group that shows some shapes.
 * @param {Shape[]} shapes
 */
export function painted(shapes, attributes = {}) {
  const node = svgElement("g", attributes);
  createPainter(node)(shapes);
  return node;
}
