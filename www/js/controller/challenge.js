/**
 * The challenge: move one card of the staircase, so that the game lasts as long as possible. Each
 * such move gives a game of another length, from 1 round to the longest.
 */
import { isAtStaircase, mayMoveCards, shownView } from "./state.js";

/** @import { Game } from "../wasm/game.js" */
/** @import { State, Tries } from "./state.js" */

const TRIES_BEFORE_HINT = 3;

/**
 * The reader's tries with the deck that is on the board, if there were any.
 * @param {State} state
 */
export const triesOf = ({ tries, game }) => (tries?.cards === game.cards ? tries : undefined);

/**
 * Whether the challenge can be played. Predict and `until` would keep a game's length from showing.
 * @param {State} state
 */
export const hasChallenge = (state) =>
  mayMoveCards(state) &&
  shownView(state) === "piles" &&
  state.game.longest > 0 &&
  !state.settings.predict &&
  state.settings.until === Infinity;

/**
 * Whether the game on the board was made by hand from the staircase, and is not over yet.
 * @param {State} state
 */
export const isTrying = (state) =>
  hasChallenge(state) && !isAtStaircase(state) && state.undoable.some((it) => it.wasStaircase);

/**
 * The tries after a move by hand has made a game. It counts if it is one card from the staircase.
 * @param {State} state before the move
 * @param {Game} game
 * @returns {Tries | undefined}
 */
export function triesAfter(state, game) {
  const isInChallenge = isTrying(state) || (hasChallenge(state) && isAtStaircase(state));
  if (!isInChallenge || game.misplaced(0) !== 1) return state.tries;
  const { count = 0, best = 0 } = triesOf(state) ?? {};
  return { cards: game.cards, count: count + 1, best: Math.max(best, game.rounds) };
}

/**
 * Whether the reader has tried a few times, and has not found the longest game.
 * @param {State} state
 */
export function needsHint(state) {
  const { count = 0, best = 0 } = triesOf(state) ?? {};
  return count >= TRIES_BEFORE_HINT && best < state.game.longest;
}
