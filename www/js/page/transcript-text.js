/** The two text formats of a game, as the command line prints them. Their wording is fixed. */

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
 * A game from its start to some round, or to its end if that comes first.
 * @param {Game} game
 * @param {number} last
 * @param {boolean} isPlain
 */
export function transcriptOf(game, last, isPlain) {
  const length = Math.min(last, game.rounds) + 1;
  const lines = Array.from({ length }, (_, round) => lineOf(game, round, isPlain));
  if (game.isOver(last)) lines.push(closingLine(game, isPlain));
  return `${lines.join("\n")}\n`;
}
