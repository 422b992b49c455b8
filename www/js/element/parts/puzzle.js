/** The puzzle's question, the last few tries, and the reason for a win. */
import { isAsking, isInPuzzle, isWinningTry, triesToSolve } from "../../controller/puzzle.js";
import { shownView } from "../../controller/state.js";
import { html, setAttributes, setText } from "../../web/dom.js";
import { SLOTS } from "./part.js";

/** @import { Puzzle, State } from "../../controller/state.js" */
/** @import { Say } from "../../language/translator.js" */
/** @import { Part } from "./part.js" */

const LISTED_TRIES = 4;

/**
 * A headline, and the sentences under it.
 * @param {State} state
 * @param {Say} say
 */
export function puzzleWords(state, say) {
  const { game, puzzle } = state;
  const { steps, longest } = game;
  if (isWinningTry(state)) {
    const count = triesToSolve(puzzle);
    const why = say("why", { gap: steps, card: steps + 1, rounds: game.rounds });
    return [count ? say("solvedIn", { count }) : say("solved"), why];
  }
  if (puzzle.goal !== longest) return [say("moveOneCard"), say("goal", { goal: puzzle.goal })];
  const question = [say("moveOneCard"), say("longestGoal")];
  if (!isInPuzzle(state) || !puzzle.tries.length) return question;
  const best = Math.max(...puzzle.tries.map(({ rounds }) => rounds));
  return [...question, say("best", { best, longest })];
}

/**
 * A table's rows for the last few tries. A move that was repeated is listed once.
 * @param {Puzzle} puzzle
 * @param {Say} say
 */
function rowsOf({ tries }, say) {
  const distinct = tries.filter(
    ({ rounds }, index) => index === tries.findLastIndex((other) => other.rounds === rounds),
  );
  const rows = distinct.slice(-LISTED_TRIES).map(({ from, to, rounds }) => {
    const cells = [from, to || say("floor"), rounds].map((cell) => html("td", {}, `${cell}`));
    return html("tr", {}, ...cells);
  });
  const names = [say("fromColumn"), say("toColumn"), say("roundsColumn")];
  const header = html("tr", {}, ...names.map((name) => html("th", { scope: "col" }, name)));
  return [header, ...rows];
}

/** @returns {Part} */
export function createPuzzle() {
  const headline = html("strong");
  const sentence = html("span");
  const best = html("span", { class: "best" });
  const whyLink = html("slot", { name: SLOTS.why });
  const words = html("p", { "aria-live": "polite" }, headline, " ", sentence, " ", whyLink, best);
  const table = html("table");
  const node = html("div", { class: "puzzle" }, words, table);
  /** @type {{ puzzle?: Puzzle, say?: Say }} What the table was made from. */
  let listed = {};
  return {
    node,
    show(state, say, board) {
      const { puzzle, playing } = state;
      const isOpen = isInPuzzle(state) && shownView(state) === "piles";
      const isShown = isOpen || (isAsking(state) && !playing && !board.isBehind);
      const isWon = isOpen && isWinningTry(state);
      node.classList.toggle("open", isOpen);
      node.classList.toggle("won", isWon);
      headline.classList.toggle("success", isWon);
      whyLink.hidden = !isWon;
      // A screen reader says the text that is added, but not text that was only hidden.
      const texts = isShown ? puzzleWords(state, say) : [];
      for (const [index, part] of [headline, sentence, best].entries()) {
        setText(part, texts[index] ?? "");
      }
      table.hidden = !isOpen || !puzzle.tries.length;
      if (table.hidden || (listed.puzzle === puzzle && listed.say === say)) return;
      listed = { puzzle, say };
      setAttributes(table, { "aria-label": say("tries") });
      table.replaceChildren(...rowsOf(puzzle, say));
    },
  };
}
