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
 * The game that `piles`, `cards` and `goal` describe. If there is none, the reason is added to the
 * problems.
 * @param {Reading} reading
 */
export function gameOf({ settings, problems }) {
  const { piles, cards } = settings;
  const start = attempt(() => {
    if (piles === null) return startWithoutPiles(settings);
    const given = parsePiles(piles);
    if (cards === null || cards === cardsIn(given)) return given;
    throw new Problem("wrongTotal", { total: cardsIn(given), cards });
  });
  problems.piles = start instanceof Problem ? start : undefined;
  return start instanceof Problem ? undefined : new Game(start);
}

/**
 * The goal that the settings have for a game. If it is impossible, the reason is added to the
 * problems.
 * @param {Reading} reading
 * @param {Game} game
 */
export function goalOf({ settings, problems }, game) {
  const goal = settings.goal === null ? undefined : readGoal(settings.goal, game);
  problems.goal = goal instanceof Problem ? goal : undefined;
  return goal instanceof Problem ? undefined : goal;
}

/**
 * Whether some texts ask for a new game. Written piles always do. Otherwise `cards` decides the
 * start, so it must be valid.
 * @param {Texts} texts
 * @param {Reading} reading
 */
export function asksForGame(texts, { problems }) {
  const hasPiles = Boolean(texts.piles);
  const changesStart = "piles" in texts || "cards" in texts || "goal" in texts;
  return hasPiles || (changesStart && !problems.cards);
}

/**
 * Whether a goal is all that some texts ask for, and it is not possible.
 * @param {Texts} texts
 * @param {Reading} reading
 */
export const asksOnlyForBadGoal = (texts, { problems }) =>
  Boolean(problems.goal) && !("piles" in texts || "cards" in texts);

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
