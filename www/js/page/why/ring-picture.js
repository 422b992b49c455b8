/** Two levels as rings, one with a gap and one with a card, turning a place in each round. */
import { times } from "../../shapes/motion.js";
import { CARD_RATIO, cards, GAP, PLAIN, STRAY } from "../../shapes/shapes.js";
import { svgElement as svg } from "../../web/dom.js";

/** @import { Internals } from "../../element/internals.js" */
/** @import { Paint } from "../../shapes/shapes.js" */

/**
 * A ring, and how far past the meeting place its gap or its card starts.
 * @typedef {{ places: number, start: number }} Ring
 */

/** The outer ring's radius, and the space around a card. */
const OUTER = 84;
const MARGIN = 3.5;

/** A card is at most this wide, and those of the inner ring at most this wide together. */
const WIDEST_CARD = 24;
const WIDEST_RING = 170;

/**
 * A ring that can be turned.
 * @param {Ring} ring
 * @param {number} radius
 * @param {(place: number) => SVGElement[]} draw draws what is in a place, around the origin
 */
function turningRing({ places, start }, radius, draw) {
  const angle = 360 / places;
  const marks = times(places, (place) =>
    svg("g", { transform: `rotate(${angle * place}) translate(0 ${-radius})` }, ...draw(place)),
  );
  const node = svg("g", { class: "ring" }, svg("circle", { r: radius, class: "loop" }), ...marks);
  const turnTo = (/** @type {number} */ round) =>
    node.style.setProperty("transform", `rotate(${angle * (start + round)}deg)`);
  return { node, turnTo };
}

/**
 * @param {{ gap: Ring, card: Ring }} rings
 * @param {Internals} internals
 */
export function createRingPicture({ gap, card }, { createPainter }) {
  const width = Math.min(WIDEST_CARD, WIDEST_RING / gap.places);
  const height = CARD_RATIO * width;
  const apart = height + 2 * MARGIN;

  /** @param {Paint} paint */
  function cardNode(paint, name = "") {
    const node = svg("g", { class: name });
    createPainter(node)([
      cards({ x: 0, y: height / 2, width, pitch: width, count: 1, angle: 0 }, paint),
    ]);
    return node;
  }
  const inner = turningRing(gap, OUTER - apart, (place) => [
    place ? cardNode(PLAIN) : cardNode(GAP, "gap"),
  ]);
  const outer = turningRing(card, OUTER, (place) => [
    cardNode({ stroke: "rule" }),
    ...(place ? [] : [cardNode(STRAY, "stray")]),
  ]);
  const top = -OUTER - apart / 2;
  const meeting = svg("rect", {
    x: -width / 2 - MARGIN,
    y: top,
    width: width + 2 * MARGIN,
    height: 2 * apart,
    rx: width / 4,
    class: "meeting",
  });
  const description = `A gap on a ring of ${gap.places} places, inside a card on a ring of ${card.places}.`;
  const node = svg(
    "svg",
    { viewBox: "-106 -120 212 226", role: "img", "aria-label": description },
    meeting,
    inner.node,
    outer.node,
    svg("text", { y: top - 5, class: "name" }, "meeting place"),
  );
  node.style.setProperty("--slide", `translateY(${apart}px)`);
  return {
    node,
    /**
     * @param {number} round
     * @param {boolean} haveMet
     */
    show(round, haveMet) {
      inner.turnTo(round);
      outer.turnTo(round);
      node.classList.toggle("met", haveMet);
    },
  };
}
