/** The live figures of "Why does it always end?". */
import { html } from "../../web/dom.js";
import { find } from "../find.js";
import { offerPart } from "../parts.js";
import { bringRingsToLife } from "./rings.js";

/** @import { BulgarianSolitaireElement } from "../../../../types/bulgarian-solitaire.js" */

/**
 * Makes a figure start as upright piles. Its button tilts them, and so does the first Step.
 * @param {BulgarianSolitaireElement} game
 * @param {HTMLElement} button
 */
function startUpright(game, button) {
  const isUpright = () => game.getAttribute("view") === "piles";
  function toggle() {
    game.setAttribute("view", isUpright() ? "diagram" : "piles");
    button.textContent = isUpright() ? "Tilt the piles" : "Stand them up";
  }
  toggle();
  button.addEventListener("click", toggle);
  game.addEventListener("change", () => {
    if (!isUpright() || game.round !== 1) return;
    game.back();
    toggle();
  });
}

offerPart("why", () => {
  for (const figure of find("why", HTMLElement).querySelectorAll("figure[data-start]")) {
    const piles = figure.getAttribute("data-start") ?? "";
    const game = html("bulgarian-solitaire", {
      piles,
      view: "diagram",
      controls: "steps",
      speed: 0.5,
    });
    const onclick = () => {
      game.round = 0;
    };
    figure.prepend(game);
    figure.lastElementChild?.append(
      " ",
      html("button", { type: "button", class: "link", onclick }, "Start again"),
    );
    if (figure.querySelector("#tilt")) startUpright(game, find("tilt", HTMLElement));
  }
  bringRingsToLife(find("rings", HTMLElement));
});
