/** With `predict` on, Step first asks for the next position. */
import { judgePrediction } from "#glue";
import { button, html, numbersBox, setAttributes, setText } from "../dom.js";
import { messageOf } from "../words.js";

/** @import { Widget } from "./widget.js" */

export class Prediction {
  /** @type {"" | "asking" | "right"} `right` lasts until the game moves again. */
  state = "";
  #field = numbersBox(() => this.#answer());
  #hint = html("p", { role: "alert", id: "hint" });
  node = html(
    "div",
    { class: "question" },
    html(
      "div",
      { class: "row" },
      this.#field,
      button("Check", () => this.#answer()),
      button("Show me", () => this.#play("")),
    ),
    this.#hint,
  );
  #widget;

  /** @param {Widget} widget */
  constructor(widget) {
    this.#widget = widget;
    const name = "Next position";
    setAttributes(this.#field, {
      "aria-label": name,
      placeholder: name,
      "aria-describedby": "hint",
    });
  }

  get isAsking() {
    return this.state === "asking";
  }

  /** Asks, or takes what is typed as the answer if it has asked already. */
  ask() {
    if (this.isAsking && this.#field.value) return this.#answer();
    this.#widget.pause();
    this.#widget.player.catchUp(Infinity);
    this.state = "asking";
    this.#widget.update();
    this.#field.focus();
  }

  update() {
    const { settings, player, node } = this.#widget;
    if (!settings.predict || settings.controls === "none" || player.playing) this.state = "";
    this.node.hidden = !settings.predict;
    node.classList.toggle("asking", this.isAsking);
    if (this.isAsking) return;
    this.#field.value = "";
    this.#report("");
  }

  /** @param {string} hint */
  #report(hint) {
    setText(this.#hint, hint);
    setAttributes(this.#field, { "aria-invalid": `${Boolean(hint)}` });
  }

  #answer() {
    try {
      judgePrediction(Uint32Array.from(this.#widget.player.piles), this.#field.value);
    } catch (error) {
      this.#report(messageOf(error));
      return this.#field.focus();
    }
    this.#play("right");
  }

  /** @param {Prediction["state"]} state */
  #play(state) {
    const widget = this.#widget;
    widget.move(1);
    this.state = state;
    widget.update();
    // The field is hidden now, and the next thing to do is another Step.
    /** @type {HTMLElement | null} */ (widget.node.querySelector(".step"))?.focus();
  }
}
