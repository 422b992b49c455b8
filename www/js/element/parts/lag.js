/**
 * How many rounds the picture is behind the game. The state changes at once, and the picture
 * follows.
 */
import { MOTION_MS, ROUND_MS, speedOf } from "../../controller/pace.js";
import { shownView } from "../../controller/state.js";
import { clamp } from "../../shapes/motion.js";
import { BETWEEN_BEATS } from "../../views/diagram/frame.js";
import { LAST_ROUND_LENGTH } from "../../views/piles/ending.js";

/** @import { State } from "../../controller/state.js" */

/** @typedef {{ round: number, halfway?: boolean }} Stop */

/**
 * Above this speed, a round is one even slide. It lasts a little longer than a round, so the motion
 * never stops.
 */
const GLIDING_SPEED = 2.2;
const GLIDE_MS = 1.03 * ROUND_MS;

/** However fast the game was, its last round and its ending go no faster than this. */
const FASTEST_ENDING = 2;

/** The picture is never behind by more rounds than this, however fast the clicks come. */
const MAX_LAG = 2;

/** How much faster the picture moves for each round that waits behind the one it shows. */
const CATCH_UP_RATE = 6;

/** @param {Stop} stop */
const beyondRound = ({ halfway }) => (halfway ? BETWEEN_BEATS : 0);

/**
 * The lag in rounds after a move, negative when going back. The picture follows a single round,
 * and jumps over more.
 * @param {number} lag
 * @param {Stop} from
 * @param {Stop} to
 */
export function lagAfterMove(lag, from, to) {
  const distance = to.round - from.round + (beyondRound(to) - beyondRound(from));
  return Math.abs(distance) > 1 ? 0 : clamp(lag + distance, -MAX_LAG, MAX_LAG);
}

/**
 * The lag after some time.
 * @param {number} lag
 * @param {number} elapsed milliseconds at speed 1
 */
export function lagAfterTime(lag, elapsed) {
  const pace = (1 + CATCH_UP_RATE * Math.max(0, Math.abs(lag) - 1)) / MOTION_MS;
  return Math.sign(lag) * Math.max(0, Math.abs(lag) - pace * elapsed) || 0;
}

/**
 * What the picture shows: `t` of the way from `round` to the next.
 * @param {Stop} stop
 * @param {number} lag
 */
export function momentOf(stop, lag) {
  const offset = beyondRound(stop) - lag;
  return { round: stop.round + Math.floor(offset), t: offset - Math.floor(offset) };
}

/**
 * How the picture moves from a round to the next: at what speed, and whether it glides.
 * @param {State} state
 * @param {number} round
 */
export function motionOf(state, round) {
  const speed = speedOf(state, round + 1);
  if (round + 1 === state.game.rounds && shownView(state) === "piles") {
    return { speed: Math.min(speed, FASTEST_ENDING) / LAST_ROUND_LENGTH, glides: false };
  }
  const glides = speed > GLIDING_SPEED && !state.halfway;
  return { speed: glides ? (speed * MOTION_MS) / GLIDE_MS : speed, glides };
}
