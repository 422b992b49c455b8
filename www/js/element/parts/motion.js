/** The board's clock: how far its picture is behind the state, from one frame to the next. */
import { isWin, takesTry } from "../../controller/puzzle.js";
import { isDealt, shownView } from "../../controller/state.js";
import { roundsLeftOfTry } from "../../controller/try-pace.js";
import { reducedMotion } from "../../host/autoplay.js";
import { lagAfterMove, lagAfterTime, momentOf, motionOf } from "./lag.js";

/** @import { State } from "../../controller/state.js" */
/** @import { Morph } from "../../shapes/morph.js" */

/**
 * @typedef {object} Motion
 * @property {number} lag in rounds
 * @property {number} [tryMs] while a try plays itself, for how long it has
 * @property {Morph} [morph] a deal, a win, a sort or a change of view that is under way
 */

/** How long a sort or a change of view takes at speed 1, and a deal or a win. */
const MORPH_MS = 800;
const DEAL_MS = 1300;

/** @type {Motion} */
export const AT_REST = { lag: 0 };

/**
 * Whether the picture must show the state at once.
 * @param {State} state
 */
export const isStill = ({ isConnected, isOnPaper, hand, question }) =>
  reducedMotion() || !isConnected || isOnPaper || hand || question.guess;

/**
 * The motion of a game whose move has just been seen to win, or not to.
 * @param {State} state
 * @returns {Motion}
 */
const motionOfResult = (state) =>
  isWin(state) ? { lag: 0, morph: { from: "win", t: 0 } } : AT_REST;

/**
 * The motion with which a new game appears.
 * @param {State} state
 * @returns {Motion}
 */
function entranceOf(state) {
  const { origin, round, isTryPlaying } = state;
  if (isDealt(state)) return { lag: 0, morph: { from: "deck", t: 0 } };
  if (isTryPlaying) return { lag: round, tryMs: 0 };
  return origin === "hand" && !round ? motionOfResult(state) : AT_REST;
}

/**
 * How the picture gets from the state that it shows to another.
 * @param {Motion} motion
 * @param {State} state
 * @param {State} next
 * @param {() => Morph["from"] | undefined} shownPiles
 * @returns {Motion}
 */
export function motionAfterChange(motion, state, next, shownPiles) {
  if (next.game !== state.game) return entranceOf(next);
  if (next.isTryPlaying) return motion;
  if (state.isTryPlaying) return takesTry(next) ? motionOfResult(next) : AT_REST;
  const isSameView = shownView(next) === shownView(state);
  if (next.round !== state.round || (next.halfway !== state.halfway && isSameView)) {
    return { lag: lagAfterMove(motion.lag, state, next) };
  }
  if (isSameView && next.settings.sorted === state.settings.sorted) return motion;
  const from = shownPiles();
  return { lag: 0, morph: from && { from, t: 0 } };
}

/**
 * @param {Motion} motion
 * @param {State} state
 * @param {number} elapsed milliseconds since the last frame
 * @returns {Motion}
 */
export function motionAfterTime({ lag, tryMs, morph }, state, elapsed) {
  if (isStill(state)) return AT_REST;
  if (tryMs !== undefined)
    return { lag: roundsLeftOfTry(state.round, tryMs + elapsed), tryMs: tryMs + elapsed };
  const { speed } = motionOf(state, momentOf(state, lag).round);
  const later = { lag: lagAfterTime(lag, elapsed * speed) };
  if (!morph) return later;
  const length = Array.isArray(morph.from) ? MORPH_MS : DEAL_MS;
  const t = morph.t + (elapsed * (state.settings.speed ?? 1)) / length;
  return t < 1 ? { ...later, morph: { ...morph, t } } : later;
}
