/** The page's game, followed and steered through the element's public surface alone. */
import { Game } from "../game.js";
import { Given } from "../given.js";
import { applySetting } from "../link.js";
import { READERS } from "../settings.js";

/** @import { BulgarianSolitaireElement } from "../../../types/bulgarian-solitaire.js" */
/** @import { Settings } from "../settings.js" */

/** The settings that a link to the page keeps, beside the start and the round. */
const OPTIONS = /** @type {const} */ (["view", "speed", "sorted", "predict"]);

/** @typedef {(typeof OPTIONS)[number] | "autoplay"} Option */

/**
 * An option's value as text, or `null` for its default.
 * @param {Option} name
 * @param {Settings[Option]} value
 */
function optionText(name, value) {
  if (value === READERS[name](null)) return null;
  return value === true ? "1" : `${value}`;
}

export class Board {
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {BulgarianSolitaireElement} element ready, and at round 0 */
  constructor(element) {
    this.element = element;
    this.game = new Game(element.piles);
    element.addEventListener("change", () => {
      // Every new game on this page begins at round 0, which is how its start gets known.
      const isNew = element.round === 0 && `${element.piles}` !== `${this.game.start}`;
      if (isNew) this.game = new Game(element.piles);
      this.#notify();
    });
    new MutationObserver(() => this.#notify()).observe(element, { attributeFilter: [...OPTIONS] });
  }

  get round() {
    return this.element.round;
  }

  /** @returns {Pick<Settings, Option>} */
  get options() {
    return new Given((name) => this.element.getAttribute(name)).settings;
  }

  /** The game as link settings or attributes, without those that have their default. */
  get settings() {
    /** @type {Record<string, string>} */
    const settings = { piles: this.game.start.join() };
    if (this.round > 0) settings.round = `${this.round}`;
    const { options } = this;
    for (const name of OPTIONS) {
      const text = optionText(name, options[name]);
      if (text) settings[name] = text;
    }
    return settings;
  }

  /**
   * @param {Option} name
   * @param {Settings[Option]} value
   */
  setOption(name, value) {
    applySetting(this.element, name, optionText(name, value));
  }

  /** @param {() => void} listener called whenever the game, the round or an option changes */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Sets the board up as a link says, and returns what is wrong with the link.
   * @param {Map<string, string>} link
   */
  open(link) {
    const given = new Given((name) => link.get(name) ?? null);
    for (const name of OPTIONS) this.setOption(name, given.settings[name]);
    // A bad `cards` with no piles leaves nothing to deal.
    const game = link.has("piles") || given.settings.cards ? given.game() : undefined;
    if (game) {
      if (`${game.start}` !== `${this.game.start}`) this.element.piles = game.start;
      this.element.round = given.settings.round;
    }
    this.setOption("autoplay", given.settings.autoplay);
    return given.message;
  }

  /**
   * Starts a game, and brings the board into view.
   * @param {string | readonly number[]} piles
   */
  show(piles) {
    this.element.piles = piles;
    this.element.scrollIntoView({ block: "nearest" });
  }

  #notify() {
    for (const listener of this.#listeners) listener();
  }
}
