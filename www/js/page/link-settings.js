/** A game as the settings of a link, a tag or a frame. */
import { hasPuzzle, isInPuzzle, isUntouched } from "../controller/puzzle.js";
import { STANDARD_CARDS } from "../wasm/limits.js";

/** @import { State } from "../controller/state.js" */

/**
 * The settings that a link to the page keeps, beside the start and the round, with their defaults.
 */
export const OPTIONS = {
  view: "piles",
  speed: null,
  until: Infinity,
  sorted: false,
  predict: false,
};

/**
 * Those that have their default are left out.
 * @param {State} state
 */
export function settingsOf({ game, settings, round }, keepsRound = true) {
  /** @type {Record<string, string>} */
  const texts = { piles: game.start.join() };
  if (keepsRound && round > 0) texts.round = `${round}`;
  for (const [name, usual] of Object.entries(OPTIONS)) {
    const value = Reflect.get(settings, name);
    if (value !== usual) texts[name] = value === true ? "1" : `${value}`;
  }
  return texts;
}

/**
 * The settings that open a puzzle on its untouched staircase.
 * @param {{ cards: number, goal: number }} puzzle
 * @returns {Record<string, string>}
 */
export const puzzleSettings = ({ cards, goal }) => ({
  ...(cards !== STANDARD_CARDS && { cards: `${cards}` }),
  goal: `${goal}`,
});

/**
 * The settings of the page's own address. With a goal beside it, a try opens as a try again.
 * @param {State} state
 */
export function addressSettings(state) {
  const { game, puzzle } = state;
  const { piles, ...others } = settingsOf(state);
  if (isUntouched(state)) return { ...puzzleSettings(puzzle), ...others };
  const keepsGoal = isInPuzzle(state) || (hasPuzzle(state) && puzzle.goal !== game.longest);
  return { piles, ...(keepsGoal && { goal: `${puzzle.goal}` }), ...others };
}
