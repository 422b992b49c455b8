/** One verdict: its words, its picture, and how each line of the output was read. */
import { MAX_DRAWN_CARDS } from "../../rules/limits.js";
import { html } from "../../web/dom.js";
import { find, showBoard } from "../find.js";
import { faultPicture } from "./fault-picture.js";

/** @import { Actions } from "../../controller/actions.js" */
/** @import { Result } from "./result.js" */

/** @type {Record<string, string>} */
const HEADLINES = { correct: "Right", wrong: "Not right yet", unreadable: "Cannot tell" };

/** @param {string[]} cells for each line: its number, how it was read, and its text */
const listing = (cells) =>
  Array.from({ length: cells.length / 3 }, (_, line) => {
    const own = cells.slice(3 * line, 3 * line + 3);
    return html("li", { "data-mark": own[1] }, ...own.map((cell) => html("span", {}, `${cell} `)));
  });

/**
 * Rust lines up the positions that it compares, which takes a font of fixed width.
 * @param {string} line
 */
const paragraph = (line) => html("p", /^\w+: +\[/.test(line) ? { class: "piles" } : {}, line);

export function clearVerdict() {
  for (const id of ["verdict", "fault-picture"]) find(id, HTMLElement).replaceChildren();
  for (const id of ["watch", "checked"]) find(id, HTMLElement).hidden = true;
  delete find("verdict", HTMLElement).dataset.verdict;
}

/**
 * @param {Result} result
 * @param {Actions} actions
 */
export function showVerdict(result, actions) {
  const { name, message, replayFrom } = result;
  const verdict = find("verdict", HTMLElement);
  const headline = html("h3", {}, (name && `${name}: `) + HEADLINES[result.verdict]);
  verdict.replaceChildren(headline, ...message.split("\n").map(paragraph));
  verdict.dataset.verdict = result.verdict;
  find("fault-picture", HTMLElement).replaceChildren(...faultPicture(result.wrongRound));

  const cards = replayFrom.reduce((sum, pile) => sum + pile, 0);
  const watch = find("watch", HTMLElement);
  watch.hidden = !cards || cards > MAX_DRAWN_CARDS;
  watch.onclick = () => {
    actions.startFrom(replayFrom);
    showBoard();
  };

  const list = find("checked-lines", HTMLElement);
  list.replaceChildren(...listing(result.listing));
  find("checked", HTMLElement).hidden = !list.hasChildNodes();
  const fault = list.querySelector("[data-mark=fault]");
  list.scrollTop = fault instanceof HTMLElement ? fault.offsetTop - list.clientHeight / 2 : 0;
}
