/** What some written settings ask of a game. */
import { attempt, Problem } from "../language/problem.js";
import { STANDARD_CARDS } from "../wasm/limits.js";
import { cardsIn, dealPiles, parsePiles } from "../wasm/piles.js";
import { READERS, SETTING_NAMES } from "./settings.js";

/** @import { Game } from "../wasm/game.js" */
/** @import { SettingName } from "./settings.js" */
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
  const [settings, problems] = [{ ...before.settings }, { ...before.problems }];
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
 * The start that `piles` and `cards` describe. If there is none, the reason is added to the
 * problems.
 * @param {Reading} reading
 */
export function startOf({ settings: { piles, cards }, problems }) {
  const start = attempt(() => {
    if (piles === null) return dealPiles(cards ?? STANDARD_CARDS);
    const given = parsePiles(piles);
    if (cards === null || cards === cardsIn(given)) return given;
    throw new Problem("wrongTotal", { total: cardsIn(given), cards });
  });
  problems.piles = start instanceof Problem ? start : undefined;
  return start instanceof Problem ? undefined : start;
}

/**
 * Whether some texts ask for a new game. Written piles always do. Otherwise `cards` decides the
 * start, so it must be valid.
 * @param {Texts} texts
 * @param {Reading} reading
 */
export function asksForGame(texts, { problems }) {
  const hasPiles = Boolean(texts.piles);
  const changesStart = "piles" in texts || "cards" in texts;
  return hasPiles || (changesStart && !problems.cards);
}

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
