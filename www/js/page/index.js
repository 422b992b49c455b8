/** The entry of the page's script: the panels around the element. */
import { loadRules } from "../wasm.js";
import { followAddress } from "./address.js";
import { Board } from "./board.js";
import { bindCheckPanel } from "./check-panel.js";
import { bindEmbedPanel } from "./embed-panel.js";
import { bindFigurePanel } from "./figure-panel.js";
import { bindOptions } from "./options.js";
import { bindTranscript } from "./transcript.js";
import { bindWhyPanel } from "./why-panel.js";

/**
 * The game is what this page is for, so the arrows work before anything has the focus.
 * @param {Board} board
 */
function bindArrows(board) {
  const { element } = board;
  addEventListener("keydown", (event) => {
    if (event.target !== document.body || event.altKey || event.ctrlKey || event.metaKey) return;
    // `step()` would play the round that the reader means to predict.
    if (event.key === "ArrowRight" && !board.options.predict) element.step();
    if (event.key === "ArrowLeft") element.back();
  });
}

async function start() {
  const element = document.querySelector("bulgarian-solitaire");
  if (!element) return;
  try {
    await Promise.all([loadRules(), element.ready]);
  } catch {
    // The element says what is missing, and the panels would be of no use.
    return;
  }
  const board = new Board(element);
  followAddress(board);
  bindOptions(board);
  bindTranscript(board);
  bindWhyPanel();
  bindCheckPanel(board);
  bindEmbedPanel(board);
  bindFigurePanel(board);
  bindArrows(board);
  document.body.classList.add("ready");
}

start();
