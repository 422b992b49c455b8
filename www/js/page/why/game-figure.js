/** A figure of the proof that is a small game. */
import { internalsOf } from "../../element/internals.js";
import { html } from "../../web/dom.js";

/** @import { BulgarianSolitaireElement } from "../../../../types/bulgarian-solitaire.js" */
/** @import { Topic } from "../../controller/state.js" */

/**
 * Makes a figure start with upright piles. Its button tilts them. If the reader presses Step first,
 * that tilts them instead, once.
 * @param {BulgarianSolitaireElement} game
 * @param {Element} button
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

/**
 * @param {HTMLElement} figure `data-start` has its piles, and `data-omits` what the text has not
 *   introduced by then
 */
export async function startGameFigure(figure) {
  const { start = "", omits = "" } = figure.dataset;
  const game = html("bulgarian-solitaire", {
    piles: start,
    view: "diagram",
    controls: "steps",
    speed: 0.5,
  });
  const tilt = figure.querySelector("#tilt");
  if (tilt) startUpright(game, tilt);
  figure.querySelector(".again")?.addEventListener("click", () => {
    game.round = 0;
  });
  figure.querySelector(".picture")?.append(game);
  await game.ready;
  internalsOf(game).actions.choose({
    omitted: /** @type {Topic[]} */ (omits.split(" ")),
    beats: Boolean(tilt),
  });
}
