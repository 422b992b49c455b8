/** Beside the board: the puzzle's question, the last few tries, and the reason for a win. */
import { isInPuzzle, isWin, takesTry } from "../../controller/puzzle.js";
import { shownView } from "../../controller/state.js";
import { html, setText } from "../../web/dom.js";
import { puzzleWords, ringsOf } from "./puzzle-words.js";
import { createRingPicture } from "./ring-picture.js";

/** @import { Puzzle, State } from "../../controller/state.js" */
/** @import { Say } from "../../language/translator.js" */
/** @import { Board, Part } from "./part.js" */

const LISTED_TRIES = 4;

/**
 * Whether the puzzle's words are shown. Outside the puzzle, they wait for the game's end to be seen.
 * @param {State} state
 * @param {Board} board
 */
export const showsPuzzle = (state, { isBehind }) =>
  isInPuzzle(state) ? shownView(state) === "piles" : takesTry(state) && !state.playing && !isBehind;

/**
 * A table of the last few tries. A move that was repeated is listed once.
 * @param {Puzzle} puzzle
 * @param {Say} say
 */
function tableOf({ tries }, say) {
  const distinct = tries.filter(
    ({ rounds }, index) => index === tries.findLastIndex((other) => other.rounds === rounds),
  );
  const rows = distinct.slice(-LISTED_TRIES).map(({ from, to, rounds }) => {
    const cells = [from, to || say("floor"), rounds].map((cell) => html("td", {}, `${cell}`));
    return html("tr", {}, ...cells);
  });
  const names = [say("fromColumn"), say("toColumn"), say("roundsColumn")];
  const header = html("tr", {}, ...names.map((name) => html("th", { scope: "col" }, name)));
  return html("table", { "aria-label": say("tries") }, header, ...rows);
}

/**
 * What stands beside the words: the rings of a win, or else the tries.
 * @param {State} state
 * @param {Say} say
 */
function illustrationOf(state, say) {
  if (isWin(state)) return [createRingPicture(ringsOf(state), say).node];
  return state.puzzle.tries.length ? [tableOf(state.puzzle, say)] : [];
}

/** @returns {Part} */
export function createPuzzle() {
  const headline = html("strong");
  const sentence = html("span");
  const best = html("span", { class: "best" });
  // The status says these words to a screen reader, together with the result.
  const words = html("p", { "aria-hidden": "true" }, headline, " ", sentence, " ", best);
  const beside = html("div", { class: "beside" });
  const node = html("div", { class: "puzzle" }, beside, words);
  /** @type {unknown[]} What the table or the picture was made from. */
  let madeFrom = [];
  return {
    node,
    show(state, say, board) {
      const isShown = showsPuzzle(state, board);
      const isOpen = isShown && isInPuzzle(state);
      const isWon = isOpen && isWin(state);
      const texts = isShown ? puzzleWords(state, say, board.triedRounds) : undefined;
      node.classList.toggle("open", isOpen);
      node.classList.toggle("won", isWon);
      headline.classList.toggle("success", isWon);
      headline.classList.toggle("count", Boolean(texts?.isCount));
      setText(headline, texts?.headline ?? "");
      setText(sentence, texts?.sentences.join(" ") ?? "");
      setText(best, texts?.best ?? "");
      const sources = [isOpen, state.puzzle.goal, state.puzzle.tries.at(-1), say];
      if (sources.every((source, index) => source === madeFrom[index])) return;
      madeFrom = sources;
      beside.replaceChildren(...(isOpen ? illustrationOf(state, say) : []));
    },
  };
}
