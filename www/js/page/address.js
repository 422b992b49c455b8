/**
 * The address holds the game, so that reloading or sharing it returns to the same place. Each new
 * game gets an entry in the history, so that the browser's Back undoes a Deal.
 */
import { applySetting, readLinkOver, writeLink } from "../web/link.js";
import { board } from "./find.js";
import { addressSettings, OPTIONS } from "./link-settings.js";

/** @import { Controller } from "../controller/controller.js" */
/** @import { State } from "../controller/state.js" */

/**
 * Safari refuses more than 100 changes of address in 30 seconds. This many go at once, and then one
 * for each interval, which makes 90. Nothing is written during Play.
 */
const BURST = 40;
const INTERVAL_MS = 600;

/**
 * @param {"pushState" | "replaceState"} how
 * @param {string} [link] if it changes
 */
function write(how, link) {
  try {
    history[how](null, "", link && `${location.pathname}#${link}`);
  } catch {
    // A sandboxed `srcdoc` frame has no address to keep. The Embed panel still gives the settings.
  }
}

/** Makes the browser's Back return to this place on the page, with the same game. */
export const rememberPlace = () => write("pushState");

/**
 * Sets the game up as the address says, and tells whether that was a deal.
 * @param {Controller} controller
 */
function open(controller) {
  const link = readLinkOver(location, board().dataset.link);
  const text = (/** @type {string} */ name) => link.get(name) ?? null;
  for (const name of [...OPTIONS, "autoplay"]) applySetting(board(), name, text(name));
  controller.set({
    piles: text("piles"),
    cards: text("cards"),
    goal: text("goal"),
    round: text("round"),
  });
  return !link.has("piles") && !link.has("goal") && !controller.state.problems.cards;
}

/**
 * Whether a state gets its own entry in the history. Several cards moved by hand share one.
 * @param {State} before
 * @param {State} state
 */
function isNewGame(before, state) {
  const isStillMovingCards = state.origin === "hand" && before.origin === "hand" && !before.round;
  return `${state.game.start}` !== `${before.game.start}` && !isStillMovingCards;
}

/** @param {State} state */
const linkOf = (state) => writeLink(addressSettings(state));

/**
 * Opens the game in the address, and from then on writes the game to the address.
 * @param {Controller} controller
 */
export function followAddress(controller) {
  /** The state that the address has. */
  let written = controller.state;
  /** The state that it should have. */
  let wanted = controller.state;
  let busyUntil = 0;
  let timer = 0;
  let isOpening = false;

  function writeWanted() {
    window.clearTimeout(timer);
    if (linkOf(wanted) === linkOf(written)) return;
    const wait = busyUntil - performance.now() - BURST * INTERVAL_MS;
    if (wait > 0) {
      timer = window.setTimeout(writeWanted, wait + 1);
      return;
    }
    busyUntil = Math.max(busyUntil, performance.now()) + INTERVAL_MS;
    write(isNewGame(written, wanted) ? "pushState" : "replaceState", linkOf(wanted));
    written = wanted;
  }

  function reopen() {
    window.clearTimeout(timer);
    isOpening = true;
    if (open(controller)) write("replaceState", linkOf(controller.state));
    written = controller.state;
    wanted = controller.state;
    isOpening = false;
  }

  controller.listen(() => {
    const { state } = controller;
    if (isOpening) return;
    // The old game's entry gets the round that Play had reached.
    if (isNewGame(wanted, state)) writeWanted();
    wanted = state;
    if (!state.playing) writeWanted();
  });
  addEventListener("hashchange", reopen);
  reopen();
}
