/** In the diagram: picking one card, and following it. */
import { button, html, setText } from "../../dom.js";
import { tallestFirst } from "../../views/board.js";
import { frameOf } from "../../views/diagram-frame.js";

/** @import { Game } from "../../game.js" */
/** @import { Widget } from "../widget.js" */
/** @import { Tool } from "./index.js" */

const NOTE =
  "Here a round takes each pile's bottom card. The cards are unmarked, so either end will do.";

/**
 * @param {Widget} widget
 * @returns {Tool}
 */
export function followTool(widget) {
  const { player, stage } = widget;
  /** @type {NonNullable<Tool["scene"]>} */
  const scene = {};
  /** @type {Game | undefined} */
  let followedIn;
  const sizes = () => tallestFirst(player.piles);

  /** Follows the card that is at a place now, or none if there is none. @param {number[]} place */
  function choose([pile, height]) {
    followedIn = player.game;
    const isCard = height >= 0 && height < sizes()[pile];
    scene.followed = isCard ? player.game.follow(player.round, pile, height) : undefined;
    widget.update();
  }

  /** Chooses the next card up or down the pile, and on into the next pile. @param {1 | -1} step */
  function chooseNext(step) {
    const piles = sizes();
    const { pile, height } = scene.followed?.(player.round) ?? {
      pile: 0,
      height: piles[0] - 1 - step,
    };
    if (height + step >= 0 && height + step < piles[pile]) return choose([pile, height + step]);
    const next = (pile + step + piles.length) % piles.length;
    choose([next, step > 0 ? 0 : piles[next] - 1]);
  }

  const toggle = button("", () => (scene.followed ? choose([-1, -1]) : chooseNext(1)));
  const spoken = html("span", { class: "unseen", "aria-live": "polite" });
  return {
    row: [toggle, html("p", { class: "full" }, NOTE), spoken],
    scene,
    keys: { ArrowUp: () => chooseNext(1), ArrowDown: () => chooseNext(-1) },
    pick(point) {
      player.catchUp(Infinity);
      choose(frameOf(stage.scene).placeAt(point[0], point[1]));
    },
    update() {
      if (followedIn !== player.game) scene.followed = undefined;
      setText(toggle, scene.followed ? "Let it go" : "Follow a card");
      const card = player.playing ? undefined : scene.followed?.(player.round);
      setText(spoken, card ? `Your card: level ${card.level}, place ${card.pile + 1}.` : "");
    },
  };
}
