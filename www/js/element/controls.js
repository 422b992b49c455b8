/** The buttons, the slider and the field for typing a start. */
import { button, html, numbersBox, setAttributes, setText } from "../dom.js";

/** @import { Game } from "../game.js" */
/** @import { Part, Widget } from "./widget.js" */

/**
 * @param {Widget} widget
 * @returns {Part}
 */
export function createControls(widget) {
  const { player } = widget;
  const deal = button("Deal", () => widget.deal(), { class: "deal" });
  const step = button("Step", () => widget.step(), { class: "step" });
  const back = button("Back", () => widget.move(-1), { class: "full" });
  const play = button("Play", () => widget.togglePlay(), { class: "full" });
  const slider = html("input", {
    type: "range",
    "aria-label": "Round",
    oninput: () => widget.goTo(slider.valueAsNumber),
  });
  const place = html("span", { "aria-hidden": "true" });
  const timeline = html("div", { class: "timeline full" }, slider, place);
  return {
    node: html("div", { class: "controls" }, deal, step, back, play, timeline),
    update() {
      const { round, game } = player;
      // Unlike `disabled`, this lets the button keep the focus.
      setAttributes(back, { "aria-disabled": `${round === 0}` });
      setText(play, player.playing ? "Pause" : "Play");
      slider.max = `${game.rounds}`;
      slider.valueAsNumber = round;
      setText(place, `${slider.value} / ${game.rounds}`);
      place.style.minWidth = `${2 * slider.max.length + 2}ch`;
    },
  };
}

/**
 * @param {Widget} widget
 * @returns {Part}
 */
export function createPilesField(widget) {
  const submit = () => setAttributes(field, { "aria-invalid": `${!widget.setPiles(field.value)}` });
  const field = numbersBox(submit);
  field.setAttribute("aria-describedby", "problems");
  /** @type {Game | undefined} */
  let shown;
  return {
    node: html(
      "div",
      { class: "row full" },
      html("label", {}, "Piles", field),
      button("Set", submit),
    ),
    update() {
      if (shown === widget.player.game) return;
      shown = widget.player.game;
      field.value = shown.start.join(" ");
      field.removeAttribute("aria-invalid");
    },
  };
}
