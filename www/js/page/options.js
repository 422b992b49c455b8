/** The quiet controls under the board: named starts, the deck's size, and the switches. */
import { dealPiles } from "../game.js";
import { STANDARD_CARDS } from "../given.js";
import { READERS } from "../settings.js";
import { messageOf } from "../words.js";
import { find } from "./find.js";

/** @import { Game } from "../game.js" */
/** @import { Board } from "./board.js" */

/** @param {Board} board */
function bindDeckSize(board) {
  const field = find("cards", HTMLInputElement);
  const alert = find("cards-problem", HTMLElement);
  const report = (/** @type {string} */ problem) => {
    alert.textContent = problem;
    field.setAttribute("aria-invalid", `${Boolean(problem)}`);
  };
  function deal() {
    try {
      const cards = READERS.cards(field.value) ?? STANDARD_CARDS;
      report("");
      board.show(dealPiles(cards));
    } catch (error) {
      report(`Cards: ${messageOf(error)}`);
    }
  }
  field.addEventListener("keydown", (event) => event.key === "Enter" && deal());
  find("shuffle", HTMLElement).addEventListener("click", deal);

  /** @type {Game | undefined} */
  let shown;
  return () => {
    if (shown === board.game) return;
    shown = board.game;
    field.value = `${shown.cards}`;
    report("");
  };
}

/** @param {Board} board */
function bindSpeed(board) {
  const select = find("speed", HTMLSelectElement);
  select.addEventListener("change", () => board.setOption("speed", Number(select.value)));
  return () => {
    const speed = `${board.options.speed}`;
    // A link can ask for a speed between those on offer.
    const offered = [...select.options].some((option) => option.value === speed);
    if (!offered) select.add(new Option(`${speed}×`, speed));
    select.value = speed;
  };
}

/**
 * @param {Board} board
 * @param {"sorted" | "predict"} name
 */
function bindSwitch(board, name) {
  const box = find(name, HTMLInputElement);
  box.addEventListener("change", () => board.setOption(name, box.checked));
  return () => {
    box.checked = board.options[name];
  };
}

/** @param {Board} board */
export function bindOptions(board) {
  for (const start of document.querySelectorAll("button[data-piles]")) {
    start.addEventListener("click", () => board.show(start.getAttribute("data-piles") ?? ""));
  }
  for (const refresh of [
    bindDeckSize(board),
    bindSpeed(board),
    bindSwitch(board, "sorted"),
    bindSwitch(board, "predict"),
  ]) {
    board.listen(refresh);
    refresh();
  }
}
