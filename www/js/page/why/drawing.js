/** What the pictures of the gap and the card have in common. */
import { CARD_RATIO, cards } from "../../shapes/shapes.js";
import { svgElement as svg } from "../../web/dom.js";

/** @import { Internals } from "../../element/internals.js" */
/** @import { Paint } from "../../shapes/shapes.js" */

/** The places on the gap's level. */
export const GAP_PLACES = 4;

/** The gap starts at the meeting place, and the card this many places further on. */
export const CARD_START = 3;

/**
 * Whether the gap and the card are both at the meeting place.
 * @param {number} places on the card's level
 * @param {number} round
 */
export const meet = (places, round) =>
  round % GAP_PLACES === 0 && (CARD_START + round) % places === 0;

/**
 * An upright card or an empty place, with its middle at the origin.
 * @param {Internals} internals
 * @param {number} width
 * @param {Paint} paint
 */
export function cardNode({ createPainter }, width, paint, attributes = {}) {
  const node = svg("g", attributes);
  const place = { x: 0, y: (CARD_RATIO * width) / 2, width, pitch: width, count: 1, angle: 0 };
  createPainter(node)([cards(place, paint)]);
  return node;
}

/**
 * A whole picture, with the name of the meeting place at some point above it.
 * @param {string} description
 * @param {number[]} label
 * @param {SVGElement[]} parts
 */
export const pictureOf = (description, [x, y], parts) =>
  svg(
    "svg",
    { viewBox: "-100 -118 200 218", role: "img", "aria-label": description },
    ...parts,
    svg("text", { x, y, class: "name" }, "meeting place"),
  );
