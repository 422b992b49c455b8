/** The settings that a tag or a link gives, and what is wrong with them. */
import { dealPiles, Game } from "./game.js";
import { defaultSettings, READERS, SETTING_NAMES } from "./settings.js";
import { countOf, messageOf } from "./words.js";

/** @import { SettingName } from "./settings.js" */

export const STANDARD_CARDS = 45;

export class Given {
  /** Bad text leaves its setting as it was. */
  settings = defaultSettings();
  /** @type {Map<SettingName, string>} */
  #problems = new Map();
  #textOf;

  /** @param {(name: SettingName) => string | null} textOf */
  constructor(textOf) {
    this.#textOf = textOf;
    for (const name of SETTING_NAMES) this.read(name);
  }

  /**
   * The result of `work`, or nothing if it throws, which is then held against the setting.
   * @template Result
   * @param {SettingName} name
   * @param {() => Result} work
   */
  attempt(name, work) {
    this.#problems.delete(name);
    try {
      return work();
    } catch (error) {
      this.#problems.set(name, `${name}: ${messageOf(error)}`);
    }
  }

  /**
   * Reads one setting again, and tells whether it is good.
   * @param {SettingName} name
   */
  read(name) {
    const text = this.#textOf(name);
    this.attempt(name, () => Object.assign(this.settings, { [name]: READERS[name](text) }));
    return !this.#problems.has(name);
  }

  /** All that is wrong, a line for each setting. */
  get message() {
    return [...this.#problems.values()].join("\n");
  }

  /** The game that `piles` and `cards` describe, if they describe one. */
  game() {
    const { piles, cards } = this.settings;
    return this.attempt("piles", () => {
      if (piles === null) return new Game(dealPiles(cards ?? STANDARD_CARDS));
      const game = new Game(piles);
      if (cards === null || cards === game.cards) return game;
      throw new Error(`These total ${countOf(game.cards, "card")}, but cards is ${cards}.`);
    });
  }

  /** Forgets what was wrong with the start, once a game has begun in some other way. */
  forgetStartProblems() {
    for (const name of /** @type {const} */ (["piles", "cards", "round"]))
      this.#problems.delete(name);
  }
}
