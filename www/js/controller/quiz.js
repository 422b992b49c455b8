/** Predict: asking for the next position, and judging the answer. */
import { attempt, Problem } from "../language/problem.js";
import { cardsIn, judge, listsEmptyPile, parsePiles } from "../wasm/piles.js";
import { pilesNow } from "./state.js";

/** @import { Controller } from "./controller.js" */
/** @import { Question, State } from "./state.js" */

/** A press within this time of an answer is the second half of a double click. */
const DOUBLE_CLICK_MS = 600;

/** @param {Controller} controller */
export function quizActions(controller) {
  let settledAt = -Infinity;

  /** The score after a try. Only the first try at a round not yet seen counts. */
  function scored(/** @type {boolean} */ right) {
    const { firstTries, round, reached } = controller.state;
    const counts = round === reached && !firstTries.has(round);
    return counts ? new Map(firstTries).set(round, right) : firstTries;
  }

  /** Plays the round that was asked for. @param {Question["follows"]} follows */
  function settle(follows, more = {}, hadEmptyPile = false) {
    settledAt = Date.now();
    const firstTries = scored(follows === "right");
    controller.goTo(controller.state.round + 1, {
      question: { follows, hadEmptyPile },
      firstTries,
      ...more,
    });
  }

  /**
   * Moves the focus to the question.
   * @param {Question} [remarks] on the last try
   * @param {Partial<State>} [more] changes that go with it
   */
  function ask(remarks, more) {
    const { question } = controller.state;
    const asks = (question.asks ?? 0) + 1;
    controller.change({
      question: { ...question, asks, follows: undefined, ...remarks },
      playing: false,
      ...more,
    });
  }

  const isDoubleClick = () =>
    controller.state.question.follows && Date.now() - settledAt <= DOUBLE_CLICK_MS;

  return {
    /**
     * Moves the focus to the question, unless that would hide the outcome of the one just answered.
     */
    askAgain() {
      if (!isDoubleClick()) ask();
    },

    /** @param {string} text */
    typeAnswer(text) {
      controller.change({ question: { ...controller.state.question, text }, playing: false });
    },

    check() {
      const { question, round, game } = controller.state;
      const text = question.text?.trim();
      // With nothing typed after an answer, this is the second half of a double tap.
      if (!text) return question.follows ? undefined : ask();
      const guess = attempt(() => parsePiles(text));
      if (guess instanceof Problem) return ask({ hint: guess, guess: undefined });
      const verdict = judge(pilesNow(controller.state), guess);
      const answer = { round: round + 1, right: verdict === "right" };
      if (answer.right) return settle("right", { answer }, listsEmptyPile(text));
      const hint = new Problem(verdict, { guessed: cardsIn(guess), cards: game.cards });
      ask({ guess, hint }, { answer, firstTries: scored(false) });
    },

    showMe() {
      if (!isDoubleClick()) settle("shown");
    },
  };
}
