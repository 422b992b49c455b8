/** How a try plays itself: it speeds up, glides, slows down, and ends with its last round in full. */
import { clamp, phase } from "../shapes/motion.js";

/** The last round, with the ending. */
const LAST_ROUND_MS = 850;

/** The rounds before it take this long times the square root of their number, up to a limit. */
const GLIDE_MS = { perRoot: 400, most: 3300 };

/** The shares of that time in which the glide speeds up, and slows down. */
const SPEEDING_UP = 0.17;
const SLOWING_DOWN = 0.3;

/** The counts fade out, and in again, over so many rounds. */
const FADING_ROUNDS = 2;

/**
 * The share of the glide's rounds that are played in a share of its time.
 * @param {number} time from 0 to 1
 */
function shareOfGlide(time) {
  const topSpeed = 1 / (1 - (SPEEDING_UP + SLOWING_DOWN) / 2);
  if (time < SPEEDING_UP) return (topSpeed * time ** 2) / (2 * SPEEDING_UP);
  if (time < 1 - SLOWING_DOWN) return topSpeed * (time - SPEEDING_UP / 2);
  return 1 - (topSpeed * (1 - time) ** 2) / (2 * SLOWING_DOWN);
}

/** @param {number} rounds of the whole try */
const glideMsOf = (rounds) => Math.min(GLIDE_MS.most, GLIDE_MS.perRoot * Math.sqrt(rounds - 1));

/** @param {number} rounds of the whole try */
export const durationOfTry = (rounds) => glideMsOf(rounds) + LAST_ROUND_MS;

/**
 * The rounds of a try that are still to be shown after some time.
 * @param {number} rounds of the whole try
 * @param {number} ms since the card was dropped
 */
export function roundsLeftOfTry(rounds, ms) {
  const glideMs = glideMsOf(rounds);
  if (ms < glideMs) return rounds - (rounds - 1) * shareOfGlide(ms / glideMs);
  return clamp(1 - (ms - glideMs) / LAST_ROUND_MS, 0, 1);
}

/**
 * How a try is drawn, with some of its rounds left. The counts cannot be read at speed, and would
 * flicker, so they fade out for all but the first and the last rounds.
 * @param {number} rounds of the whole try
 * @param {number} left
 */
export const lookOfTry = (rounds, left) => ({
  glides: left > 1,
  countsAlpha: Math.max(
    1 - phase(rounds - left, 0, FADING_ROUNDS),
    1 - phase(left, 1, 1 + FADING_ROUNDS),
  ),
});
