/** What a game shows when it is printed. */

/** @import { State } from "./state.js" */

/**
 * An exercise is printed at its first question, and a worked example at the round that its tag
 * gives. Any other game is printed as it stands.
 * @param {State} state
 */
function printedRoundOf({ game, round, reached, settings, firstTries }) {
  if (settings.predict) return Math.min(reached, ...firstTries.keys());
  if (settings.controls !== "steps" || !settings.round) return round;
  return settings.round === "end" ? game.rounds : settings.round;
}

/**
 * The state to print. The game itself does not change.
 * @param {State} state
 * @returns {State}
 */
export function onPaper(state) {
  const round = printedRoundOf(state);
  const halfway = state.halfway && round === state.round;
  const unanswered = { reached: round, question: {}, firstTries: new Map() };
  return {
    ...state,
    ...(state.settings.predict && unanswered),
    round,
    halfway,
    isTryPlaying: false,
    isOnPaper: true,
  };
}
