/** Starting and stopping the work on the map or the census that a view needs. */
import { limitOf } from "../wasm/decks.js";
import { watchSurvey } from "../wasm/surveys.js";

/** @import { Survey } from "../wasm/surveys.js" */
/** @import { State } from "./state.js" */

/**
 * A function that gives the survey for each new state, and starts or stops the work on it.
 * @param {(survey: Survey) => void} onSurvey called whenever the work has got further
 */
export function createSurveyTracker(onSurvey) {
  let wanted = "";
  /** @type {ReturnType<typeof watchSurvey> | undefined} */
  let watch;
  return (/** @type {State} */ { settings: { view }, game: { cards }, ...state }) => {
    const isNeeded = state.isConnected && !state.stopped && cards <= limitOf(view);
    const name = isNeeded ? view + cards : "";
    if (name === wanted) return state.survey;
    wanted = name;
    watch?.stop();
    watch = isNeeded ? watchSurvey(view, cards, onSurvey) : undefined;
    return watch?.survey ?? {};
  };
}
