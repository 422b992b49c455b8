/** The quiet controls under the board: named starts, and Predict. */
import { applySetting } from "../web/link.js";
import { board, find, showBoard } from "./find.js";

/** @param {import("../controller/controller.js").Controller} controller */
export function bindOptions(controller) {
  for (const start of document.querySelectorAll("button[data-piles]")) {
    start.addEventListener("click", () => {
      controller.setPiles(start.getAttribute("data-piles"));
      showBoard();
    });
  }
  const predict = find("predict", HTMLInputElement);
  predict.addEventListener("change", () => {
    applySetting(board(), "predict", predict.checked ? "1" : null);
    showBoard();
  });
  function refresh() {
    predict.checked = controller.state.settings.predict;
  }
  controller.listen(refresh);
  refresh();
}
