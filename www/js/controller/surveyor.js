/** Keeping a game supplied with the map or the census that its view needs. */
import { limitOf } from "../rules/limits.js";
import { watchSurvey } from "../rules/surveys.js";

/** @import { Findings } from "../rules/surveys.js" */
/** @import { State } from "./state.js" */

/**
 * A function that gives the findings for each new state, and starts or drops the work behind them.
 * @param {(findings: Findings) => void} hear later findings
 */
export function createSurveyor(hear) {
  let wanted = "";
  /** @type {ReturnType<typeof watchSurvey> | undefined} */
  let watch;
  return (/** @type {State} */ { settings: { view }, game: { cards }, ...state }) => {
    const works = state.present && !state.stopped && cards <= limitOf(view);
    const name = works ? view + cards : "";
    if (name === wanted) return state.findings;
    wanted = name;
    watch?.stop();
    watch = works ? watchSurvey(view, cards, hear) : undefined;
    return watch?.findings ?? {};
  };
}
