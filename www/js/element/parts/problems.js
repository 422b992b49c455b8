/** What is wrong with the settings, for whoever wrote them. */
import { html, setText } from "../../web/dom.js";

/** @import { Part } from "./part.js" */

/** @returns {Part} */
export function createProblems() {
  const node = html("p", { role: "alert" });
  return {
    node,
    show({ problems }, say) {
      const lines = Object.entries(problems).flatMap(([name, problem]) =>
        problem ? say("badSetting", { name, problem: say(problem.key, problem.values) }) : [],
      );
      setText(node, lines.join("\n"));
    },
  };
}
