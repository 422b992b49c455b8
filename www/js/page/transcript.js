/** The rounds that have been reached, as a list that goes to any of them. */
import { lastListedRoundOf } from "../controller/state.js";
import { watchPrinting } from "../host/print.js";
import { html, setText } from "../web/dom.js";
import { bindCopy } from "../web/share.js";
import { find, whileOpen } from "./find.js";

/** @import { Internals } from "../element/internals.js" */
/** @import { Game } from "../wasm/game.js" */

/** The list shows at most about this many cards, over all its rounds. Copy takes every round. */
const LISTED_CARDS = 100_000;
const MOST_LINES = 500;

/** @param {Internals} internals */
export function bindTranscript({ controller, actions }) {
  const list = find("lines", HTMLOListElement);
  const format = find("format", HTMLSelectElement);
  const note = find("lines-note", HTMLElement);
  const fallback = find("transcript-text", HTMLTextAreaElement);
  /** @type {HTMLButtonElement[]} Lines are only ever added, so that the list does not move. */
  let lines = [];
  /** @type {{ game?: Game, format?: string, end?: number, first: number }} */
  let listed = { first: 0 };
  /** @type {HTMLButtonElement | undefined} */
  let marked;
  let isPointedAt = false;
  let isInView = false;

  /**
   * @param {Game} game
   * @param {number} round
   */
  function add(game, round) {
    // Ignore the click at the end of a drag that selects text.
    const onclick = (/** @type {MouseEvent} */ { detail }) =>
      (detail === 0 ||
        getSelection()?.isCollapsed ||
        !list.contains(getSelection()?.anchorNode ?? null)) &&
      actions.goTo(round);
    const line = html(
      "button",
      { type: "button", tabindex: -1, onclick },
      game.line(round, format.value),
    );
    lines.push(line);
    list.append(html("li", {}, line));
    if (round === game.rounds && round === listed.end)
      list.append(html("li", { class: "closing" }, game.closingLine(format.value)));
  }

  /** Scrolls as little as will show the marked line, and what follows it. */
  function follow() {
    if (!marked || isPointedAt || !isInView) return;
    const { offsetTop, offsetHeight } = marked;
    const least = offsetTop + 2.2 * offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(offsetTop, Math.max(least, list.scrollTop));
  }

  whileOpen("transcript", controller, () => {
    const { game } = controller.state;
    const end = controller.state.isTryPlaying ? 0 : lastListedRoundOf(controller.state);
    const [round, reached] = [controller.state.round, controller.state.reached].map((each) =>
      Math.min(each, end),
    );
    const room = Math.min(MOST_LINES, Math.ceil(LISTED_CARDS / game.cards));
    const holdsRound = round >= listed.first && round < listed.first + room;
    const isStale = listed.first + lines.length > reached + 1 || end !== listed.end;
    if (game !== listed.game || format.value !== listed.format || !holdsRound || isStale) {
      listed = { game, format: format.value, end, first: round < room ? 0 : round - (room >> 1) };
      lines = [];
      list.replaceChildren();
    }
    const count = Math.min(room, reached + 1 - listed.first);
    while (lines.length < count) add(game, listed.first + lines.length);
    const notes = [
      reached > 0 && format.value === "plain" && "Copy leaves out the start, as this format does.",
      count <= reached && "Copy includes the lines not listed.",
    ];
    setText(note, notes.filter(Boolean).join(" "));

    const current = lines[round - listed.first];
    if (current === marked) return;
    marked?.removeAttribute("aria-current");
    marked?.setAttribute("tabindex", "-1");
    current.setAttribute("aria-current", "step");
    current.removeAttribute("tabindex");
    marked = current;
    fallback.hidden = true;
    follow();
  });

  // Measuring the list in every round would slow Play, so it is done only while the list is seen.
  new IntersectionObserver((entries) => {
    isInView = entries[entries.length - 1].isIntersecting;
    follow();
  }).observe(list);
  for (const type of ["pointerenter", "pointerleave"]) {
    list.addEventListener(type, () => {
      isPointedAt = type === "pointerenter";
    });
  }
  // The list is one stop for Tab, and the arrows move within it.
  list.addEventListener("keydown", (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    lines[lines.findIndex((line) => line.matches(":focus")) + step]?.focus();
  });

  function wholeText() {
    const { game, reached } = controller.state;
    const end = lastListedRoundOf(controller.state);
    return `${game.transcript(reached, format.value, { end }).join("\n") || game.line(0, format.value)}\n`;
  }
  const printed = find("lines-on-paper", HTMLElement);
  watchPrinting((isPrinting) =>
    setText(printed, isPrinting && printed.closest("[open]") ? wholeText() : ""),
  );
  bindCopy(find("copy-transcript", HTMLElement), wholeText, () => {
    return Object.assign(fallback, { hidden: false, value: wholeText() });
  });
}
