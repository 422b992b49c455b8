/** The two text formats of a game, as the command line prints them. Their wording is fixed. */

/** @import { State } from "../controller/state.js" */
/** @import { Game } from "../rules/game.js" */

/**
 * @param {Game} game
 * @param {number} round
 * @param {boolean} isPlain
 */
export const lineOf = (game, round, isPlain) =>
  isPlain ? game.at(round).join(" ") : `${round || "Start"}: [${game.at(round).join(", ")}]`;

/**
 * It says `1 rounds` too, as the assignment's programs do.
 * @param {Game} game
 * @param {boolean} isPlain
 */
export const closingLine = ({ rounds }, isPlain) =>
  isPlain ? `Game over after ${rounds} rounds.` : `Rounds: ${rounds}`;

/**
 * A game up to the round that has been reached, or to its end if that comes first. The plain
 * format leaves out the start, as the command does when it is given these piles.
 * @param {State} state
 * @param {boolean} isPlain
 */
export function transcriptOf(state, isPlain) {
  const { game, reached } = state;
  const length = Math.min(reached, game.rounds) + 1;
  const lines = Array.from({ length }, (_, round) => lineOf(game, round, isPlain));
  if (game.isOver(reached)) lines.push(closingLine(game, isPlain));
  if (isPlain && lines.length > 1) lines.shift();
  return `${lines.join("\n")}\n`;
}
