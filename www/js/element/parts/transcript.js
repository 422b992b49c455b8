/** The lines that a program would have printed by this round. */
import { lastListedRoundOf } from "../../controller/state.js";
import { html, setAttributes, setText } from "../../web/dom.js";

/** @import { State } from "../../controller/state.js" */
/** @import { Part } from "./part.js" */

/** A longer game shows only this many of its latest rounds, so that Play stays smooth. */
const MOST_ROUNDS = 100;

/** On paper, no more than this fits beside the board. */
const BESIDE_BOARD = { lines: 6, characters: 28 };

/**
 * The whole transcript, if it is too large to be printed beside the board. Otherwise it is empty.
 * @param {State} state
 */
export function longTranscriptOf(state) {
  const { game, round, settings } = state;
  if (!settings.transcript) return "";
  const lines = game.transcript(round, settings.transcript, { end: lastListedRoundOf(state) });
  const isWide = lines.some((line) => line.length > BESIDE_BOARD.characters);
  return isWide || lines.length > BESIDE_BOARD.lines ? lines.join("\n") : "";
}

/** @returns {Part} */
export function createTranscript() {
  const lines = html("pre");
  const node = html("div", { class: "transcript", role: "group", tabindex: 0 }, lines);
  /** @type {unknown[]} What the lines were made from. */
  let sources = [];
  return {
    node,
    show(state, say, board) {
      const { game } = state;
      const round = state.isTryPlaying ? Math.min(board.round, state.round - 1) : state.round;
      const format = state.settings.transcript;
      const end = lastListedRoundOf(state);
      node.hidden = !format;
      setAttributes(node, { "aria-label": say("transcript") });
      const current = [game, round, format, end];
      if (!format || current.every((source, at) => source === sources[at])) return;
      sources = current;
      const omission = Math.min(round, end) > MOST_ROUNDS ? ["..."] : [];
      const latest = game.transcript(round, format, { end, mostRounds: MOST_ROUNDS });
      setText(lines, [...omission, ...latest].join("\n"));
      // The box is laid out from its last line, so this scrolls to that.
      node.scrollTop = 0;
    },
  };
}
