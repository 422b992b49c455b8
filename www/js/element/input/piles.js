/** In the piles: carrying a card to another pile, or to the floor. */
import { pilesNow } from "../../controller/state.js";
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
function pressedColumn({ game, round }, { scene, point }) {
  const pile = scene.game === game ? pileAt(scene, point) : undefined;
  return pile && columnsOf(scene, round)[game.indexIn(pile, round)];
}

/** Whether a press is on a pile's top card. @param {Press} press */
const holds = ({ scene, point }) => Boolean(pileAt(scene, point)?.isOnTop);

/** @type {HandlersOfView} */
export function pilesHandlers(state, { choose, dropCard }) {
  const { hand, settings, question } = state;
  if (settings.controls !== "full" || question.guess) return {};
  const piles = pilesNow(state).length;
  const isLifted = hand?.from !== undefined;
  const lift = () => choose({ hand: { by: "keys", to: hand?.to ?? 0, from: hand?.to } });
  /** Only a lifted card can go past the piles, to the floor. */
  const move = (/** @type {number} */ step) => () => {
    const to = clamp((hand?.to ?? 0) + step, -isLifted, piles - Number(!isLifted));
    choose({ hand: { by: "keys", from: hand?.from, to } });
  };
  const Enter = isLifted ? () => dropCard() : lift;
  const moving = { ArrowLeft: move(-1), ArrowRight: move(1), ArrowUp: Enter, ArrowDown: Enter };
  /** @type {(scene: Scene, x: number) => number} */
  const columnAt = (scene, x) => gridOf({ ...scene, round: state.round, t: 0 }).columnAt(x);
  return {
    cursor: hand?.point ? "grabbing" : "",
    cardCursor: isLifted ? "pointer" : "grab",
    boardKeys: { Enter, ...(hand?.by === "keys" && { ...moving, " ": Enter }) },
    holds,
    pick(press) {
      if (isLifted) {
        const to = columnAt(press.scene, press.point[0]);
        return dropCard(to < -1 || to > piles ? hand.from : to);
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
      const to = isAway ? from : clamp(columnAt(scene, point[0]), -1, piles);
      choose({ hand: { by: "drag", from, to, point } });
    },
    drop: () => hand?.point && dropCard(),
  };
}
