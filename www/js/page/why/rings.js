/** The figure of the rings: the choice of a pair, its controls, and its words. */
import { clamp } from "../../shapes/motion.js";
import { button, html, setAttributes } from "../../web/dom.js";
import { createRingPicture } from "./ring-picture.js";

/** @import { Internals } from "../../element/internals.js" */
/** @import { Game } from "../../wasm/game.js" */
/** @import { Ring } from "./ring-picture.js" */

/**
 * @typedef {object} Pair
 * @property {Ring} gap
 * @property {Ring} card
 * @property {number} lastRound in which they meet, or are both back at the start
 * @property {string} [opening] the words at the start
 */

/** @type {Record<string, Pair>} */
const EXAMPLES = {
  "4 and 5": { gap: { places: 4, start: 0 }, card: { places: 5, start: 3 }, lastRound: 12 },
  "4 and 6": { gap: { places: 4, start: 0 }, card: { places: 6, start: 3 }, lastRound: 12 },
};

/**
 * The rings of a game that starts one move from the staircase. They meet in its last round.
 * @param {Game} game
 * @returns {Pair}
 */
function pairOf({ steps, rounds, move }) {
  const ringOf = (/** @type {number} */ places) => ({ places, start: places - (rounds % places) });
  const target = move?.to ? `the pile of ${move.to}` : "the floor";
  const opening = `You moved a card from the pile of ${move?.from} to ${target}.`;
  return { gap: ringOf(steps), card: ringOf(steps + 1), lastRound: rounds, opening };
}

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
  if (!round && pair.opening) return pair.opening;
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
  const drawing = html("div", { class: "rings" });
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
  /** @type {ReturnType<typeof createRingPicture>} */
  let picture;
  /** @type {HTMLElement | undefined} */
  let ownChoice;
  let round = 0;

  /** @param {number} wanted */
  function goTo(wanted) {
    round = clamp(wanted, 0, pair.lastRound);
    picture.show(round, haveMet(pair, round));
    headline.textContent = round ? `Round ${round}.` : "Start.";
    words.textContent = wordsOf(pair, round);
    slider.valueAsNumber = round;
    setAttributes(back, { "aria-disabled": !round });
    setAttributes(step, { "aria-disabled": round === pair.lastRound });
  }

  /** @param {Pair} chosen */
  function choose(chosen) {
    pair = chosen;
    picture = createRingPicture(pair, internals);
    drawing.replaceChildren(picture.node);
    slider.max = `${pair.lastRound}`;
    goTo(0);
  }

  /**
   * @param {string} name
   * @param {Pair} offered
   * @param {boolean} isChosen
   */
  function addChoice(name, offered, isChosen) {
    const radio = html("input", { type: "radio", name: "rings", onchange: () => choose(offered) });
    const label = choices.appendChild(html("label", {}, radio, name));
    radio.checked = isChosen;
    if (isChosen) choose(offered);
    return label;
  }

  for (const [index, [name, example]] of Object.entries(EXAMPLES).entries()) {
    addChoice(name, example, index === 0);
  }
  figure.addEventListener("keydown", ({ key, target }) => {
    const change = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (change && !(target instanceof HTMLInputElement)) goTo(round + change);
  });
  const status = html("p", { "aria-live": "polite" }, headline, " ", words);
  const controls = html("div", { class: "row buttons" }, back, step, slider);
  figure.querySelector(".picture")?.append(choices, drawing, status, controls);
  return {
    /** @param {Game} game one that starts one move from the staircase */
    showMoveOf(game) {
      ownChoice?.remove();
      ownChoice = addChoice("Your move", pairOf(game), true);
    },
  };
}
