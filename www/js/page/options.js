/** The quiet controls under the board: named starts, the speed, and the switches. */
import { applySetting } from "../web/link.js";
import { board, find, showBoard } from "./find.js";

/** @import { Controller } from "../controller/controller.js" */

/** @param {Controller} controller */
function bindSpeed(controller) {
  const select = find("speed", HTMLSelectElement);
  select.addEventListener("change", () => applySetting(board(), "speed", select.value));
  return () => {
    const speed = `${controller.state.settings.speed}`;
    // A link can ask for a speed between those on offer.
    const offered = [...select.options].some((option) => option.value === speed);
    if (!offered) select.add(new Option(`${speed}×`, speed));
    if (select.value !== speed) select.value = speed;
  };
}

/**
 * @param {Controller} controller
 * @param {"sorted" | "predict"} name
 */
function bindSwitch(controller, name) {
  const box = find(name, HTMLInputElement);
  box.addEventListener("change", () => {
    applySetting(board(), name, box.checked ? "1" : null);
    showBoard();
  });
  return () => {
    box.checked = controller.state.settings[name];
  };
}

/** @param {Controller} controller */
export function bindOptions(controller) {
  for (const start of document.querySelectorAll("button[data-piles]")) {
    start.addEventListener("click", () => {
      controller.setPiles(start.getAttribute("data-piles"));
      showBoard();
    });
  }
  const controls = [
    bindSpeed(controller),
    bindSwitch(controller, "sorted"),
    bindSwitch(controller, "predict"),
  ];
  for (const refresh of controls) {
    controller.listen(refresh);
    refresh();
  }
}
