/** The Share buttons. */
import { isFromPuzzle, isSolved, triesToSolve } from "../controller/puzzle.js";
import { html } from "../web/dom.js";
import { linkTo } from "../web/link.js";
import { createCopier } from "../web/share.js";
import { sentSettings } from "./link-settings.js";

/** @import { State } from "../controller/state.js" */

/**
 * The message that goes with a puzzle.
 * @param {State} state
 */
function invitationOf({ game, puzzle, isTryPlaying }) {
  const rounds = puzzle.goal === 1 ? "1 round" : `${puzzle.goal} rounds`;
  const length = puzzle.goal === game.longest ? "as long as possible" : `exactly ${rounds}`;
  const task = `Move one card so that the game lasts ${length}.`;
  if (isTryPlaying || !isSolved(puzzle)) return `${task} Can you?`;
  const count = triesToSolve(puzzle);
  if (!count) return `${task} I did it. Can you?`;
  return `${task} I did it ${count === 1 ? "at the first try" : `in ${count} tries`}. Can you?`;
}

/**
 * A game is shared from its start, so that whoever gets the link can play all of it.
 * @param {State} state
 * @returns {{ url: string, text?: string }}
 */
function sharedOf(state) {
  const url = linkTo(location, sentSettings(state, false));
  return isFromPuzzle(state) ? { url, text: invitationOf(state) } : { url };
}

/**
 * Makes a button share through the system, or copy where that fails.
 * @param {HTMLElement} button
 * @param {import("../controller/controller.js").Controller} controller
 */
export function bindShare(button, controller) {
  function asText() {
    const { text, url } = sharedOf(controller.state);
    return text ? `${text} ${url}` : url;
  }
  /** The box stands beside its button, so that it can be seen in full screen too. */
  function reveal() {
    const attributes = { "aria-label": "The link to share", slot: button.slot, rows: 2 };
    const box = html("textarea", { ...attributes, class: "share-link", readonly: "" }, asText());
    box.onblur = () => box.remove();
    button.after(box);
    return box;
  }
  const copy = createCopier(button, asText, reveal, "Link copied");
  button.addEventListener("click", async () => {
    const shared = { title: document.title, ...sharedOf(controller.state) };
    if (!navigator.canShare?.(shared)) return copy();
    try {
      await navigator.share(shared);
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!isCancelled) copy();
    }
  });
}
