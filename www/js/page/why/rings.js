/** Two levels as rings, one with a gap and one with a card, turning a place in each round. */
import { html, svgElement as svg } from "../../web/dom.js";

/** The places on the gap's ring, and the radii of the two rings. */
const GAP_PLACES = 4;
const [INNER, OUTER] = [42, 78];
const PLACE = 26;

/** The gap starts at the top, and the card this many places further round. */
const CARD_START = 3;

/** On rings of 4 and 5 the two meet after this many rounds, and rings of 4 and 6 repeat. */
const LAST_ROUND = 12;

/**
 * A ring with its places, the first of which holds the gap or the card.
 * @param {number} places
 * @param {number} radius
 * @param {string} holds
 * @param {string} others
 */
function ring(places, radius, holds, others) {
  const square = { x: -PLACE / 2, y: -radius - PLACE / 2, width: PLACE, height: PLACE, rx: 4 };
  const marks = Array.from({ length: places }, (_, place) =>
    svg("rect", {
      ...square,
      transform: `rotate(${(360 * place) / places})`,
      class: place ? others : holds,
    }),
  );
  const node = svg("g", { class: "ring" }, svg("circle", { r: radius }), ...marks);
  const turn = (/** @type {number} */ by) =>
    node.style.setProperty("transform", `rotate(${(360 * by) / places}deg)`);
  return { node, turn };
}

/**
 * What has become of a gap and a card after some rounds.
 * @param {number} places on the card's ring
 * @param {number} round
 */
function verdictOf(places, round) {
  const fromTop = (CARD_START + round) % places;
  if (round % GAP_PLACES) return "The gap is on its way round.";
  if (!fromTop) return "They meet, and the card slides in.";
  if (round === LAST_ROUND) return "Both are back at the start, so they never meet.";
  return `The gap is at the top. The card is ${fromTop} ${fromTop === 1 ? "place" : "places"} past it.`;
}

/** @param {number} places on the card's ring */
function pair(places) {
  const [gaps, cards] = [
    ring(GAP_PLACES, INNER, "gap", "full"),
    ring(places, OUTER, "card", "empty"),
  ];
  const meeting = svg("rect", {
    x: -19,
    y: -OUTER - 19,
    width: 38,
    height: OUTER - INNER + 38,
    rx: 8,
    class: "meeting",
  });
  const name = `A gap on a ring of ${GAP_PLACES} places, inside a card on a ring of ${places}.`;
  const picture = svg(
    "svg",
    { viewBox: "-100 -100 200 200", role: "img", "aria-label": name },
    meeting,
    gaps.node,
    cards.node,
  );
  const words = html("p");
  return {
    node: html("div", {}, html("strong", {}, `${GAP_PLACES} and ${places} places`), picture, words),
    /** @param {number} round */
    show(round) {
      gaps.turn(round);
      cards.turn(CARD_START + round);
      words.textContent = verdictOf(places, round);
    },
  };
}

/** @param {HTMLElement} figure */
export function bringRingsToLife(figure) {
  const pairs = [pair(5), pair(6)];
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
