/** In the diagram: picking one card, and following it. */

import { tallestFirst } from "../../controller/order.js";
import { pilesNow } from "../../controller/state.js";
import { frameOf } from "../../views/diagram/frame.js";

/** @import { State } from "../../controller/state.js" */
/** @import { HandlersOfView } from "./index.js" */

/**
 * The choice to follow the card at a place, or none if no card is there.
 * @param {State} state
 * @param {number[]} place
 * @param {number} round in which it is there
 */
function following({ game }, [pile, height], round) {
  const isCard = height >= 0 && height < tallestFirst(game.at(round))[pile];
  return { followed: isCard ? game.follow(round, pile, height) : undefined };
}

/**
 * The choice to follow the next card up or down the pile, and on into the next pile.
 * @param {State} state
 * @param {1 | -1} step
 */
export function followingNext(state, step) {
  const piles = tallestFirst(pilesNow(state));
  const { pile, height } = state.followed?.(state.round) ?? {
    pile: 0,
    height: piles[0] - 1 - step,
  };
  const next = (pile + step + piles.length) % piles.length;
  const stays = height + step >= 0 && height + step < piles[pile];
  const place = stays ? [pile, height + step] : [next, step > 0 ? 0 : piles[next] - 1];
  return following(state, place, state.round);
}

/** @type {HandlersOfView} */
export const diagramHandlers = (state, { choose }) => ({
  cursor: "pointer",
  keys: {
    ArrowUp: () => choose(followingNext(state, 1)),
    ArrowDown: () => choose(followingNext(state, -1)),
  },
  pick({ scene, point }) {
    const [pile, height] = frameOf(scene).placeAt(point);
    // Between the beats, each card stands one place on from where it rested.
    const rested = pile ? [pile - 1, height + 1] : [height, 0];
    choose(following(state, state.halfway ? rested : [pile, height], state.round));
  },
});
