/** In the lengths: sliding to a bar, and dealing a game of its length. */
import { mayRestart } from "../../controller/state.js";
import { axesOf } from "../../views/lengths.js";

/** @import { Scene } from "../../views/common/scene.js" */
/** @import { HandlersOfView } from "./index.js" */

/** @type {HandlersOfView} */
export function lengthsHandlers(state, { choose, dealLength }) {
  const { census } = state.survey;
  // With Predict on, the length of the game must stay unknown.
  if (!census || !mayRestart(state) || state.settings.predict) return {};

  /** @type {(scene: Scene, point: number[]) => void} */
  const hover = (scene, point) => {
    const pointed = axesOf(scene, census).barAt(point);
    if (pointed !== state.pointed) choose({ pointed });
  };
  /** @type {(scene: Scene, point: number[]) => void} */
  const deal = (scene, point) => {
    const rounds = axesOf(scene, census).barAt(point);
    if (rounds !== undefined) dealLength(rounds);
  };
  return {
    cursor: state.pointed === undefined ? "" : "pointer",
    hover,
    drag: (scene, { to }) => hover(scene, to),
    pick: ({ scene, point }) => deal(scene, point),
    drop: deal,
  };
}
