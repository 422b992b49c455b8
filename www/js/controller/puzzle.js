/**
 * The puzzle: move one card of the staircase, so that the game lasts a given number of rounds. Each
 * such move gives a game of another length, from 1 round to the longest.
 */
import { Problem, problemWith } from "../language/problem.js";
import { readWholeNumber } from "../web/numbers.js";
import { nextGoal, solvedGoals } from "./next-goal.js";
import { isAtStaircase, isLongestGame, shownView, untilOf } from "./state.js";

/** @import { Game } from "../wasm/game.js" */
/** @import { Puzzle, State } from "./state.js" */

const TRIES_BEFORE_HINT = 3;

/**
 * The rounds that a written goal asks for, or why the deck has no such puzzle.
 * @param {string} text
 * @param {Game} game
 */
export function readGoal(text, { cards, longest, triangular }) {
  if (!longest) return new Problem("noPuzzle", { cards, next: triangular.above });
  const goal = readWholeNumber(text);
  if (goal >= 1 && goal <= longest) return goal;
  return problemWith(text, "badGoal", { cards, longest });
}

/**
 * The puzzle needs cards that can be moved. Predict and `until` would hide a game's length.
 * @param {State} state
 */
export const allowsPuzzle = (state) =>
  state.settings.controls === "full" && !state.settings.predict && untilOf(state) === Infinity;

/**
 * Whether the board shows a staircase, where a move is a try.
 * @param {State} state
 */
export const takesTry = (state) =>
  state.game.longest > 0 &&
  allowsPuzzle(state) &&
  shownView(state) === "piles" &&
  isAtStaircase(state);

/**
 * Whether the game came from the puzzle, by a goal or by a try. Its piles may be the answer.
 * @param {State} state
 */
export const isFromPuzzle = ({ origin }) => origin === "goal" || origin === "try";

/** @param {State} state */
export const isInPuzzle = (state) => isFromPuzzle(state) && allowsPuzzle(state);

/** @param {Puzzle} puzzle */
const triesAtGoal = ({ goal, tries }) => tries.filter((each) => each.goal === goal);

/** @param {Puzzle} puzzle */
export const isSolved = (puzzle) => solvedGoals(puzzle).has(puzzle.goal);

/**
 * Whether the reader has won: by solving the goal, or outside the puzzle with a longest game.
 * @param {State} state
 */
export const isWin = (state) => (isInPuzzle(state) ? isSolved(state.puzzle) : isLongestGame(state));

/**
 * How many tries the goal took. That is unknown if one of them came from a link.
 * @param {Puzzle} puzzle one that is solved
 */
export function triesToSolve(puzzle) {
  const tries = triesAtGoal(puzzle);
  const count = 1 + tries.findIndex(({ rounds }) => rounds === puzzle.goal);
  return tries.slice(0, count).some(({ isFromLink }) => isFromLink) ? undefined : count;
}

/** @param {Puzzle} puzzle */
export const needsHint = (puzzle) =>
  triesAtGoal(puzzle).length >= TRIES_BEFORE_HINT && !isSolved(puzzle);

/**
 * The puzzle with a game among its tries, if that game is one card from the staircase.
 * @param {Puzzle} puzzle
 * @param {Game} game
 * @returns {Puzzle}
 */
function withTry(puzzle, { move, rounds }, isFromLink = false) {
  if (!move) return puzzle;
  return {
    ...puzzle,
    tries: [...puzzle.tries, { ...move, rounds, goal: puzzle.goal, isFromLink }],
  };
}

/**
 * The puzzle with a goal that is not solved. Once all are solved, it begins again.
 * @param {Puzzle} puzzle
 * @param {Game} game any game of its deck
 * @returns {Puzzle}
 */
export function withOpenGoal(puzzle, game) {
  if (!isSolved(puzzle)) return puzzle;
  const goal = nextGoal(puzzle, game);
  return goal ? { ...puzzle, goal } : puzzleOf(game, undefined);
}

/**
 * The puzzle after a move at the staircase. A move after a win is no try at the next goal, which
 * the reader has not seen yet.
 * @param {Puzzle} puzzle
 * @param {Game} game
 */
export function afterTry(puzzle, game) {
  const tried = withTry(puzzle, game);
  return isSolved(puzzle) ? withOpenGoal(tried, game) : tried;
}

/**
 * The puzzle of a game's deck. With no goal, it asks for the longest game.
 * @param {Game} game
 * @param {number | undefined} goal
 * @param {Puzzle["tries"]} tries
 * @returns {Puzzle}
 */
export const puzzleOf = ({ cards, longest }, goal, tries = []) => ({
  cards,
  goal: goal ?? longest,
  tries,
});

/**
 * What a tag or a link opens. With a goal, the staircase is the puzzle, and a start that is one card
 * from it is a try. After a reload or the browser's Back, that try is already listed.
 * @param {Game} game
 * @param {number | undefined} goal
 * @param {Puzzle} [before]
 * @returns {Pick<State, "origin" | "puzzle">}
 */
export function openedPuzzle(game, goal, before) {
  const tries = before?.cards === game.cards ? before.tries : [];
  const puzzle = puzzleOf(game, goal, tries);
  if (goal === undefined || (game.rounds > 0 && !game.move)) {
    return { origin: "setting", puzzle: withOpenGoal(puzzle, game) };
  }
  const isListed = [...triesAtGoal(puzzle), tries.at(-1)].some((it) => it?.rounds === game.rounds);
  return { origin: "goal", puzzle: isListed ? puzzle : withTry(puzzle, game, true) };
}
