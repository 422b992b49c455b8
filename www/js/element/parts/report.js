/** The words that describe the state of the game. */
import { inColumns } from "../../controller/order.js";
import { isInPuzzle, isWin } from "../../controller/puzzle.js";
import {
  asksQuestions,
  goesByBeats,
  isAnswering,
  isAtUntil,
  isLongestGame,
  marksMisplaced,
  pilesNow,
  shownView,
} from "../../controller/state.js";
import { explainMiss, explainWin } from "./puzzle-words.js";

/** @import { Hand, State } from "../../controller/state.js" */
/** @import { Say } from "../../language/translator.js" */
/** @import { Board } from "./part.js" */

/**
 * @typedef {object} Report
 * @property {string[]} sentences the first is the headline
 * @property {boolean} [isSuccess]
 */

/**
 * How many rounds were predicted at the first try, if any were asked for.
 * @param {State} state
 * @param {Say} say
 */
function score({ firstTries }, say) {
  const right = [...firstTries.values()].filter(Boolean).length;
  return firstTries.size ? say("score", { right, asked: firstTries.size }) : undefined;
}

/**
 * The sentence that describes how a game has ended.
 * @param {State} state
 * @param {Say} say
 */
function ending(state, say) {
  const { game, round } = state;
  const facts = {
    ...game.triangular,
    cards: game.cards,
    steps: game.steps,
    period: game.period,
    round,
  };
  if (round > game.rounds)
    return say(game.endsOnStaircase ? "staircaseLater" : "cycleLater", facts);
  if (isLongestGame(state)) return say("isLongest", facts);
  return say(game.endsOnStaircase ? "staircase" : "cycle", facts);
}

/**
 * Where a card is that is moved by keys or by taps.
 * @param {State} state
 * @param {Hand} hand
 * @param {Say} say
 */
function handReport(state, { by, from, to }, say) {
  if (by === "taps") return [say("lifted"), say("liftedDetail")];
  const facts = { pile: to + 1, cards: inColumns({ ...state.settings, ...state })[to] };
  if (from === undefined) return [say("choosing", facts), say("choosingDetail")];
  return [say(facts.cards ? "carrying" : "carryingToFloor", facts), say("carryingDetail")];
}

/**
 * Why the board marks some cards, if it does. A page can give them another colour than gold.
 * @param {State} state
 * @param {Say} say
 */
function misplaced(state, say) {
  const { game, round } = state;
  const count = shownView(state) === "piles" && marksMisplaced(state) ? game.misplaced(round) : 0;
  return count ? [say("misplaced", { count, steps: game.steps })] : [];
}

/**
 * The report on a start that is a win, or that a card was moved to.
 * @param {State} state
 * @param {Say} say
 * @returns {Report}
 */
function startReport(state, say) {
  const { rounds, cards } = state.game;
  const takes = say("takes", { rounds });
  if (!isWin(state)) return { sentences: [takes, ...misplaced(state, say)] };
  const remark = isLongestGame(state) ? [say("isLongest", { cards })] : [];
  return { sentences: [takes, ...remark], isSuccess: true };
}

/**
 * The report on the staircase in the puzzle: before a try, or at its end.
 * @param {State} state
 * @param {Say} say
 * @returns {Report}
 */
function staircaseReport(state, say) {
  const { game, origin } = state;
  const over = say("over", { rounds: game.rounds });
  if (shownView(state) !== "piles")
    return { sentences: [game.rounds ? over : say("start"), say("puzzleInPiles")] };
  if (isWin(state))
    return {
      sentences: game.rounds ? [over, ...explainWin(state, say)] : [say("solved")],
      isSuccess: true,
    };
  const unmoved = say(origin === "try" ? "stillStaircase" : "yourMove");
  return {
    sentences: [game.rounds ? over : unmoved, explainMiss(state, say)],
  };
}

/**
 * @param {State} state
 * @param {Say} say
 * @param {Partial<Board>} [board]
 * @returns {Report}
 */
export function report(state, say, { isEnding } = {}) {
  const { game, round, hand, halfway, playing, origin, question } = state;
  const { cards, rounds } = game;
  const piles = pilesNow(state);
  const waitsForAnswer =
    asksQuestions(state) && !playing && !question.follows && !game.isOver(round);
  if (state.isTryPlaying) return { sentences: [say("playing"), say("skip")] };
  if (hand && hand.by !== "drag") return { sentences: handReport(state, hand, say) };
  if (waitsForAnswer || isAnswering(state)) {
    return { sentences: [say("question", { round: round + 1 }), say("questionDetail")] };
  }
  if (halfway) return { sentences: [say("halfway", { round: round + 1 }), say("halfwayDetail")] };
  if (isInPuzzle(state) && game.isOver(round) && !isEnding) return staircaseReport(state, say);
  if (!round && (isWin(state) || isInPuzzle(state) || origin === "hand")) {
    return startReport(state, say);
  }
  const remark = question.hadEmptyPile ? [say("emptyPile")] : [];
  if (game.isOver(round) && !isEnding) {
    const sentences = [say("over", { rounds }), ...remark, score(state, say) ?? ending(state, say)];
    return { sentences, isSuccess: true };
  }
  if (!round) {
    const detail = say("startDetail", { cards, count: piles.length });
    return { sentences: [say("start"), detail, ...misplaced(state, say)] };
  }
  if (isAtUntil(state)) {
    return { sentences: [say("round", { round }), ...remark, score(state, say) ?? say("until")] };
  }
  if (goesByBeats(state) && !playing) {
    const hasSlid = game.energy(round) < game.energy(round - 1);
    return { sentences: [say("afterBeats", { round }), say(hasSlid ? "slid" : "noneSlid")] };
  }
  const usual = say("roundDetail", { count: piles[piles.length - 1] });
  const [detail] = [...remark, ...misplaced(state, say), usual];
  return { sentences: [say("round", { round }), detail] };
}
