/**
 * The puzzle: move one card of the staircase, so that the game lasts a given number of rounds. Each
 * such move gives a game of another length, from 1 round to the longest.
 */
import { excerpt, Problem } from "../language/problem.js";
import { readWholeNumber } from "../web/numbers.js";
import { isAtStaircase, isLongestGame, shownView } from "./state.js";

/** @import { Game } from "../wasm/game.js" */
/** @import { Settings } from "./settings.js" */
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
  return new Problem("badGoal", { text: excerpt(text), cards, longest });
}

/**
 * The puzzle needs cards that can be moved. Predict and `until` would hide a game's length.
 * @param {Settings} settings
 */
export const allowsPuzzle = ({ controls, predict, until }) =>
  controls === "full" && !predict && until === Infinity;

/** @param {State} state */
export const hasPuzzle = ({ game, settings }) => game.longest > 0 && allowsPuzzle(settings);

/**
 * Whether the board shows a staircase, where the reader is asked to move a card.
 * @param {State} state
 */
export const isAsking = (state) =>
  hasPuzzle(state) && shownView(state) === "piles" && isAtStaircase(state);

/**
 * Whether the game is the puzzle's own staircase, or was made from a staircase by hand.
 * @param {State} state
 */
export const isInPuzzle = (state) => hasPuzzle(state) && state.isPuzzleGame;

/**
 * Whether the game is the puzzle's own staircase, with no card moved.
 * @param {State} state
 */
export const isUntouched = (state) => isInPuzzle(state) && !state.game.rounds && !state.round;

/**
 * @param {Game} game
 * @param {Puzzle} puzzle
 */
const solves = (game, { goal }) => game.rounds === goal && Boolean(game.move);

/** @param {State} state */
export const isWinningTry = (state) => isInPuzzle(state) && solves(state.game, state.puzzle);

/**
 * Whether the game is shown as a win. A longest game is one, unless the reader has another goal.
 * @param {State} state
 */
export function isWin(state) {
  const hasOtherGoal = isInPuzzle(state) && state.puzzle.goal !== state.game.longest;
  return hasOtherGoal ? isWinningTry(state) : isLongestGame(state);
}

/** @param {Puzzle} puzzle */
const triesAtGoal = ({ goal, tries }) => tries.filter((each) => each.goal === goal);

/** @param {Puzzle} puzzle */
export const solvedGoals = ({ tries }) =>
  new Set(tries.filter(({ rounds, goal }) => rounds === goal).map(({ goal }) => goal));

/** @param {Puzzle} puzzle */
export const isSolved = (puzzle) => solvedGoals(puzzle).has(puzzle.goal);

/**
 * How many tries the goal took. That is unknown if one of them came from a link, as after a reload.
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
 * What changes in the puzzle when a move by hand makes a game.
 * @param {State} state before the move
 * @param {Game} game
 */
export function puzzleAfterMove(state, game) {
  const isPuzzleGame =
    isInPuzzle(state) || isAsking(state) || (hasPuzzle(state) && solves(game, state.puzzle));
  return { isPuzzleGame, puzzle: isPuzzleGame ? withTry(state.puzzle, game) : state.puzzle };
}

/**
 * The puzzle of a game that a tag or a link opens. If it has a goal too, a start that is one card
 * from the staircase is a try. The browser's Back can return to a try that is already listed.
 * @param {Game} game
 * @param {number | undefined} goal
 * @param {Puzzle} [before]
 */
export function openedPuzzle(game, goal, before) {
  const tries = before?.cards === game.cards ? before.tries : [];
  const puzzle = { cards: game.cards, goal: goal ?? game.longest, tries };
  const isPuzzleGame = goal !== undefined && (game.rounds === 0 || Boolean(game.move));
  const isListed = triesAtGoal(puzzle).some(({ rounds }) => rounds === game.rounds);
  return { isPuzzleGame, puzzle: isPuzzleGame && !isListed ? withTry(puzzle, game, true) : puzzle };
}

/**
 * Whether the reader has solved the goal, and the deck has one that is not solved.
 * @param {State} state
 */
export const hasAnotherGoal = ({ game, puzzle }) =>
  isSolved(puzzle) && solvedGoals(puzzle).size < game.longest;
