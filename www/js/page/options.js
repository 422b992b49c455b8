/** The controls under the board: named starts, and Predict. */
import { find, showBoard } from "./find.js";

/** @param {import("../element/internals.js").Internals} internals */
export function bindOptions({ controller, actions }) {
  for (const start of document.querySelectorAll("button[data-piles]")) {
    start.addEventListener("click", () => {
      actions.startFrom(JSON.parse(`${start.getAttribute("data-piles")}`));
      showBoard();
    });
  }
  const predict = find("predict", HTMLInputElement);
  predict.addEventListener("change", () => {
    actions.changeSetting("predict", predict.checked ? "1" : null);
    showBoard();
  });
  function refresh() {
    predict.checked = controller.state.settings.predict;
  }
  controller.listen(refresh);
  refresh();
}
