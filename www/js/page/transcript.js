/** The game so far, as the command line prints it. */
import { transcript } from "#glue";
import { button, html } from "../dom.js";
import { countOf } from "../words.js";
import { find, whileOpen } from "./find.js";
import { bindCopy } from "./share.js";

/** @import { Board } from "./board.js" */

/** The list shows the latest rounds, up to about this many cards' worth. Copy takes them all. */
const LISTED_CARDS = 100_000;
const MOST_LINES = 500;

/** @param {Board} board */
export function bindTranscript(board) {
  const list = find("lines", HTMLOListElement);
  const format = find("format", HTMLSelectElement);
  const note = find("lines-note", HTMLElement);
  const fallback = find("transcript-text", HTMLTextAreaElement);
  const lastRound = () => Math.min(board.round, board.game.rounds);
  const linesFrom = (/** @type {number} */ first) =>
    transcript(board.game.key, format.value === "plain", first, lastRound()).split("\n");

  /**
   * @param {string} line
   * @param {number} round
   */
  function item(line, round) {
    if (round > lastRound()) return html("li", { class: "closing" }, line);
    const go = () => {
      board.element.round = round;
      /** @type {HTMLElement | null} */ (list.querySelector("[aria-current]"))?.focus();
    };
    const label = line || "(the start is not printed)";
    const state = round === lastRound() ? { "aria-current": "step" } : { tabindex: -1 };
    return html("li", line ? {} : { class: "unprinted" }, button(label, go, state));
  }

  whileOpen("transcript", board, () => {
    const room = Math.min(MOST_LINES, Math.ceil(LISTED_CARDS / board.game.cards));
    const first = Math.max(0, lastRound() - room);
    list.replaceChildren(...linesFrom(first).map((line, index) => item(line, first + index)));
    list.scrollTop = list.scrollHeight;
    note.textContent = first ? `Copy includes ${countOf(first, "earlier line")}.` : "";
    fallback.hidden = true;
  });

  // The list is one stop for Tab, and the arrows move within it.
  list.addEventListener("keydown", (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const lines = [...list.querySelectorAll("button")];
    lines[lines.findIndex((line) => line.matches(":focus")) + step]?.focus();
  });

  const wholeText = () => `${linesFrom(0).filter(Boolean).join("\n")}\n`;
  bindCopy(find("copy-transcript", HTMLElement), wholeText, () => {
    return Object.assign(fallback, { hidden: false, value: wholeText() });
  });
}
