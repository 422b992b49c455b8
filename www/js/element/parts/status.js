/**
 * The lines under the board that describe the state of the game, on screen and for a screen reader.
 */

import { inColumns } from "../../controller/order.js";
import {
  asksQuestions,
  hasWon,
  isAnswering,
  isAtUntil,
  pilesNow,
  shownView,
} from "../../controller/state.js";
import { button, html, setText } from "../../web/dom.js";
import { ENDING_SLOT } from "./part.js";

/** @import { Actions } from "../../controller/actions.js" */
/** @import { Hand, State } from "../../controller/state.js" */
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
function ending({ game, round }, say) {
  const facts = {
    ...game.triangular,
    cards: game.cards,
    steps: game.steps,
    period: game.period,
    round,
  };
  if (round > game.rounds)
    return say(game.endsOnStaircase ? "staircaseLater" : "cycleLater", facts);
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
  if (hasWon(state)) return [say("takes", { rounds }), say("isLongest", { cards })];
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
 * The invitation to build a longer game, where there is one to build.
 * @param {State} state
 * @param {Say} say
 */
export function challengeOf(state, say) {
  const { game, round, hand, origin, playing, settings, input } = state;
  const isBusy = round > 0 || playing || (hand && hand.by !== "drag");
  const isOffered = settings.controls === "full" && settings.view === "piles" && !settings.predict;
  const isLongest = game.longest > 0 && game.rounds === game.longest;
  if (
    isBusy ||
    !isOffered ||
    isLongest ||
    settings.until < Infinity ||
    (!game.rounds && origin !== "hand")
  )
    return "";
  const key = game.longest ? (origin === "hand" ? "challengeAgain" : "challenge") : "openChallenge";
  const question = say(key, { rounds: game.longest });
  return input === "keys" ? `${question} ${say("handKeys")}` : question;
}

/** @param {Pick<Actions, "undo">} actions */
export function createStatus(actions) {
  const [headline, sentence] = [html("strong"), html("span")];
  const visible = html("span", {}, headline, " ", sentence);
  const spoken = html("span", { class: "unseen" });
  const status = html("span", { role: "status" }, spoken);
  const challenge = html("span", { class: "challenge" });
  const offer = html("slot", { name: ENDING_SLOT });
  const words = html("p", {}, status, " ", challenge, offer);
  const undo = button(actions.undo, { class: "full" });
  return {
    node: html("div", { class: "report" }, words, undo),
    /**
     * @param {State} state
     * @param {Say} say
     * @param {boolean} isEnding
     */
    show(state, say, isEnding) {
      const { playing, question, game, round, undoable } = state;
      // During Play the words move out of the live region, which would read every round aloud.
      const parent = playing ? words : status;
      if (visible.parentNode !== parent) parent.prepend(visible);
      const [main, ...details] = report(state, say, isEnding);
      const isRight = question.follows === "right" && !isAnswering(state);
      const isOver = game.isOver(round) && !isEnding;
      setText(headline, isRight ? `${say("right")} ${main}` : main);
      setText(sentence, details.join(" "));
      headline.classList.toggle("success", isRight || isOver || hasWon(state));
      setText(spoken, playing ? say("playing") : ` ${say("now", { piles: pilesNow(state) })}`);
      setText(challenge, challengeOf(state, say));
      offer.hidden = !isOver || !round;
      setText(undo, say("undo"));
      undo.hidden = round > 0 || !undoable.length;
    },
  };
}
