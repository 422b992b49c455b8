/** Choosing the goal of another puzzle. */
import { times } from "../shapes/motion.js";
import { innerGoalsOf } from "../wasm/puzzle.js";
import { solvedGoals } from "./puzzle.js";

/** @import { State } from "./state.js" */

/**
 * A goal that is not solved. If the deck has one, it is a goal that neither the extreme moves nor
 * the reader's tries have reached.
 * @param {State} state
 */
export function nextGoal({ game, puzzle }) {
  const reached = new Set(puzzle.tries.map(({ rounds }) => rounds));
  const solved = solvedGoals(puzzle);
  const inner = innerGoalsOf(game.cards);
  const all = times(game.longest, (index) => index + 1);
  const bestFirst = [
    inner.filter((goal) => !reached.has(goal)),
    inner.filter((goal) => !solved.has(goal)),
    all.filter((goal) => !solved.has(goal)),
  ];
  const goals = bestFirst.find((list) => list.length > 0) ?? all;
  return goals[Math.floor(Math.random() * goals.length)];
}
