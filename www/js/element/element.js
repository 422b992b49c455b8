/** `<bulgarian-solitaire>`: the public interface. Its game starts once the wasm has loaded. */
import { SETTING_NAMES } from "../controller/settings.js";
import { pilesNow } from "../controller/state.js";
import { languageOf } from "../host/ancestors.js";
import { adoptStyles } from "../host/styles.js";
import { translatorOf } from "../language/translator.js";
import { sceneOf } from "../views/common/scene.js";
import { VIEWS } from "../views/index.js";
import { limitOf } from "../wasm/decks.js";
import { loadWasm } from "../wasm/load.js";
import { BaseElement, html } from "../web/dom.js";
import { INTERNALS } from "./internals.js";
import { painted } from "./parts/painter.js";
import { startGame } from "./running-game.js";
import controls from "./styles/controls.css";
import layout from "./styles/layout.css";
import look from "./styles/look.css";
import puzzle from "./styles/puzzle.css";
import states from "./styles/states.css";

/** @import { SettingName } from "../controller/settings.js" */
/** @import { RunningGame } from "./running-game.js" */
/** @import { BulgarianSolitaireElement } from "../../../types/bulgarian-solitaire.js" */

/** @implements {BulgarianSolitaireElement} */
export class BulgarianSolitaire extends BaseElement {
  static observedAttributes = SETTING_NAMES;

  #root = this.attachShadow({ mode: "open" });
  /** @type {RunningGame | undefined} */
  #game;
  /** @type {Promise<void> | undefined} */
  #ready;
  /** @type {((game: RunningGame) => void)[]} What was asked for before the game existed. */
  #waiting = [];
  /** @type {{ piles: number[], round?: number | string }} What the properties report until then. */
  #early = { piles: [] };

  constructor() {
    super();
    // The slot shows the tag's fallback content until there is a board.
    this.#root.append(html("slot"));
    // A property set before the script loaded hides the accessor of the same name.
    for (const name of ["piles", "round"]) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  get ready() {
    this.#ready ??= this.#start();
    return this.#ready;
  }

  /** @returns {number[]} */
  get piles() {
    return [...(this.#state ? pilesNow(this.#state) : this.#early.piles)];
  }

  /** @param {string | ArrayLike<number>} piles */
  set piles(piles) {
    const { round } = this.#early;
    this.#early = { piles: Array.isArray(piles) ? piles : [] };
    this.#command(({ controller }) => controller.setPiles(piles));
    // React sets a new tag's properties in the order in which they were written.
    if (!this.#game && !this.isConnected && round) this.#setRound(round);
  }

  get start() {
    return [...(this.#state?.game.start ?? this.#early.piles)];
  }

  /** @returns {number} */
  get round() {
    return this.#state?.round ?? (Number(this.#early.round) || 0);
  }

  /** @param {number | string} round */
  set round(round) {
    this.#setRound(round);
  }

  get over() {
    return this.#state?.game.isOver(this.round) ?? false;
  }

  deal() {
    this.#command(({ controller }) => controller.deal());
  }

  step() {
    this.#command(({ controller }) => controller.goTo(this.round + 1));
  }

  back() {
    this.#command(({ controller }) => controller.goTo(this.round - Number(!this.#state?.halfway)));
  }

  play() {
    this.#command(({ controller }) => controller.play());
  }

  pause() {
    this.#command((game) => game.pause());
  }

  /** See `internals.js`. */
  get [INTERNALS]() {
    return {
      ...this.#game,
      views: VIEWS,
      sceneOf,
      limitOf,
      painted,
      translatorOf,
    };
  }

  connectedCallback() {
    // A failure is shown in place, so only code that awaits `ready` gets the rejection.
    this.ready.catch(() => {});
    adoptStyles(this.#root, look + layout + controls + puzzle + states);
    this.#game?.connectionChanged();
  }

  disconnectedCallback() {
    // An element that is only being moved is back by the next microtask.
    queueMicrotask(() => this.isConnected || this.#game?.connectionChanged());
  }

  /** @param {SettingName} name */
  attributeChangedCallback(name) {
    this.#game?.attributeChanged(name);
  }

  get #state() {
    return this.#game?.controller.state;
  }

  /** @param {number | string} round */
  #setRound(round) {
    this.#early.round = round;
    this.#command(({ controller }) => controller.setRound(`${round}`));
  }

  /** @param {(game: RunningGame) => void} command */
  #command(command) {
    if (this.#game) command(this.#game);
    else this.#waiting.push(command);
  }

  async #start() {
    try {
      await loadWasm();
    } catch (error) {
      const say = translatorOf(languageOf(this));
      const cause = say(globalThis.WebAssembly ? "wasmRefused" : "noWasm");
      this.#root.append(html("p", { role: "alert", lang: say.lang }, cause));
      throw error;
    }
    const game = startGame(this);
    this.#game = game;
    for (const command of this.#waiting.splice(0)) command(game);
    this.#root.replaceChildren(game.node);
    game.connectionChanged();
  }
}
