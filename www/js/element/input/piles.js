/** In the piles: carrying a card to another pile, or to the floor. */
import { isAtStartOrEnd, mayMoveCards, pilesNow } from "../../controller/state.js";
import { clamp } from "../../shapes/motion.js";
import { columnsOf, gridOf } from "../../views/piles/grid.js";
import { pileAt } from "../../views/piles/hand.js";

/** @import { State } from "../../controller/state.js" */
/** @import { Scene } from "../../views/common/scene.js" */
/** @import { Press, HandlersOfView } from "./index.js" */

/** A card that is released further than this above or below the board goes back. */
const OVERSHOOT = 30;

/**
 * The column of the pile that was drawn under a press. The game may be rounds ahead of that
 * picture.
 * @param {State} state
 * @param {Press} press
 * @returns {number | undefined}
 */
function pressedColumn({ game, round, origin }, { scene: drawn, point }) {
  // A try always looks like the staircase, and its piles are gone by its end.
  const scene = origin === "try" && game.isOver(round) ? { ...drawn, round, t: 0 } : drawn;
  const pile = scene.game === game ? pileAt(scene, point) : undefined;
  return pile && columnsOf(scene, round)[game.indexIn(pile, round)];
}

/** @type {HandlersOfView} */
export function pilesHandlers(state, { choose, dropCard, skipTry }) {
  const { hand } = state;
  if (!mayMoveCards(state)) return {};
  /** In the middle of a game, a finger that goes up or down always scrolls the page. */
  const holds = (/** @type {Press} */ { scene, point }) =>
    isAtStartOrEnd(state) && Boolean(pileAt(scene, point)?.isOnTop);
  const piles = pilesNow(state).length;
  const isLifted = hand?.from !== undefined;
  const lift = () => choose({ hand: { by: "keys", to: hand?.to ?? 0, from: hand?.to } });
  /** Only a lifted card can go past the piles, to the floor. */
  const move = (/** @type {number} */ step) => () => {
    const to = clamp((hand?.to ?? 0) + step, -isLifted, piles - Number(!isLifted));
    choose({ hand: { by: "keys", from: hand?.from, to } });
  };
  const Enter = state.isTryPlaying ? skipTry : isLifted ? () => dropCard() : lift;
  const moving = { ArrowLeft: move(-1), ArrowRight: move(1), ArrowUp: Enter, ArrowDown: Enter };
  const gridAtRest = (/** @type {Scene} */ scene) => gridOf({ ...scene, round: state.round, t: 0 });
  return {
    cursor: hand?.point ? "grabbing" : "",
    cardCursor: isLifted ? "pointer" : "grab",
    boardKeys: { Enter, ...(hand?.by === "keys" && { ...moving, " ": Enter }) },
    keyHint: isAtStartOrEnd(state) && !hand ? "handKeys" : undefined,
    holds,
    pick(press) {
      if (state.isTryPlaying) return skipTry();
      if (isLifted) {
        const { columnAt, firstColumn } = gridAtRest(press.scene);
        const to = columnAt(press.point[0]);
        return dropCard(to < firstColumn || to > piles ? hand.from : to);
      }
      const from = pressedColumn(state, press);
      if (from !== undefined) choose({ hand: { by: "taps", from, to: from } });
    },
    drag(scene, { press, to: point }) {
      const from = hand?.point ? hand.from : pressedColumn(state, press);
      if (from === undefined) return;
      // From further down a pile, a finger that goes up or down is scrolling the page.
      const [across, down] = point.map((length, axis) => Math.abs(length - press.point[axis]));
      if (!hand?.point && press.isTouch && down > across && !holds(press)) return;
      const isAway = Math.abs(point[1] - scene.height / 2) > scene.height / 2 + OVERSHOOT;
      const { columnAt, firstColumn } = gridAtRest(scene);
      const to = isAway ? from : clamp(columnAt(point[0]), firstColumn, piles);
      choose({ hand: { by: "drag", from, to, point } });
    },
    drop: () => hand?.point && dropCard(),
  };
}
