/** Which rounds Play shows. */
import { isAtStaircase, isAtUntil, lastListedRoundOf, lastRoundOf } from "./state.js";

/** @import { State } from "./state.js" */

/**
 * Who started Play. Only a program is not limited by `until` and Predict, and only the button
 * varies the speed.
 * @typedef {"button" | "autoplay" | "program"} Player
 */

/**
 * Whether Play would begin again from the start.
 * @param {State} state
 * @param {Player} player
 */
export const restarts = (state, player) =>
  (isAtStaircase(state) && state.game.rounds > 0) || (player === "button" && isAtUntil(state));

/**
 * @param {State} state
 * @param {Player} player
 */
export const firstRoundOfPlay = (state, player) => (restarts(state, player) ? 0 : state.round + 1);

/**
 * The end of the game, or if Play begins after that, the end of one more cycle.
 * @param {State} state
 * @param {number} first
 */
export function endOfPlay({ game }, first) {
  const from = Math.max(0, first - 1);
  return game.isOver(from) ? from + game.period : game.rounds;
}

/**
 * The round at which Play stops. The settings that limit it can change while it plays.
 * @param {State} state
 * @param {Player} player
 * @param {number} end
 */
export function lastRoundOfPlay(state, player, end) {
  if (player === "program") return end;
  return Math.min(Math.max(end, lastListedRoundOf(state)), lastRoundOf(state));
}

/**
 * Whether the reader sees Play going on. The state reaches its last round before the board does.
 * @param {State} state
 * @param {boolean} isBoardBehind
 */
export const showsPlay = ({ playing, endsPlay }, isBoardBehind) =>
  Boolean(playing || (endsPlay && isBoardBehind));
