/** What is wrong with the settings, for whoever wrote them. */
import { allowsPuzzle } from "../../controller/puzzle.js";
import { Problem } from "../../language/problem.js";
import { html, setText } from "../../web/dom.js";

/** @import { State } from "../../controller/state.js" */
/** @import { Part } from "./part.js" */

/**
 * The problems of single settings, and that of a goal which the other settings do not allow.
 * @param {State} state
 */
export function problemsOf(state) {
  const { problems, settings, origin } = state;
  const isFromSettings = origin === "setting" || origin === "goal";
  const isPuzzleOff = isFromSettings && settings.goal !== null && !allowsPuzzle(state);
  return isPuzzleOff ? { ...problems, goal: new Problem("puzzleOff") } : problems;
}

/** @returns {Part} */
export function createProblems() {
  const node = html("p", { role: "alert" });
  return {
    node,
    show(state, say) {
      const lines = Object.entries(problemsOf(state)).flatMap(([name, problem]) =>
        problem ? say("badSetting", { name, problem: say(problem.key, problem.values) }) : [],
      );
      setText(node, lines.join("\n"));
    },
  };
}
