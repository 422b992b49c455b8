/** The lines under the board that say where the game stands, to the eye and to a screen reader. */
import { html, setText } from "../dom.js";
import { countOf, grouped, pilesInWords } from "../words.js";

/** @import { Player } from "../player.js" */
/** @import { Part, Widget } from "./widget.js" */

/**
 * What a finished game has become.
 * @param {Player} player
 */
function ending({ game, round }) {
  const now = round > game.rounds ? `Round ${grouped(round)}` : "";
  if (game.endsOnStaircase) {
    const staircase = game.steps > 1 ? `Piles of 1 to ${game.steps}` : "One pile of 1";
    return `${now && `${now}. `}${staircase}: each round rebuilds the same staircase.`;
  }
  const [cards, below, above] = [game.cards, ...game.triangular].map(grouped);
  const cycle = now
    ? `${now}, in a cycle of ${game.period}.`
    : `The cycle takes ${countOf(game.period, "round")}.`;
  return `No staircase exists for ${cards} cards; ${below} and ${above} have one. ${cycle}`;
}

/**
 * A headline, and a sentence to follow it.
 * @param {Player} player
 */
function report(player) {
  const { game, round, piles } = player;
  if (player.over) return [`Game over after ${countOf(game.rounds, "round")}.`, ending(player)];
  if (round === 0)
    return ["Start.", `${countOf(game.cards, "card")} in ${countOf(piles.length, "pile")}.`];
  const taken = piles[piles.length - 1];
  const givers = taken === 1 ? "The only pile" : `Each of the ${grouped(taken)} piles`;
  return [`Round ${grouped(round)}.`, `${givers} gave one card to the new pile.`];
}

/**
 * @param {Widget} widget
 * @returns {Part}
 */
export function createStatus({ player, prediction }) {
  const [headline, sentence] = [html("strong"), html("span")];
  const visible = html("span", {}, headline, " ", sentence);
  const spoken = html("span", { class: "unseen" });
  const status = html("span", { role: "status" }, spoken);
  const node = html("p", { class: "report" }, status);
  return {
    node,
    update() {
      // During Play the words move out of the live region, which would read every round aloud.
      const home = player.playing ? node : status;
      if (visible.parentNode !== home) home.prepend(visible);
      const question = [
        `Round ${grouped(player.round + 1)}?`,
        "Type the next piles, in any order.",
      ];
      const [main, detail] = prediction.isAsking ? question : report(player);
      setText(headline, prediction.state === "right" ? `Right! ${main}` : main);
      setText(sentence, detail);
      node.classList.toggle("over", player.over);
      setText(spoken, player.playing ? "Playing." : ` Now ${pilesInWords(player.piles)}.`);
    },
  };
}
