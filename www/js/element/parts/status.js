/** The lines under the board that say where the game stands, to the eye and to a screen reader. */
import { asksQuestions, isAnswering, pilesNow } from "../../controller/state.js";
import { inColumns } from "../../views/scales.js";
import { html, setText } from "../../web/dom.js";

/** @import { Hand, State } from "../../controller/state.js" */
/** @import { Say } from "../../language/speech.js" */
/** @import { Part } from "../widget.js" */

/**
 * What a finished game has become, or how well it was predicted.
 * @param {State} state
 * @param {Say} say
 */
function ending({ game, round, firstTries }, say) {
  const facts = {
    ...game.triangular,
    cards: game.cards,
    steps: game.steps,
    period: game.period,
    round,
  };
  const right = [...firstTries.values()].filter(Boolean).length;
  if (firstTries.size) return say("score", { right, asked: firstTries.size });
  if (round > game.rounds)
    return say(game.endsOnStaircase ? "staircaseLater" : "cycleLater", facts);
  return say(game.endsOnStaircase ? "staircase" : "cycle", facts);
}

/**
 * Where a card is that the keyboard moves.
 * @param {State} state
 * @param {Hand} hand
 * @param {Say} say
 */
function handReport(state, { from, to }, say) {
  const facts = { pile: to + 1, cards: inColumns(pilesNow(state), state.settings.sorted)[to] };
  if (from === undefined) return [say("choosing", facts), say("choosingDetail")];
  return [say(facts.cards ? "carrying" : "carryingToFloor", facts), say("carryingDetail")];
}

/**
 * A headline, and a sentence to follow it.
 * @param {State} state
 * @param {Say} say
 */
export function report(state, say) {
  const { game, round, hand, halfway, playing, origin, question } = state;
  const { cards, rounds, longest } = game;
  const piles = pilesNow(state);
  const waitsForAnswer =
    asksQuestions(state) && !playing && !question.follows && !game.isOver(round);
  if (hand && !hand.point) return handReport(state, hand, say);
  if (waitsForAnswer || isAnswering(state)) {
    return [say("question", { round: round + 1 }), say("questionDetail")];
  }
  if (halfway) return [say("halfway", { round: round + 1 }), say("halfwayDetail")];
  if (origin === "hand" && !round) {
    const record = say(rounds === longest ? "isLongest" : "longest", { cards, rounds: longest });
    return [say("takes", { rounds }), longest ? record : ""];
  }
  if (game.isOver(round)) return [say("over", { rounds }), ending(state, say)];
  if (!round) return [say("start"), say("startDetail", { cards, count: piles.length })];
  return [say("round", { round }), say("roundDetail", { count: piles[piles.length - 1] })];
}

/** @returns {Part} */
export function createStatus() {
  const [headline, sentence] = [html("strong"), html("span")];
  const visible = html("span", {}, headline, " ", sentence);
  const spoken = html("span", { class: "unseen" });
  const status = html("span", { role: "status" }, spoken);
  const node = html("p", { class: "report" }, status);
  return {
    node,
    show(state, say) {
      const { playing, question, game, round } = state;
      // During Play the words move out of the live region, which would read every round aloud.
      const home = playing ? node : status;
      if (visible.parentNode !== home) home.prepend(visible);
      const [main, detail] = report(state, say);
      const isRight = question.follows === "right" && !isAnswering(state);
      setText(headline, isRight ? `${say("right")} ${main}` : main);
      setText(sentence, detail);
      node.classList.toggle("over", isRight || game.isOver(round));
      setText(spoken, playing ? say("playing") : ` ${say("now", { piles: pilesNow(state) })}`);
    },
  };
}
