/** A game as the settings of a link, a tag or a frame. */
import { isFromPuzzle } from "../controller/puzzle.js";
import { DEFAULT_SETTINGS } from "../controller/settings.js";
import { untilOf } from "../controller/state.js";

/** @import { State } from "../controller/state.js" */
/** @import { Game } from "../wasm/game.js" */

/** The settings that a link to the page keeps, beside the start and the round. */
export const OPTIONS = /** @type {const} */ (["view", "speed", "until", "sorted", "predict"]);

/**
 * The settings of the game on the board. Those that have their default are left out.
 * @param {State} state
 */
export function gameSettings(state, keepsRound = true) {
  const { game, round } = state;
  const settings = { ...state.settings, until: untilOf(state) };
  /** @type {Record<string, string>} */
  const texts = { piles: game.start.join() };
  if (keepsRound && round > 0) texts.round = `${round}`;
  for (const name of OPTIONS) {
    const value = settings[name];
    if (value !== DEFAULT_SETTINGS[name]) texts[name] = value === true ? "1" : `${value}`;
  }
  return texts;
}

/**
 * The settings that open a puzzle on its untouched staircase.
 * @param {Game} game any game of its deck
 * @param {number} goal
 * @returns {Record<string, string>}
 */
export const puzzleSettings = ({ cards, hasStandardDeck }, goal) => ({
  ...(!hasStandardDeck && { cards: `${cards}` }),
  goal: `${goal}`,
});

/**
 * What Share, the address and Embed describe: the game, or if that came from the puzzle, the puzzle
 * without its answer.
 * @param {State} state
 */
export const sentSettings = (state, keepsRound = true) =>
  isFromPuzzle(state)
    ? puzzleSettings(state.game, state.puzzle.goal)
    : gameSettings(state, keepsRound);
