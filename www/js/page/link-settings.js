/** A game as the settings of a link, a tag or a frame. */
import { hasPuzzle, isInPuzzle, isUntouched } from "../controller/puzzle.js";
import { DEFAULT_SETTINGS } from "../controller/settings.js";

/** @import { State } from "../controller/state.js" */
/** @import { Game } from "../wasm/game.js" */

/** The settings that a link to the page keeps, beside the start and the round. */
export const OPTIONS = /** @type {const} */ (["view", "speed", "until", "sorted", "predict"]);

/**
 * Those that have their default are left out.
 * @param {State} state
 */
export function settingsOf({ game, settings, round }, keepsRound = true) {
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
 * The settings of the page's own address. With a goal beside it, a try opens as a try again.
 * @param {State} state
 */
export function addressSettings(state) {
  const { game, puzzle } = state;
  const { piles, ...others } = settingsOf(state);
  if (isUntouched(state)) return { ...puzzleSettings(game, puzzle.goal), ...others };
  const keepsGoal = isInPuzzle(state) || (hasPuzzle(state) && puzzle.goal !== game.longest);
  return { piles, ...(keepsGoal && { goal: `${puzzle.goal}` }), ...others };
}
