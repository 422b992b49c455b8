/**
 * The puzzle: move one card of the staircase, so that the game lasts a given number of rounds. Each
 * such move gives a game of another length, from 1 round to the longest.
 */
import { Problem, problemWith } from "../language/problem.js";
import { MAX_SEPARATE_CARDS } from "../shapes/shapes.js";
import { readWholeNumber } from "../web/numbers.js";
import { nextGoal, solvedGoals } from "./next-goal.js";
import { isAtStaircase, isLongestGame, shownView, untilOf } from "./state.js";

/** @import { Game } from "../wasm/game.js" */
/** @import { Puzzle, State } from "./state.js" */

/** After so many goals in a row at the first try, the reader knows how the puzzle works. */
const GOALS_TO_CRACK = 3;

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
 * Whether a deck's staircase is drawn as cards, and not as bars.
 * @param {Game} game
 */
export const isDrawnAsCards = ({ cards }) => cards <= MAX_SEPARATE_CARDS;

/**
 * Whether the board shows a staircase, where a move is a try. A deck of bars needs a `goal` for that.
 * @param {State} state
 */
export const takesTry = (state) =>
  state.game.longest > 0 &&
  (isDrawnAsCards(state.game) || state.settings.goal !== null) &&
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
 * Whether the reader has seen a win: the goal solved, or outside the puzzle a longest game.
 * @param {State} state
 */
export const isWin = (state) =>
  isInPuzzle(state) ? isSolved(state.puzzle) && !state.isTryPlaying : isLongestGame(state);

/**
 * How many tries the goal took, or 0 if it is not solved. That is unknown if one came from a link.
 * @param {Puzzle} puzzle
 */
export function triesToSolve(puzzle) {
  const tries = triesAtGoal(puzzle);
  const count = 1 + tries.findIndex(({ rounds }) => rounds === puzzle.goal);
  return tries.slice(0, count).some(({ isFromLink }) => isFromLink) ? undefined : count;
}

/** @param {Puzzle} puzzle */
export const countMisses = ({ tries }) =>
  tries.filter(({ rounds, goal }) => rounds !== goal).length;

/**
 * Whether the last few goals were each solved at the first try.
 * @param {Puzzle} puzzle
 */
export function isCracked(puzzle) {
  const goals = [...new Set(puzzle.tries.map(({ goal }) => goal))].slice(-GOALS_TO_CRACK);
  return goals.filter((goal) => triesToSolve({ ...puzzle, goal }) === 1).length === GOALS_TO_CRACK;
}

/**
 * The lengths of the tries before the one on the board.
 * @param {State} state
 */
export function earlierLengths({ puzzle: { tries }, game }) {
  const earlier = tries.at(-1)?.rounds === game.rounds ? tries.slice(0, -1) : tries;
  return [...new Set(earlier.map(({ rounds }) => rounds))];
}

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
  const kept = before?.cards === game.cards ? before : puzzleOf(game, undefined);
  const { tries } = kept;
  const puzzle = puzzleOf(game, goal ?? kept.goal, tries);
  if (goal === undefined || (game.rounds > 0 && !game.move)) {
    return { origin: "setting", puzzle: withOpenGoal(puzzle, game) };
  }
  const isListed = [...triesAtGoal(puzzle), tries.at(-1)].some(
    (each) => each?.rounds === game.rounds,
  );
  return { origin: "goal", puzzle: isListed ? puzzle : withTry(puzzle, game, true) };
}
