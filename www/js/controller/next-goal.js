/** Choosing the goal of another puzzle. */
import { times } from "../shapes/motion.js";
import { innerGoalsOf } from "../wasm/puzzle.js";

/** @import { Game } from "../wasm/game.js" */
/** @import { Puzzle } from "./state.js" */

/** @param {Puzzle} puzzle */
export const solvedGoals = ({ tries }) =>
  new Set(tries.filter(({ rounds, goal }) => rounds === goal).map(({ goal }) => goal));

/**
 * A goal that is not solved, if any is left. If the deck has one, it is a goal that neither the
 * extreme moves nor the reader's tries have reached.
 * @param {Puzzle} puzzle
 * @param {Game} game any game of its deck
 */
export function nextGoal(puzzle, { cards, longest }) {
  const reached = new Set(puzzle.tries.map(({ rounds }) => rounds));
  const solved = solvedGoals(puzzle);
  const inner = innerGoalsOf(cards);
  const all = times(longest, (index) => index + 1);
  const bestFirst = [
    inner.filter((goal) => !reached.has(goal)),
    inner.filter((goal) => !solved.has(goal)),
    all.filter((goal) => !solved.has(goal)),
  ];
  const goals = bestFirst.find((list) => list.length > 0);
  return goals?.[Math.floor(Math.random() * goals.length)];
}
