/** The puzzle's words: its question, the length of a try, and the reason for a win. */
import { isInPuzzle, isWin, takesTry, triesToSolve } from "../../controller/puzzle.js";
import { answerTo } from "../../wasm/puzzle.js";

/** @import { State } from "../../controller/state.js" */
/** @import { Say } from "../../language/translator.js" */
/** @import { Ring } from "./ring-picture.js" */

/**
 * @typedef {object} PuzzleWords
 * @property {string} headline
 * @property {boolean} [isCount] whether the headline counts the rounds of a try
 * @property {string[]} sentences
 * @property {string} [best]
 */

/**
 * The rings of the move that solves the goal. Its gap and its card meet in the goal's round.
 * @param {State} state
 */
export function ringsOf({ game: { steps }, puzzle: { goal } }) {
  const ringOf = (/** @type {number} */ places) => ({
    places,
    start: (places - (goal % places)) % places,
  });
  return { gap: ringOf(steps), card: ringOf(steps + 1) };
}

/**
 * A ring's size, and the first three rounds in which its gap or its card is at the meeting place.
 * @param {Ring} ring
 */
function factsOf({ places, start }) {
  const first = places - start;
  return { places, first, second: first + places, third: first + 2 * places };
}

/**
 * @param {State} state
 * @param {Say} say
 * @returns {PuzzleWords}
 */
function winWords(state, say) {
  const { cards, goal } = state.puzzle;
  const { from, to } = answerTo(cards, goal);
  const { gap, card } = ringsOf(state);
  const count = triesToSolve(state.puzzle);
  return {
    headline: count ? say("solvedIn", { count }) : say("solved"),
    sentences: [
      say("whyGap", { from, ...factsOf(gap) }),
      say(to ? "whyCard" : "whyCardOnFloor", { to, ...factsOf(card) }),
      say("whyMeet", { goal }),
    ],
  };
}

/**
 * @param {State} state
 * @param {Say} say
 * @param {number} [triedRounds] those shown so far, while a try plays
 * @returns {PuzzleWords}
 */
export function puzzleWords(state, say, triedRounds) {
  const { game, puzzle } = state;
  const { longest } = game;
  const isOpen = isInPuzzle(state);
  if (isOpen && isWin(state)) return winWords(state, say);
  const question =
    puzzle.goal === longest ? say("longestGoal") : say("goal", { goal: puzzle.goal });
  const hasBest = isOpen && puzzle.goal === longest && puzzle.tries.length > 0;
  const most = Math.max(...puzzle.tries.map(({ rounds }) => rounds));
  const best = hasBest ? say("best", { best: most, longest }) : undefined;
  if (!isOpen || !game.rounds) return { headline: say("moveOneCard"), sentences: [question], best };
  return {
    headline: say("countOfRounds", { rounds: triedRounds ?? game.rounds }),
    isCount: true,
    sentences: takesTry(state) ? [say("moveOneCard"), question] : [question],
    best,
  };
}
