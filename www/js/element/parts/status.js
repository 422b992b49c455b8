/**
 * The lines under the board that describe the state of the game, on screen and for a screen reader.
 */

import { isTrying } from "../../controller/challenge.js";
import { inColumns } from "../../controller/order.js";
import {
  asksQuestions,
  isAnswering,
  isAtUntil,
  isLongestGame,
  pilesNow,
  shownView,
} from "../../controller/state.js";
import { button, html, setText } from "../../web/dom.js";
import { SLOTS } from "./part.js";

/** @import { Actions } from "../../controller/actions.js" */
/** @import { Hand, State } from "../../controller/state.js" */
/** @import { Part } from "./part.js" */
/** @import { Say } from "../../language/translator.js" */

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
 * A headline, and the sentences that follow it.
 * @param {State} state
 * @param {Say} say
 * @param {boolean} [isEnding] whether the board is still on its way to the end that the game has reached
 */
export function report(state, say, isEnding) {
  const { game, round, hand, halfway, playing, origin, question, settings } = state;
  const { cards, rounds } = game;
  const piles = pilesNow(state);
  const waitsForAnswer =
    asksQuestions(state) && !playing && !question.follows && !game.isOver(round);
  if (hand && hand.by !== "drag") return handReport(state, hand, say);
  if (waitsForAnswer || isAnswering(state)) {
    return [say("question", { round: round + 1 }), say("questionDetail")];
  }
  if (halfway) return [say("halfway", { round: round + 1 }), say("halfwayDetail")];
  if (!round && isLongestGame(state))
    return [say("takes", { rounds }), say("isLongest", { cards })];
  const count = shownView(state) === "piles" && !settings.predict ? game.misplaced(round) : 0;
  const misplaced = count ? [say("misplaced", { count })] : [];
  if (origin === "hand" && !round) return [say("takes", { rounds }), ...misplaced];
  const remark = question.hadEmptyPile ? [say("emptyPile")] : [];
  if (game.isOver(round) && !isEnding) {
    return [say("over", { rounds }), ...remark, score(state, say) ?? ending(state, say)];
  }
  if (!round) {
    return [say("start"), say("startDetail", { cards, count: piles.length }), ...misplaced];
  }
  if (isAtUntil(state))
    return [say("round", { round }), ...remark, score(state, say) ?? say("until")];
  const detail =
    remark[0] ?? misplaced[0] ?? say("roundDetail", { count: piles[piles.length - 1] });
  return [say("round", { round }), detail];
}

/**
 * @param {Pick<Actions, "undo" | "goTo">} actions
 * @returns {Part}
 */
export function createStatus(actions) {
  const [headline, sentence] = [html("strong"), html("span")];
  const visible = html("span", {}, headline, " ", sentence);
  const spoken = html("span", { class: "unseen" });
  const status = html("span", { role: "status" }, spoken);
  const endingLink = html("slot", { name: SLOTS.ending });
  const longestLink = html("slot", { name: SLOTS.longest });
  const words = html("p", {}, status, " ", longestLink, " ", endingLink);
  const undo = button(actions.undo, { class: "full" });
  // Every game of the challenge ends at the staircase.
  const tryAgain = button(() => actions.goTo(Infinity), { class: "try-again" });
  return {
    node: html("div", { class: "report" }, words, undo, tryAgain),
    show(state, say, { isEnding }) {
      const { playing, question, game, round, undoable, hand } = state;
      // During Play the words move out of the live region, which would read every round aloud.
      const parent = playing ? words : status;
      if (visible.parentNode !== parent) parent.prepend(visible);
      const [main, ...details] = report(state, say, isEnding);
      const isRight = question.follows === "right" && !isAnswering(state);
      const isOver = game.isOver(round) && !isEnding;
      const isLongest = isLongestGame(state) && !hand && (isOver || !round);
      setText(headline, isRight ? `${say("right")} ${main}` : main);
      setText(sentence, details.join(" "));
      headline.classList.toggle("success", isRight || isOver || isLongest);
      setText(spoken, playing ? say("playing") : ` ${say("now", { piles: pilesNow(state) })}`);
      endingLink.hidden = !isOver || !round;
      longestLink.hidden = !isLongest;
      setText(undo, say("undo"));
      setText(tryAgain, say("tryAgain"));
      tryAgain.hidden = !isTrying(state) || isLongestGame(state);
      undo.hidden = round > 0 || !undoable.length || isTrying(state);
    },
  };
}
