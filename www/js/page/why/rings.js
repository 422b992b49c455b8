/** Two levels as rings, one with a gap and one with a card, turning a place in each round. */
import { CARD_RATIO, cards, GAP, PLAIN, STRAY } from "../../shapes/shapes.js";
import { html, svgElement as svg } from "../../web/dom.js";

/** @import { Internals } from "../../element/internals.js" */
/** @import { Paint } from "../../shapes/shapes.js" */

/** The places on the gap's ring, the radii of the two rings, and the width of a card. */
const GAP_PLACES = 4;
const [INNER, OUTER] = [38, 78];
const CARD_WIDTH = 24;

/** The gap starts at the top, and the card this many places further round. */
const CARD_START = 3;

/** On rings of 4 and 5 the two meet after this many rounds, and rings of 4 and 6 repeat. */
const LAST_ROUND = 12;

/**
 * A card on a ring, or an empty place.
 * @param {Internals} internals
 * @param {number} radius
 * @param {Paint} paint
 */
function cardOnRing({ createPainter }, radius, paint, attributes = {}) {
  const node = svg("g", attributes);
  const y = (CARD_RATIO * CARD_WIDTH) / 2 - radius;
  const place = { x: 0, y, width: CARD_WIDTH, pitch: CARD_WIDTH, count: 1, angle: 0 };
  createPainter(node)([cards(place, paint)]);
  return node;
}

/**
 * A ring with its places.
 * @param {number} places
 * @param {number} radius
 * @param {(place: number) => SVGElement} draw draws a place at the top of the ring
 */
function ring(places, radius, draw) {
  const marks = Array.from({ length: places }, (_, place) =>
    svg("g", { transform: `rotate(${(360 * place) / places})` }, draw(place)),
  );
  const node = svg("g", { class: "ring" }, svg("circle", { r: radius }), ...marks);
  const turn = (/** @type {number} */ by) =>
    node.style.setProperty("transform", `rotate(${(360 * by) / places}deg)`);
  return { node, turn };
}

/**
 * Whether the gap and the card are both at the top.
 * @param {number} places on the card's ring
 * @param {number} round
 */
const meet = (places, round) => round % GAP_PLACES === 0 && (CARD_START + round) % places === 0;

/**
 * The sentence about where the gap and the card are after some rounds.
 * @param {number} places on the card's ring
 * @param {number} round
 */
function verdictOf(places, round) {
  const fromTop = (CARD_START + round) % places;
  if (round % GAP_PLACES) return "The gap is on its way round.";
  if (meet(places, round)) return "They meet, and the card slides in.";
  if (round === LAST_ROUND) return "Both are back at the start, so they never meet.";
  return `The gap is at the top. The card is ${fromTop} ${fromTop === 1 ? "place" : "places"} past it.`;
}

/**
 * @param {Internals} internals
 * @param {number} places on the card's ring
 */
function pair(internals, places) {
  const inner = ring(GAP_PLACES, INNER, (place) =>
    cardOnRing(internals, INNER, place ? PLAIN : GAP, { class: place ? "" : "gap" }),
  );
  const outer = ring(places, OUTER, () => cardOnRing(internals, OUTER, { stroke: "rule" }));
  const card = cardOnRing(internals, OUTER, STRAY, { class: "stray" });
  outer.node.append(card);
  const meeting = svg("rect", {
    x: -19,
    y: -OUTER - 21,
    width: 38,
    height: OUTER - INNER + 42,
    rx: 8,
    class: "meeting",
  });
  const name = `A gap on a ring of ${GAP_PLACES} places, inside a card on a ring of ${places}.`;
  const picture = svg(
    "svg",
    { viewBox: "-100 -100 200 200", role: "img", "aria-label": name },
    meeting,
    inner.node,
    outer.node,
  );
  const words = html("p");
  return {
    node: html("div", {}, html("strong", {}, `${GAP_PLACES} and ${places} places`), picture, words),
    /** @param {number} round */
    show(round) {
      inner.turn(round);
      outer.turn(CARD_START + round);
      picture.classList.toggle("met", meet(places, round));
      card.style.transform = `translateY(${meet(places, round) ? OUTER - INNER : 0}px)`;
      words.textContent = verdictOf(places, round);
    },
  };
}

/**
 * @param {HTMLElement} figure
 * @param {Internals} internals
 */
export function startRings(figure, internals) {
  const pairs = [pair(internals, 5), pair(internals, 6)];
  const count = html("span");
  let round = 0;
  /** @param {number} step */
  function move(step) {
    round = Math.max(0, Math.min(LAST_ROUND, round + step));
    for (const each of pairs) each.show(round);
    count.textContent = round ? `Round ${round}.` : "Start.";
    back.setAttribute("aria-disabled", `${!round}`);
    forward.setAttribute("aria-disabled", `${round === LAST_ROUND}`);
  }
  const back = html("button", { type: "button", onclick: () => move(-1) }, "Back");
  const forward = html(
    "button",
    { type: "button", class: "primary", onclick: () => move(1) },
    "Step",
  );
  figure.addEventListener("keydown", ({ key }) => move({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0));
  figure.prepend(
    html("div", { class: "rings", "aria-live": "polite" }, ...pairs.map((each) => each.node)),
    html("div", { class: "row" }, back, forward, count),
  );
  move(0);
}
