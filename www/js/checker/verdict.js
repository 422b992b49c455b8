/** One verdict: its words, its picture, and how each line of the output was read. */
import { MAX_DRAWN_CARDS } from "../wasm/limits.js";
import { html } from "../web/dom.js";
import { faultPicture } from "./fault-picture.js";

/** @import { Result } from "./result.js" */

/** @typedef {(piles: number[]) => void} Replay Shows a game on a board. */

/** @typedef {(start: string) => void} Settle Checks the output again, with a start. */

/** @type {Record<string, string>} */
const HEADLINES = { correct: "Right", wrong: "Not right yet", unreadable: "Cannot tell" };

/** @param {Result["listing"][number]} line */
function listedLine({ number, role, text }) {
  const cells = [number, role, text].map((cell) => html("span", {}, `${cell} `));
  return html("li", { "data-role": role }, ...cells);
}

/** @param {Result} result */
const headingOf = ({ listing, hasMoreLines }) =>
  `How it was read${hasMoreLines ? ` (only lines ${listing[0].number} to ${listing.at(-1)?.number})` : ""}`;

/**
 * @param {Result} result
 * @param {Replay} [replay]
 */
function replayButton({ replayFrom = new Uint32Array() }, replay) {
  const cards = replayFrom.reduce((sum, pile) => sum + pile, 0);
  if (!replay || !cards || cards > MAX_DRAWN_CARDS) return [];
  const onclick = () => replay([...replayFrom]);
  return [html("button", { type: "button", class: "link", onclick }, "Watch it on the board")];
}

/**
 * The two answers to the question of what the first position is.
 * @param {Result} result
 * @param {Settle} [settle]
 */
function settleButtons({ openBeginning }, settle) {
  if (!settle || !openBeginning) return [];
  const { line, ifDeal, ifRoundOne } = openBeginning;
  const buttons = [
    [ifDeal, `Line ${line} is my deal`],
    [ifRoundOne, `Line ${line} is round 1`],
  ].map(([start, text]) => html("button", { type: "button", onclick: () => settle(start) }, text));
  return [html("div", { class: "row answers" }, ...buttons)];
}

/** The nodes that show a verdict. */
export function createVerdict() {
  const words = html("div", { id: "verdict", "aria-live": "polite" });
  const evidence = html("div");
  return {
    nodes: [words, evidence],

    /** Shows no verdict, but perhaps a line about the work in progress. */
    clear(text = "") {
      words.textContent = text;
      delete words.dataset.verdict;
      evidence.replaceChildren();
    },

    /**
     * @param {Result} result
     * @param {{ replay?: Replay, settle?: Settle }} actions
     */
    show(result, { replay, settle }) {
      const { name, verdict, summary, comparison, details, wrongRound, listing } = result;
      words.dataset.verdict = verdict;
      words.replaceChildren(
        html("p", { class: "headline" }, (name && `${name}: `) + HEADLINES[verdict]),
        html("p", {}, summary),
        ...comparison.map((line) => html("p", { class: "piles" }, line)),
        ...details.map((line) => html("p", {}, line)),
      );
      const attributes = { class: "listing lines", tabindex: 0, "aria-label": "How it was read" };
      const list = html("ol", attributes, ...listing.map(listedLine));
      evidence.replaceChildren(
        ...settleButtons(result, settle),
        html("div", { id: "fault-picture" }, ...(wrongRound ? faultPicture(wrongRound) : [])),
        ...replayButton(result, replay),
        ...(listing.length ? [html("p", { class: "headline" }, headingOf(result)), list] : []),
      );
      const fault = list.querySelector("[data-role=fault], [data-role=crash]");
      if (fault instanceof HTMLElement) list.scrollTop = fault.offsetTop - list.clientHeight / 2;
    },
  };
}
