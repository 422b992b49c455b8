/** How long each round takes. */
import { clamp } from "../shapes/motion.js";

/** @import { State } from "./state.js" */

/** At speed 1, Play takes a round this often. */
export const ROUND_MS = 1100;

/** At speed 1, the cards move for this long. The rest of a round is a pause. */
export const MOTION_MS = 900;

export const FASTEST_SPEED = 16;

/**
 * With no speed given, the Play button takes this long for its first rounds, and for the game's
 * last rounds, counted from the end. The rounds in between share `MIDDLE_MS`.
 */
const FIRST_ROUNDS_MS = [ROUND_MS, 900, 650, 400];
const LAST_ROUNDS_MS = [ROUND_MS, 850, 600, 400];
const MIDDLE_MS = 11_000;
const SLOWEST_MIDDLE_ROUND_MS = 300;

/**
 * The speed of the move that leads to a round.
 * @param {Pick<State, "settings" | "game" | "playedFrom">} state
 * @param {number} round
 */
export function speedOf({ settings, game, playedFrom }, round) {
  if (settings.speed !== null) return settings.speed;
  if (playedFrom === undefined || round > game.rounds) return 1;
  const between = game.rounds - playedFrom - FIRST_ROUNDS_MS.length - LAST_ROUNDS_MS.length;
  const ms = Math.max(
    FIRST_ROUNDS_MS[Math.max(0, round - playedFrom - 1)] ?? 0,
    LAST_ROUNDS_MS[game.rounds - round] ?? 0,
    clamp(MIDDLE_MS / between, ROUND_MS / FASTEST_SPEED, SLOWEST_MIDDLE_ROUND_MS),
  );
  return ROUND_MS / ms;
}
