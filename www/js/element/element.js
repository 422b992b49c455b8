/** `<bulgarian-solitaire>`: the public surface. The widget behind it starts once wasm has. */
import { html } from "../dom.js";
import { SETTING_NAMES } from "../settings.js";
import { loadRules } from "../wasm.js";
import base from "./styles/base.css";
import controls from "./styles/controls.css";
import states from "./styles/states.css";
import views from "./styles/views.css";
import { Widget } from "./widget.js";

/** @import { SettingName } from "../settings.js" */
/** @import { BulgarianSolitaireElement } from "../../../types/bulgarian-solitaire.js" */

const NO_WASM =
  "This game needs WebAssembly, which did not start. " +
  "If the site sets a Content-Security-Policy, its script-src must allow 'wasm-unsafe-eval'.";

/** One sheet for all elements. A `<style>` would be blocked by a strict `style-src`. */
const sheet = new CSSStyleSheet();
sheet.replaceSync(base + controls + views + states);

/** @implements {BulgarianSolitaireElement} */
export class BulgarianSolitaire extends HTMLElement {
  static observedAttributes = SETTING_NAMES;

  #root = this.attachShadow({ mode: "open" });
  /** @type {Widget | undefined} */
  #widget;
  /** @type {Promise<void> | undefined} */
  #ready;
  /** @type {((widget: Widget) => void)[]} What was asked for before the widget existed. */
  #waiting = [];
  /** What the properties report until then. */
  #early = { piles: /** @type {number[]} */ ([]), round: 0 };

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [sheet];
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
    return [...(this.#widget?.player.piles ?? this.#early.piles)];
  }

  /** @param {string | ArrayLike<number>} piles */
  set piles(piles) {
    if (Array.isArray(piles)) this.#early = { piles, round: 0 };
    this.#command((widget) => widget.setPiles(piles));
  }

  /** @returns {number} */
  get round() {
    return this.#widget?.player.round ?? this.#early.round;
  }

  /** @param {number | string} round */
  set round(round) {
    if (typeof round === "number") this.#early.round = round;
    this.#command((widget) => widget.setRound(`${round}`));
  }

  get over() {
    return this.#widget?.player.over ?? false;
  }

  deal() {
    this.#command((widget) => widget.deal());
  }

  step() {
    this.#command((widget) => widget.move(1));
  }

  back() {
    this.#command((widget) => widget.move(-1));
  }

  play() {
    this.#command((widget) => widget.player.play());
  }

  pause() {
    this.#command((widget) => widget.pause());
  }

  connectedCallback() {
    this.#widget?.connect();
    // A failure is shown in place, so only those who await `ready` need to hear of it.
    this.ready.catch(() => {});
  }

  disconnectedCallback() {
    // An element that is only being moved is back by the next microtask.
    queueMicrotask(() => this.isConnected || this.#widget?.disconnect());
  }

  /** @param {SettingName} name */
  attributeChangedCallback(name) {
    this.#widget?.attributeChanged(name);
  }

  /** @param {(widget: Widget) => void} command */
  #command(command) {
    if (this.#widget) command(this.#widget);
    else this.#waiting.push(command);
  }

  async #start() {
    try {
      await loadRules();
    } catch (error) {
      this.#root.append(html("p", { role: "alert" }, NO_WASM));
      throw error;
    }
    const widget = new Widget(this);
    this.#widget = widget;
    this.#root.replaceChildren(widget.node);
    if (this.isConnected) widget.connect();
    for (const command of this.#waiting.splice(0)) command(widget);
  }
}
