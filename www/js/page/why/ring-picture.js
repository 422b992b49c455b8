/** Two levels as rings, one with a gap and one with a card, turning a place in each round. */
import { times } from "../../shapes/motion.js";
import { box, CARD_RATIO, cards, GAP, PLAIN, polylines, STRAY, text } from "../../shapes/shapes.js";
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

const ARROW_RADIUS = 15;

const CARD_WIDTH = 24;

/**
 * An arrow around the middle, in the direction in which the rings turn.
 * @param {number} radius
 */
function arrow(radius) {
  const arc = times(13, (step) => [Math.cos(step / 3), Math.sin(step / 3)]).reverse();
  const points = arc.flatMap(([x, y]) => [radius * x, -radius * y]);
  return polylines([points, [radius - 7, -5, radius, 0, radius + 5, -7]], {
    stroke: "rim",
    weight: 2,
  });
}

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
  const loop = svg("circle", { r: radius, fill: "none" });
  loop.style.stroke = "var(--_card)";
  const node = svg("g", { class: "ring" }, loop, ...marks);
  const turnTo = (/** @type {number} */ round) =>
    node.style.setProperty("transform", `rotate(${angle * (start + round)}deg)`);
  turnTo(0);
  return { node, turnTo };
}

/**
 * @param {{ gap: Ring, card: Ring }} rings
 * @param {Internals} internals
 */
export function createRingPicture({ gap, card }, { painted }) {
  const width = CARD_WIDTH;
  const apart = CARD_RATIO * width + 2 * MARGIN;

  /** @param {Paint} paint */
  function cardNode(paint, name = "") {
    const place = { x: 0, y: (CARD_RATIO * width) / 2, width, pitch: width, count: 1, angle: 0 };
    return painted([cards(place, paint)], { class: name });
  }
  const inner = turningRing(gap, OUTER - apart, (place) => [
    place ? cardNode(PLAIN) : cardNode(GAP, "gap"),
  ]);
  const outer = turningRing(card, OUTER, (place) => [
    cardNode({ stroke: "rule" }),
    ...(place ? [] : [cardNode(STRAY, "stray")]),
  ]);
  const top = -OUTER - apart / 2;
  const meetingPlace = (/** @type {Paint} */ paint) =>
    box(-width / 2 - MARGIN, top, width + 2 * MARGIN, 2 * apart, { ...paint, radius: width / 4 });
  const meeting = painted([
    meetingPlace({ fill: "accent", alpha: 0.12 }),
    meetingPlace({ stroke: "accent" }),
    text(0, top - 5, "meeting place", { fill: "accent", size: 14 }),
    arrow(ARROW_RADIUS),
  ]);
  // The words beside the picture say what it shows.
  const node = svg(
    "svg",
    { viewBox: "-106 -124 212 230", "aria-hidden": "true" },
    meeting,
    inner.node,
    outer.node,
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
