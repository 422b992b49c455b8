/** Starting and stopping the work on the map or the census that a view needs. */
import { limitOf } from "../rules/limits.js";
import { watchSurvey } from "../rules/surveys.js";

/** @import { Findings } from "../rules/surveys.js" */
/** @import { State } from "./state.js" */

/**
 * A function that gives the findings for each new state, and starts or stops the work that finds
 * them.
 * @param {(findings: Findings) => void} onFindings called with later findings
 */
export function createFindingsTracker(onFindings) {
  let wanted = "";
  /** @type {ReturnType<typeof watchSurvey> | undefined} */
  let watch;
  return (/** @type {State} */ { settings: { view }, game: { cards }, ...state }) => {
    const isNeeded = state.isConnected && !state.stopped && cards <= limitOf(view);
    const name = isNeeded ? view + cards : "";
    if (name === wanted) return state.findings;
    wanted = name;
    watch?.stop();
    watch = isNeeded ? watchSurvey(view, cards, onFindings) : undefined;
    return watch?.findings ?? {};
  };
}
