/** The live figures of "Why does it always end?". */
import { html } from "../../web/dom.js";
import { offer } from "../../web/on-demand.js";
import { find } from "../find.js";
import { startRings } from "./rings.js";

/** @import { BulgarianSolitaireElement } from "../../../../types/bulgarian-solitaire.js" */

/**
 * Makes a figure start with upright piles. Its button tilts them. If the reader presses Step first,
 * that tilts them instead, once.
 * @param {BulgarianSolitaireElement} game
 * @param {HTMLElement} button
 */
function startUpright(game, button) {
  function toggle() {
    const isUpright = game.getAttribute("view") === "piles";
    game.removeEventListener("change", tiltInstead);
    game.setAttribute("view", isUpright ? "diagram" : "piles");
    button.textContent = isUpright ? "Stand them up" : "Tilt the piles";
  }
  function tiltInstead() {
    game.removeEventListener("change", tiltInstead);
    game.round = 0;
    toggle();
  }
  game.setAttribute("view", "piles");
  game.addEventListener("change", tiltInstead);
  button.addEventListener("click", toggle);
}

offer("why", (internals) => {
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
    if (figure.querySelector("#tilt")) startUpright(game, find("tilt", HTMLElement));
    figure.prepend(game);
    figure.lastElementChild?.append(
      " ",
      html("button", { type: "button", class: "link", onclick }, "Start again"),
    );
  }
  startRings(find("rings", HTMLElement), internals);
});
