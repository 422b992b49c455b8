/** The live figures of "Why does it always end?". They are made when it is first opened. */
import { button, html } from "../dom.js";
import { find } from "./find.js";

/** @param {Element} figure */
function bringToLife(figure) {
  const piles = figure.getAttribute("data-start") ?? "";
  const game = html("bulgarian-solitaire", {
    piles,
    view: "diagram",
    controls: "basic",
    speed: 0.5,
  });
  const restart = () => {
    game.piles = piles;
  };
  figure.prepend(game);
  figure
    .querySelector("figcaption")
    ?.append(" ", button("Start again", restart, { class: "link" }));
}

export function bindWhyPanel() {
  const panel = find("why", HTMLDetailsElement);
  const fill = () => {
    for (const figure of panel.querySelectorAll("figure")) bringToLife(figure);
  };
  if (panel.open) fill();
  else panel.addEventListener("toggle", fill, { once: true });
}
