/**
 * The address holds the game, so that reloading or sharing it returns to the same place. Each new
 * game gets an entry in the history, so that the browser's Back undoes a Deal.
 */
import { isFromPuzzle } from "../controller/puzzle.js";
import { applySetting, readLinkOver, writeLink } from "../web/link.js";
import { board } from "./find.js";
import { gameSettings, OPTIONS, sentSettings } from "./link-settings.js";

/** @import { Controller } from "../controller/controller.js" */
/** @import { Puzzle, State } from "../controller/state.js" */

/**
 * What an entry of the history holds beside its address. It survives a reload, and is never sent.
 * @typedef {object} Kept
 * @property {Puzzle} puzzle with its tries
 * @property {Record<string, string>} [board] in the puzzle, the settings that would give its answer away
 */

/** @typedef {{ link: string, kept: Kept }} Entry */

/**
 * Safari refuses more than 100 changes of address in 30 seconds. This many go at once, and then one
 * for each interval, which makes 90. Play leaves half of the first kind for what the reader does next.
 * It must write as it goes: a browser drops a change that is made as the page unloads.
 */
const BURST = 40;
const INTERVAL_MS = 600;

/**
 * @param {"pushState" | "replaceState"} how
 * @param {Partial<Entry>} [entry] the parts that change
 */
function write(how, { link, kept = history.state } = {}) {
  try {
    history[how](kept, "", link && `${location.pathname}#${link}`);
  } catch {
    // A sandboxed `srcdoc` frame has no address to keep. The Embed panel still gives the settings.
  }
}

/** Makes the browser's Back return to this place on the page, with the same game. */
export const rememberPlace = () => write("pushState");

/**
 * @param {State} state
 * @returns {Entry}
 */
const entryOf = (state) => ({
  link: writeLink(sentSettings(state)),
  kept: { puzzle: state.puzzle, board: isFromPuzzle(state) ? gameSettings(state) : undefined },
});

/**
 * Sets the game up as the history's entry says, and tells whether its address must change: after a
 * deal, and after a link to a try.
 * @param {Controller} controller
 */
function open(controller) {
  /** @type {Partial<Kept>} */
  const kept = history.state ?? {};
  const link = readLinkOver(location, board().dataset.link);
  const text = (/** @type {string} */ name) => kept.board?.[name] ?? link.get(name) ?? null;
  for (const name of [...OPTIONS, "autoplay"]) applySetting(board(), name, text(name));
  // An earlier entry does not have the tries that were made since.
  const { puzzle } = controller.state;
  const isOutdated =
    kept.puzzle?.cards === puzzle.cards && kept.puzzle.tries.length < puzzle.tries.length;
  controller.set(
    { piles: text("piles"), cards: text("cards"), goal: text("goal"), round: text("round") },
    kept.puzzle && (isOutdated ? { ...kept.puzzle, tries: puzzle.tries } : kept.puzzle),
  );
  const { state } = controller;
  return link.has("piles") ? isFromPuzzle(state) : !link.has("goal") && !state.problems.cards;
}

/**
 * Whether a state gets its own entry in the history. Several cards moved by hand share one, and so
 * do the tries at a goal.
 * @param {State} before
 * @param {State} state
 */
function isNewGame(before, state) {
  const [from, to] = [before, state].map((each) => sentSettings(each));
  const isStillMovingCards = state.origin === "hand" && before.origin === "hand" && !before.round;
  const isOther = ["piles", "cards", "goal"].some((name) => from[name] !== to[name]);
  return isOther && !isStillMovingCards;
}

/**
 * Opens the game in the address, and from then on writes the game to the address.
 * @param {Controller} controller
 */
export function followAddress(controller) {
  /** The state that the address has. */
  let written = controller.state;
  /** The state that it should have. */
  let wanted = controller.state;
  let address = location.href;
  let busyUntil = 0;
  let timer = 0;
  let isOpening = false;

  /** @param {number} burst how many changes may go at once */
  function writeWanted(burst = BURST) {
    window.clearTimeout(timer);
    const wait = busyUntil - performance.now() - burst * INTERVAL_MS;
    if (wait > 0) {
      timer = window.setTimeout(writeWanted, wait + 1, burst);
      return;
    }
    const entry = entryOf(wanted);
    if (JSON.stringify(entry) === JSON.stringify(entryOf(written))) return;
    busyUntil = Math.max(busyUntil, performance.now()) + INTERVAL_MS;
    write(isNewGame(written, wanted) ? "pushState" : "replaceState", entry);
    written = wanted;
    address = location.href;
  }

  function reopen() {
    window.clearTimeout(timer);
    isOpening = true;
    const changesLink = open(controller);
    const { link, kept } = entryOf(controller.state);
    write("replaceState", changesLink ? { link, kept } : { kept });
    written = controller.state;
    wanted = controller.state;
    address = location.href;
    isOpening = false;
  }

  controller.listen(() => {
    const { state } = controller;
    if (isOpening) return;
    // The old game's entry gets the round that Play had reached.
    if (state.game !== wanted.game) writeWanted();
    wanted = state;
    writeWanted(state.playing ? BURST / 2 : BURST);
  });
  // There is no `hashchange` if the two addresses differ in their queries too. With the same address,
  // the reader has only returned from a panel.
  addEventListener("popstate", () => location.href === address || reopen());
  reopen();
}
