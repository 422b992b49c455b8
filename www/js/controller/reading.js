/** What some written settings ask of a game. */
import { attempt, Problem } from "../language/problem.js";
import { standardCards } from "../wasm/decks.js";
import { Game } from "../wasm/game.js";
import { cardsIn, dealPiles, parsePiles } from "../wasm/piles.js";
import { staircaseOf } from "../wasm/puzzle.js";
import { readGoal } from "./puzzle.js";
import { READERS, SETTING_NAMES } from "./settings.js";

/** @import { SettingName, Settings } from "./settings.js" */
/** @import { State } from "./state.js" */

/** @typedef {{ [Name in SettingName]?: string | null }} Texts Settings as they are written. */
/** @typedef {Pick<State, "settings" | "problems">} Reading */

/**
 * Applies some texts to the settings. Bad text leaves its setting as it was.
 * @param {Reading} before
 * @param {Texts} texts
 * @returns {Reading}
 */
export function read(before, texts) {
  const settings = { ...before.settings };
  const problems = { ...before.problems };
  for (const name of SETTING_NAMES) {
    const text = texts[name];
    if (text === undefined) continue;
    const value = attempt(() => READERS[name](text));
    problems[name] = value instanceof Problem ? value : undefined;
    if (!problems[name]) Object.assign(settings, { [name]: value });
  }
  return { settings, problems };
}

/**
 * The start of a game that has no `piles`: the staircase for a puzzle, and otherwise a deal.
 * @param {Settings} settings
 */
export function startWithoutPiles({ cards, goal }) {
  const deck = cards ?? standardCards();
  const opensPuzzle = goal !== null && cardsIn(staircaseOf(deck)) === deck;
  return opensPuzzle ? staircaseOf(deck) : dealPiles(deck);
}

/**
 * The game that `piles`, `cards` and `goal` describe, or the reason why there is none.
 * @param {Settings} settings
 */
export function gameOf(settings) {
  const { piles, cards } = settings;
  if (piles === null) return new Game(startWithoutPiles(settings));
  const start = attempt(() => parsePiles(piles));
  if (start instanceof Problem) return start;
  const total = cardsIn(start);
  return cards === null || cards === total
    ? new Game(start)
    : new Problem("wrongTotal", { total, cards });
}

/**
 * The goal that the settings have for a game, or the problem with it.
 * @param {Settings} settings
 * @param {Game} game
 */
export function goalOf(settings, game) {
  const goal = settings.goal === null ? undefined : readGoal(settings.goal, game);
  return goal instanceof Problem ? { problem: goal } : { goal };
}

/**
 * Whether some texts ask for a new game. Written piles always do. Otherwise `cards` decides the
 * start, so it must be valid.
 * @param {Texts} texts
 * @param {Reading} reading
 */
export function asksForGame(texts, { problems }) {
  const hasPiles = Boolean(texts.piles);
  const changesStart = asksForStart(texts) || "goal" in texts;
  return hasPiles || (changesStart && !problems.cards);
}

/**
 * Whether some texts ask for a start, and not only for a goal.
 * @param {Texts} texts
 */
export const asksForStart = (texts) => "piles" in texts || "cards" in texts;

/**
 * Whether some texts ask for a round of the game in progress. A round that comes with `cards` is
 * meant for that other game.
 * @param {Texts} texts
 * @param {Reading} reading
 */
export const asksForRound = (texts, { problems }) =>
  "round" in texts && !problems.round && !("cards" in texts);

/**
 * The round of some game that the settings ask for.
 * @param {Reading} reading
 * @param {Game} game
 */
export const roundOf = ({ settings: { round } }, game) => (round === "end" ? game.rounds : round);
