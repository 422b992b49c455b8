/**
 * The lines under the board that describe the state of the game, on screen and for a screen reader.
 */

import {
  hasAnotherGoal,
  isAsking,
  isInPuzzle,
  isWin,
  isWinningTry,
} from "../../controller/puzzle.js";
import { isAnswering, isAtStaircase, pilesNow, shownView } from "../../controller/state.js";
import { button, html, setText } from "../../web/dom.js";
import { SLOTS } from "./part.js";
import { report } from "./report.js";

/** @import { Actions } from "../../controller/actions.js" */
/** @import { State } from "../../controller/state.js" */
/** @import { Part } from "./part.js" */

/**
 * The one action that is offered beside the words, if any.
 * @param {State} state
 * @param {boolean} isEnding
 */
function offerOf(state, isEnding) {
  const isTry = isInPuzzle(state) && shownView(state) === "piles" && !isAtStaircase(state);
  if (isTry && !isWinningTry(state)) return "tryAgain";
  const isPuzzleShown = isTry || (isAsking(state) && (!isEnding || isInPuzzle(state)));
  if (isPuzzleShown && hasAnotherGoal(state)) return "anotherPuzzle";
  return !state.round && state.undoable.length && !isInPuzzle(state) ? "undo" : undefined;
}

/**
 * @param {Pick<Actions, "undo" | "tryAgain" | "anotherPuzzle">} actions
 * @returns {Part}
 */
export function createStatus(actions) {
  const headline = html("strong");
  const sentence = html("span");
  const visible = html("span", {}, headline, " ", sentence);
  const spoken = html("span", { class: "unseen" });
  const status = html("span", { role: "status" }, spoken);
  const endingLink = html("slot", { name: SLOTS.ending });
  const winLink = html("slot", { name: SLOTS.win });
  const words = html("p", {}, status, " ", winLink, " ", endingLink);
  const offers = /** @type {const} */ ([
    ["undo", button(actions.undo, { class: "full" })],
    ["tryAgain", button(actions.tryAgain, { class: "next-try" })],
    ["anotherPuzzle", button(actions.anotherPuzzle, { class: "next-try" })],
  ]);
  return {
    node: html("div", { class: "report" }, words, ...offers.map(([, node]) => node)),
    show(state, say, { isEnding }) {
      const { playing, question, game, round, hand } = state;
      // During Play the words move out of the live region, which would read every round aloud.
      const parent = playing ? words : status;
      if (visible.parentNode !== parent) parent.prepend(visible);
      const { sentences, isSuccess } = report(state, say, isEnding);
      const [main, ...details] = sentences;
      const isRight = question.follows === "right" && !isAnswering(state);
      const isOver = game.isOver(round) && !isEnding;
      setText(headline, isRight ? `${say("right")} ${main}` : main);
      setText(sentence, details.join(" "));
      headline.classList.toggle("success", !hand && (isRight || Boolean(isSuccess)));
      setText(spoken, playing ? say("playing") : ` ${say("now", { piles: pilesNow(state) })}`);
      endingLink.hidden = !isOver || !round || isInPuzzle(state);
      winLink.hidden = !isWin(state) || Boolean(hand) || !(isOver || !round);
      const offered = offerOf(state, isEnding);
      for (const [name, node] of offers) {
        node.hidden = name !== offered;
        setText(node, say(name));
      }
    },
  };
}
