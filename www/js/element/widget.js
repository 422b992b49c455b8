/** One game on a page: it joins the player to the stage, the controls and the host. */
import { html, setText } from "../dom.js";
import { dealPiles, Game } from "../game.js";
import { Given, STANDARD_CARDS } from "../given.js";
import { Player } from "../player.js";
import { READERS } from "../settings.js";
import { Autoplay } from "./autoplay.js";
import { createControls, createPilesField } from "./controls.js";
import { bindKeys } from "./keys.js";
import { Prediction } from "./predict.js";
import { Stage } from "./stage.js";
import { createStatus } from "./status.js";
import { createTabs } from "./tabs.js";
import { createTheme } from "./theme.js";
import { Toolbox } from "./tools/index.js";

/** @import { SettingName } from "../settings.js" */

/**
 * A piece of the widget, which brings itself up to date when asked.
 * @typedef {{ node: Element, update(): void }} Part
 */

export class Widget {
  #given;
  #autoplay;
  #alert = html("p", { role: "alert", id: "problems" });
  /** @type {Part[]} */
  #parts;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    this.#given = new Given((name) => host.getAttribute(name));
    this.settings = this.#given.settings;
    const game = this.#given.game() ?? new Game(dealPiles(this.settings.cards ?? STANDARD_CARDS));
    this.player = new Player(game, {
      changed: (moved) => this.#changed(moved),
      isWatched: () => this.#autoplay.keepsPlaying(),
    });
    this.player.round = this.settings.round;
    this.node = html("div", {
      class: "widget",
      role: "group",
      "aria-label": "Bulgarian solitaire",
    });
    this.stage = new Stage(this);
    this.#autoplay = new Autoplay(this);
    this.toolbox = new Toolbox(this);
    this.prediction = new Prediction(this);
    const above = [createTheme(this), createTabs(this)];
    const below = [createStatus(this), createControls(this)];
    const field = createPilesField(this);
    // The prediction and the toolbox come before the stage, since they change the picture.
    this.#parts = [...above, this.prediction, this.toolbox, this.stage, ...below, field];
    const board = html("div", { class: "board" }, this.stage.node, this.toolbox.overlay);
    const nodesOf = (/** @type {Part[]} */ parts) => parts.map((part) => part.node);
    this.node.append(
      ...nodesOf(above),
      board,
      ...nodesOf([...below, this.prediction, this.toolbox, field]),
      this.#alert,
    );
    bindKeys(this);
  }

  connect() {
    // Without this, reveal.js takes a drag on the slider for a swipe to the next slide.
    this.host.setAttribute("data-prevent-swipe", "");
    this.stage.connect();
    this.#autoplay.watch();
    this.update();
  }

  disconnect() {
    this.player.pause();
    this.stage.disconnect();
    this.#autoplay.watch();
  }

  /** @param {SettingName} name */
  attributeChanged(name) {
    if (name === "view" || name === "sorted") this.stage.rearrange();
    if (this.#given.read(name)) {
      if (name === "piles" || name === "cards")
        this.#start(this.#given.game(), this.settings.round);
      if (name === "round") this.goTo(this.settings.round);
      if (name === "autoplay") this.#autoplay.arm(this.settings.autoplay);
    }
    this.update();
  }

  /** Deals the deck that is on the board. */
  deal() {
    this.setPiles(dealPiles(this.player.game.cards));
  }

  /**
   * Starts a game, or says why not and keeps the one in progress. Tells whether it started.
   * @param {string | ArrayLike<number>} piles
   */
  setPiles(piles) {
    const game = this.#given.attempt("piles", () => new Game(piles));
    if (!game) {
      this.update();
      return false;
    }
    this.#given.forgetStartProblems();
    this.#start(game, 0);
    return true;
  }

  /** @param {string} text */
  setRound(text) {
    const round = this.#given.attempt("round", () => READERS.round(text));
    if (round !== undefined) this.goTo(round);
    this.update();
  }

  /** @param {number} round */
  goTo(round) {
    this.player.pause();
    this.player.goTo(round);
  }

  /** @param {1 | -1} rounds */
  move(rounds) {
    this.goTo(this.player.round + rounds);
  }

  /** What the Step button does. */
  step() {
    if (this.settings.predict) this.prediction.ask();
    else this.move(1);
  }

  pause() {
    this.#autoplay.arm(false);
    this.player.pause();
  }

  togglePlay() {
    if (this.player.playing) this.pause();
    else this.player.play();
  }

  /** Brings everything on screen up to date. */
  update() {
    this.player.speed = this.settings.speed;
    this.node.dataset.controls = this.settings.controls;
    setText(this.#alert, this.#given.message);
    for (const part of this.#parts) part.update();
  }

  /**
   * @param {Game | undefined} game
   * @param {number} round
   */
  #start(game, round) {
    if (!game) return;
    this.stage.dealNext();
    this.player.start(game, round);
  }

  /** @param {boolean} moved */
  #changed(moved) {
    if (moved) this.prediction.state = "";
    this.update();
    if (!moved) return;
    const { piles, round, over } = this.player;
    const detail = { piles: [...piles], round, over };
    this.host.dispatchEvent(new CustomEvent("change", { detail, bubbles: true, composed: true }));
  }
}
