/** The figure of the rings: the choice of a pair, its controls, and its words. */
import { clamp } from "../../shapes/motion.js";
import { button, html, setAttributes } from "../../web/dom.js";
import { createLevelPicture } from "./level-picture.js";
import { createRingPicture } from "./ring-picture.js";

/** @import { Internals } from "../../element/internals.js" */
/** @import { Ring } from "./ring-picture.js" */

/**
 * @typedef {object} Pair
 * @property {Ring} gap
 * @property {Ring} card
 * @property {number} lastRound in which they meet, or are both back at the start
 */

/** @type {Record<string, Pair>} */
const EXAMPLES = {
  "4 and 5": { gap: { places: 4, start: 0 }, card: { places: 5, start: 3 }, lastRound: 12 },
  "4 and 6": { gap: { places: 4, start: 0 }, card: { places: 6, start: 3 }, lastRound: 12 },
};

/**
 * How many places past the meeting place a gap or a card is.
 * @param {Ring} ring
 * @param {number} round
 */
const placesPast = ({ places, start }, round) => (start + round) % places;

/**
 * @param {Pair} pair
 * @param {number} round
 */
const haveMet = ({ gap, card }, round) => !placesPast(gap, round) && !placesPast(card, round);

/**
 * The sentence about where the gap and the card are after some rounds.
 * @param {Pair} pair
 * @param {number} round
 */
function wordsOf(pair, round) {
  if (placesPast(pair.gap, round)) return "The gap is on its way round.";
  if (haveMet(pair, round)) return "They meet, and the card slides in.";
  if (round === pair.lastRound) return "Both are back at the start, so they never meet.";
  return `The gap is at the meeting place. The card is ${placesPast(pair.card, round)} past it.`;
}

/**
 * @param {HTMLElement} figure
 * @param {Internals} internals
 */
export function startRings(figure, internals) {
  const drawing = html("div", { class: "rings", role: "img" });
  const headline = html("strong");
  const words = html("span");
  const back = button(() => goTo(round - 1));
  const step = button(() => goTo(round + 1), { class: "primary" });
  back.append("Back");
  step.append("Step");
  const slider = html("input", {
    type: "range",
    "aria-label": "Round of the rings",
    oninput: () => goTo(slider.valueAsNumber),
  });
  const choices = html("div", { class: "row", role: "radiogroup", "aria-label": "The rings" });
  /** @type {Pair} */
  let pair;
  /** @type {ReturnType<typeof createLevelPicture>[]} */
  let pictures = [];
  let round = 0;

  /** @param {number} wanted */
  function goTo(wanted) {
    round = clamp(wanted, 0, pair.lastRound);
    for (const picture of pictures) picture.show(round, haveMet(pair, round));
    headline.textContent = round ? `Round ${round}.` : "Start.";
    words.textContent = wordsOf(pair, round);
    slider.valueAsNumber = round;
    setAttributes(back, { "aria-disabled": !round });
    setAttributes(step, { "aria-disabled": round === pair.lastRound });
  }

  /** @param {Pair} chosen */
  function choose(chosen) {
    pair = chosen;
    pictures = [createLevelPicture(pair, internals), createRingPicture(pair, internals)];
    drawing.replaceChildren(...pictures.map(({ node }) => node));
    drawing.ariaLabel = `A gap on level ${pair.gap.places} and a card on level ${pair.card.places}, in the V and as two rings.`;
    slider.max = `${pair.lastRound}`;
    goTo(0);
  }

  for (const [name, example] of Object.entries(EXAMPLES)) {
    const radio = html("input", { type: "radio", name: "rings", onchange: () => choose(example) });
    choices.append(html("label", {}, radio, name));
  }
  choices.querySelector("input")?.setAttribute("checked", "");
  choose(Object.values(EXAMPLES)[0]);
  figure.addEventListener("keydown", ({ key, target }) => {
    const change = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (change && !(target instanceof HTMLInputElement)) goTo(round + change);
  });
  const status = html("p", { "aria-live": "polite" }, headline, " ", words);
  const controls = html("div", { class: "row buttons" }, back, step, slider);
  figure.querySelector(".picture")?.append(choices, drawing, status, controls);
}
