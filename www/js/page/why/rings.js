/** Two levels as rings, one with a gap and one with a card, turning a place in each round. */
import { GAP, PLAIN, STRAY } from "../../shapes/shapes.js";
import { html, svgElement as svg } from "../../web/dom.js";
import { CARD_START, cardNode, GAP_PLACES, meet, pictureOf } from "./drawing.js";
import { createLevels } from "./levels.js";

/** @import { Internals } from "../../element/internals.js" */
/** @import { Paint } from "../../shapes/shapes.js" */

/** The radii of the two rings, and the width of a card. */
const [INNER, OUTER] = [38, 78];
const CARD_WIDTH = 24;

/** On rings of 4 and 5 the two meet after this many rounds, and rings of 4 and 6 repeat. */
const LAST_ROUND = 12;

/**
 * A card on a ring, or an empty place.
 * @param {Internals} internals
 * @param {number} radius
 * @param {Paint} paint
 */
const cardOnRing = (internals, radius, paint, attributes = {}) =>
  svg(
    "g",
    { transform: `translate(0 ${-radius})` },
    cardNode(internals, CARD_WIDTH, paint, attributes),
  );

/**
 * A ring with its places.
 * @param {number} places
 * @param {number} radius
 * @param {(place: number) => SVGElement} draw draws a place as if it were at the meeting place
 */
function ring(places, radius, draw) {
  const marks = Array.from({ length: places }, (_, place) =>
    svg("g", { transform: `rotate(${(360 * place) / places})` }, draw(place)),
  );
  const node = svg("g", { class: "ring" }, svg("circle", { r: radius, class: "loop" }), ...marks);
  const turn = (/** @type {number} */ by) =>
    node.style.setProperty("transform", `rotate(${(360 * by) / places}deg)`);
  return { node, turn };
}

/**
 * The sentence about where the gap and the card are after some rounds.
 * @param {number} places on the card's ring
 * @param {number} round
 */
function verdictOf(places, round) {
  const past = (CARD_START + round) % places;
  if (round % GAP_PLACES) return "The gap is on its way round.";
  if (meet(places, round)) return "They meet, and the card slides in.";
  if (round === LAST_ROUND) return "Both are back at the start, so they never meet.";
  return `The gap is at the meeting place. The card is ${past} past it.`;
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
  const picture = pictureOf(name, [0, -105], [meeting, inner.node, outer.node]);
  picture.style.setProperty("--slide", `translateY(${OUTER - INNER}px)`);
  const words = html("p");
  return {
    node: html(
      "div",
      {},
      html("strong", {}, `Rings of ${GAP_PLACES} and ${places}`),
      picture,
      words,
    ),
    /** @param {number} round */
    show(round) {
      inner.turn(round);
      outer.turn(CARD_START + round);
      picture.classList.toggle("met", meet(places, round));
      words.textContent = verdictOf(places, round);
    },
  };
}

/**
 * @param {HTMLElement} figure
 * @param {Internals} internals
 */
export function startRings(figure, internals) {
  const pictures = [createLevels(internals), pair(internals, 5), pair(internals, 6)];
  const count = html("span");
  let round = 0;
  /** @param {number} step */
  function move(step) {
    round = Math.max(0, Math.min(LAST_ROUND, round + step));
    for (const each of pictures) each.show(round);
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
    html("div", { class: "rings", "aria-live": "polite" }, ...pictures.map((each) => each.node)),
    html("div", { class: "row" }, back, forward, count),
  );
  move(0);
}
