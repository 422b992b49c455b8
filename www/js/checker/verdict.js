/** One verdict: its words, its picture, and how each line of the output was read. */
import { MAX_DRAWN_CARDS } from "../wasm/limits.js";
import { html } from "../web/dom.js";
import { faultPicture } from "./fault-picture.js";

/** @import { Answer, Result } from "./result.js" */

/** @typedef {(piles: number[]) => void} Replay Shows a game on a board. */

/** @typedef {(answer?: Answer) => void} Settle Checks the output again, with an answer or none. */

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
 * The two answers to the question of what the first list is, or a way to take one back.
 * @param {Result} result
 * @param {Settle} settle
 * @param {Answer} [answer] the one that was given
 */
function answerButtons({ openBeginning }, settle, answer) {
  /** @type {(answer: Answer) => string} */
  const inWords = ({ piles, isRoundOne }) => `${piles} is ${isRoundOne ? "round 1" : "my deal"}`;
  /** @type {(label: string, given?: Answer) => HTMLElement} */
  const button = (label, given) =>
    html("button", { type: "button", onclick: () => settle(given) }, label);
  if (answer)
    return [html("span", {}, `You said: "${inWords(answer)}".`), button("Take that back")];
  if (!openBeginning) return [];
  const answers = [false, true].map((isRoundOne) => ({ ...openBeginning, isRoundOne }));
  return answers.map((each) => button(inWords(each), each));
}

/** The nodes that show a verdict. */
export function createVerdict() {
  const words = html("div", { id: "verdict", "aria-live": "polite" });
  const answers = html("div", { class: "row answers" });
  const evidence = html("div");
  return {
    nodes: [words, answers, evidence],

    /** Shows no verdict, but perhaps a line about the work in progress. */
    clear(text = "") {
      words.textContent = text;
      delete words.dataset.verdict;
      answers.replaceChildren();
      evidence.replaceChildren();
    },

    /**
     * @param {Result} result
     * @param {{ replay?: Replay, settle?: Settle, answer?: Answer }} actions
     */
    show(result, { replay, settle, answer }) {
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
      answers.replaceChildren(...(settle ? answerButtons(result, settle, answer) : []));
      evidence.replaceChildren(
        html("div", { id: "fault-picture" }, ...(wrongRound ? faultPicture(wrongRound) : [])),
        ...replayButton(result, replay),
        ...(listing.length ? [html("p", { class: "headline" }, headingOf(result)), list] : []),
      );
      const fault = list.querySelector("[data-role=fault], [data-role=crash]");
      if (fault instanceof HTMLElement) list.scrollTop = fault.offsetTop - list.clientHeight / 2;
    },
  };
}
