/** A game as the settings of a link, a tag or a frame. */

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
