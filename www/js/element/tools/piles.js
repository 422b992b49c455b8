/** In the piles: carrying a card to another pile, or to the floor. */
import { pilesNow } from "../../controller/state.js";
import { clamp } from "../../shapes/motion.js";
import { gridOf } from "../../views/piles-grid.js";

/** @import { ToolMaker } from "./index.js" */

/** A card that is let go further than this above or below the board goes back. */
const OVERSHOOT = 30;

/** @type {ToolMaker} */
export function pilesTool(state, { choose, dropCard }) {
  const { hand, settings, question } = state;
  if (settings.controls !== "full" || question.guess) return {};
  const piles = pilesNow(state).length;
  const isLifted = hand?.from !== undefined;
  const lift = () => choose({ hand: { to: hand?.to ?? 0, from: hand?.to } });
  /** Only a lifted card can go past the piles, to the floor. */
  const move = (/** @type {number} */ step) => () => {
    const to = clamp((hand?.to ?? 0) + step, -isLifted, piles - Number(!isLifted));
    choose({ hand: { from: hand?.from, to } });
  };
  const Enter = isLifted ? dropCard : lift;
  const moving = { ArrowLeft: move(-1), ArrowRight: move(1), ArrowUp: Enter, ArrowDown: Enter };
  return {
    cursor: hand?.point ? "grabbing" : "grab",
    boardKeys: { Enter, ...(hand && { ...moving, " ": Enter }) },
    drag(scene, { start, to: point }) {
      const { columnAt } = gridOf({ ...scene, round: state.round, t: 0 });
      const from = hand?.point ? hand.from : columnAt(start[0]);
      if (from === undefined || from < 0 || from >= piles) return;
      const isAway = Math.abs(point[1] - scene.height / 2) > scene.height / 2 + OVERSHOOT;
      choose({ hand: { from, to: isAway ? from : clamp(columnAt(point[0]), -1, piles), point } });
    },
    drop: dropCard,
  };
}
