/**
 * The lines under the board that describe the state of the game, on screen and for a screen reader.
 */

import { isCracked, isInPuzzle, isWin, takesTry } from "../../controller/puzzle.js";
import { isAnswering, pilesNow } from "../../controller/state.js";
import { button, html, setText } from "../../web/dom.js";
import { SLOTS } from "./part.js";
import { showsPuzzle } from "./puzzle.js";
import { describeRounds, puzzleWords } from "./puzzle-words.js";
import { report } from "./report.js";

/** @import { Actions } from "../../controller/actions.js" */
/** @import { State } from "../../controller/state.js" */
/** @import { Say } from "../../language/translator.js" */
/** @import { Board, Part } from "./part.js" */

/**
 * The one action that is offered beside the words, if any.
 * @param {State} state
 * @param {Board} board
 */
function offerOf(state, board) {
  if (isInPuzzle(state)) return isWin(state) && showsPuzzle(state, board) && "anotherPuzzle";
  return !state.round && state.undoable.length > 0 && "undo";
}

/**
 * What a screen reader hears after the words on screen: the piles, or the puzzle's words.
 * @param {State} state
 * @param {Say} say
 * @param {Board} board
 */
function spokenOf(state, say, board) {
  if (state.isTryPlaying) return [];
  if (state.playing) return [say("playing")];
  const now = say("now", { piles: pilesNow(state) });
  if (state.hand || !showsPuzzle(state, board)) return [now];
  const { move = [], headline, isCount, lines } = puzzleWords(state, say);
  return [
    takesTry(state) ? [] : now,
    move,
    describeRounds(state, say),
    isCount ? [] : headline,
    lines,
  ].flat();
}

/**
 * @param {Pick<Actions, "undo" | "anotherPuzzle">} actions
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
  const words = html("p", {}, status, " ", endingLink, " ", winLink);
  const offers = /** @type {const} */ ([
    ["undo", button(actions.undo, { class: "full" })],
    ["anotherPuzzle", button(actions.anotherPuzzle, { class: "primary" })],
  ]);
  return {
    node: html("div", { class: "report" }, words, ...offers.map(([, node]) => node)),
    show(state, say, board) {
      const { isEnding } = board;
      const { playing, question, game, round, hand } = state;
      // During Play the words move out of the live region, which would read every round aloud.
      const parent = playing ? words : status;
      if (visible.parentNode !== parent) parent.prepend(visible);
      const { sentences, isSuccess } = report(state, say, board);
      const [main, ...details] = sentences;
      const isRight = question.follows === "right" && !isAnswering(state);
      const isOver = game.isOver(round) && !isEnding;
      setText(headline, isRight ? `${say("right")} ${main}` : main);
      setText(sentence, details.join(" "));
      headline.classList.toggle("success", !hand && (isRight || Boolean(isSuccess)));
      setText(spoken, ` ${spokenOf(state, say, board).join(" ")}`);
      const offersProof = !isInPuzzle(state) || (isWin(state) && isCracked(state.puzzle));
      endingLink.hidden = !isOver || !round || !offersProof;
      winLink.hidden = !isWin(state) || Boolean(hand) || !(isOver || !round);
      const offered = offerOf(state, board);
      for (const [name, node] of offers) {
        node.hidden = name !== offered;
        setText(node, say(name));
      }
    },
  };
}
