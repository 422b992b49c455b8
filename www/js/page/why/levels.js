/** Levels 4 and 5 in the V, each with a line that joins its ends. */
import { reducedMotion } from "../../host/autoplay.js";
import { times } from "../../shapes/motion.js";
import { GAP, PLAIN, STRAY } from "../../shapes/shapes.js";
import { html, svgElement as svg } from "../../web/dom.js";
import { CARD_START, cardNode, GAP_PLACES, meet, pictureOf } from "./drawing.js";

/** @import { Internals } from "../../element/internals.js" */
/** @import { Paint } from "../../shapes/shapes.js" */

const CARD_PLACES = GAP_PLACES + 1;

/** The height of a level, where the V's tip is, and the width of a card. */
const UNIT = 17;
const TIP = 36;
const CARD_WIDTH = 16;

const CURVE_POINTS = 24;

/** As long as the rings take to turn, in `essay.css`. */
const MOVE_MS = 600;

/**
 * The middle of a place, counted from the left end of its level.
 * @param {number} level
 * @param {number} place
 */
const middleOf = (level, place) => [(2 * place + 1 - level) * UNIT, TIP - level * UNIT];

/**
 * The way from a level's right end, round the outside of the V, to its left end.
 * @param {number} level
 */
function joinOf(level) {
  const [end, y] = middleOf(level, level - 1);
  const width = end + 1.7 * UNIT;
  const depth = TIP - y + (level - 3) * UNIT;
  const halfEllipse = times(CURVE_POINTS + 1, (index) => {
    const angle = (Math.PI * index) / CURVE_POINTS;
    return [width * Math.cos(angle), y + depth * Math.sin(angle)];
  });
  return [[end, y], ...halfEllipse, [-end, y]];
}

/** @param {number[]} point */
const translation = ([x, y]) => `translate(${x}px, ${y}px)`;

/**
 * A function that moves a node to a place on its level. From one end to the other, it goes by the
 * line that joins them.
 * @param {SVGElement} node
 * @param {number} level
 */
function moverOf(node, level) {
  let shown = Number.NaN;
  return (/** @type {number} */ place) => {
    const [from, to] = [middleOf(level, shown), middleOf(level, place)];
    const distance = place - shown;
    const join = distance < 0 ? joinOf(level) : joinOf(level).reverse();
    const way = Math.abs(distance) > 1 ? join : [from, to];
    node.style.transform = translation(to);
    if (distance && !reducedMotion()) {
      node.animate({ transform: way.map(translation) }, { duration: MOVE_MS, easing: "ease" });
    }
    shown = place;
  };
}

/** @param {Internals} internals */
export function createLevels(internals) {
  /** A card that leans as the piles do. */
  const leaning = (/** @type {Paint} */ paint, attributes = {}) =>
    svg("g", { transform: "rotate(-45)" }, cardNode(internals, CARD_WIDTH, paint, attributes));
  const placeAt = (/** @type {number[]} */ middle) =>
    svg("g", { transform: `translate(${middle})` }, leaning({ stroke: "rule" }));
  const places = times(CARD_PLACES, (below) =>
    times(below + 1, (place) => placeAt(middleOf(below + 1, place))),
  );
  const inner = times(GAP_PLACES, (place) =>
    svg("g", {}, place ? leaning(PLAIN) : leaning(GAP, { class: "gap" })),
  );
  const card = svg("g", {}, svg("g", { class: "stray" }, leaning(STRAY)));
  const movers = inner.map((node) => moverOf(node, GAP_PLACES));
  const moveCard = moverOf(card, CARD_PLACES);

  const arm = (CARD_PLACES + 0.6) * UNIT;
  const arms = svg("polyline", { points: `${-arm},${TIP - arm} 0,${TIP} ${arm},${TIP - arm}` });
  const loops = [GAP_PLACES, CARD_PLACES].map((level) =>
    svg("polygon", { points: joinOf(level).join(" "), class: "loop" }),
  );
  // The card is next to the gap when the gap is first on its level, and the card second.
  const [x, y] = middleOf(GAP_PLACES, 0);
  const transform = `translate(${x} ${y}) rotate(45)`;
  const meeting = svg("rect", {
    x: -15,
    y: -37,
    width: 30,
    height: 50,
    rx: 6,
    transform,
    class: "meeting",
  });
  const picture = pictureOf(
    "Levels 4 and 5 in the V. A line joins the two ends of each level.",
    [-42, -78],
    [meeting, arms, ...loops, ...places.flat(), ...inner, card],
  );
  picture.style.setProperty("--slide", translation([-UNIT, UNIT]));
  const words = html("p", {}, "The ends are joined.");
  return {
    node: html("div", {}, html("strong", {}, "Levels 4 and 5"), picture, words),
    /** @param {number} round */
    show(round) {
      for (const [start, move] of movers.entries()) move((start + round) % GAP_PLACES);
      moveCard((CARD_START + 1 + round) % CARD_PLACES);
      picture.classList.toggle("met", meet(CARD_PLACES, round));
    },
  };
}
