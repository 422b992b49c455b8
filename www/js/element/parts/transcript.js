/** The lines that a program would have printed by this round. */
import { html, setAttributes, setText } from "../../web/dom.js";

/** @import { Part } from "./part.js" */

/** A longer game shows only this many of its latest rounds, so that Play stays smooth. */
const MOST_ROUNDS = 100;

/** @returns {Part} */
export function createTranscript() {
  const lines = html("pre");
  const node = html("div", { class: "transcript", role: "group", tabindex: 0 }, lines);
  /** @type {unknown[]} What the lines were made from. */
  let sources = [];
  return {
    node,
    show({ game, round, settings: { transcript: format } }, say) {
      node.hidden = !format;
      setAttributes(node, { "aria-label": say("transcript") });
      if (!format || [game, round, format].every((source, at) => source === sources[at])) return;
      sources = [game, round, format];
      const omission = Math.min(round, game.rounds) > MOST_ROUNDS ? ["..."] : [];
      setText(lines, [...omission, ...game.transcript(round, format, MOST_ROUNDS)].join("\n"));
      // The box is laid out from its last line, so this scrolls to that.
      node.scrollTop = 0;
    },
  };
}
