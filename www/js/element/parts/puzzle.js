/** On the board, above the short piles: the puzzle's words, and its picture of the rounds. */
import {
  earlierLengths,
  isDrawnAsCards,
  isInPuzzle,
  isWin,
  takesTry,
} from "../../controller/puzzle.js";
import { shownView } from "../../controller/state.js";
import { roundsPicture } from "../../views/rounds.js";
import { html, setAttributes, setText, svgElement } from "../../web/dom.js";
import { createPainter } from "./painter.js";
import { puzzleWords } from "./puzzle-words.js";

/** @import { State } from "../../controller/state.js" */
/** @import { Board, Part } from "./part.js" */

/**
 * Whether the puzzle's words are shown. Outside the puzzle, they wait for the game's end to be seen.
 * @param {State} state
 * @param {Board} board
 */
export const showsPuzzle = (state, { isBehind }) =>
  isInPuzzle(state) ? shownView(state) === "piles" : takesTry(state) && !state.playing && !isBehind;

/** @returns {Part} */
export function createPuzzle() {
  const move = html("span", { class: "move" });
  const headline = html("strong");
  const lines = html("span", { class: "lines" });
  const picture = svgElement("svg", { class: "rounds" });
  const paint = createPainter(picture);
  // The status says all of this to a screen reader.
  const node = html(
    "div",
    { class: "puzzle", "aria-hidden": "true" },
    html("p", {}, move, " ", headline, " ", lines),
  );
  return {
    node,
    show(state, say, board) {
      const { game, puzzle } = state;
      const { round } = board;
      const isShown = showsPuzzle(state, board);
      const isOpen = isShown && isInPuzzle(state);
      const isWon = isOpen && isWin(state);
      const words = isShown ? puzzleWords(state, say, round) : undefined;
      node.classList.toggle("open", isOpen);
      node.classList.toggle("won", isWon);
      headline.classList.toggle("success", isWon);
      setText(move, words?.move ?? "");
      setText(headline, words?.headline ?? "");
      setText(lines, words?.lines.join("\n") ?? "");
      if (!isOpen || !isDrawnAsCards(game)) return picture.remove();
      if (!picture.parentNode) node.prepend(picture);
      const scene = { game, round, goal: puzzle.goal, earlier: earlierLengths(state), say };
      const { width, height, shapes } = roundsPicture(scene);
      setAttributes(picture, { viewBox: `0 0 ${width} ${height}` });
      paint(shapes);
    },
  };
}
