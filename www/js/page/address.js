/** The address holds the game, so that reloading or sharing it returns to the same place. */
import { readLink, writeLink } from "../link.js";
import { find } from "./find.js";

/** @import { Board } from "./board.js" */

/** Browsers refuse a flood of history changes. This many go at once, and then one per interval. */
const BURST = 60;
const INTERVAL_MS = 200;

/** @param {Board} board */
function writeAddress(board) {
  try {
    history.replaceState(null, "", `${location.pathname}#${writeLink(board.settings)}`);
  } catch {
    // A sandboxed `srcdoc` frame has no address to keep. The Embed panel still gives the settings.
  }
}

/**
 * Opens the game in the address, and from then on keeps the two in step.
 * @param {Board} board
 */
export function followAddress(board) {
  const alert = find("link-problems", HTMLElement);
  const builtIn = readLink({ search: board.element.dataset.link ?? "", hash: "" });
  let opening = false;
  function open() {
    const link = readLink(location);
    const hasStart = link.has("piles") || link.has("cards");
    opening = true;
    alert.textContent = board.open(hasStart ? link : new Map([...builtIn, ...link]));
    // The board reports changed options in a microtask. Those are not the reader's doing either.
    queueMicrotask(() => {
      opening = false;
      if (link.has("cards") && !alert.textContent) writeAddress(board);
    });
  }

  let busyUntil = 0;
  let delayed = 0;
  board.listen(() => {
    if (opening) return;
    alert.textContent = "";
    window.clearTimeout(delayed);
    const now = performance.now();
    if (busyUntil - now > BURST * INTERVAL_MS) {
      delayed = window.setTimeout(() => writeAddress(board), INTERVAL_MS);
      return;
    }
    busyUntil = Math.max(busyUntil, now) + INTERVAL_MS;
    writeAddress(board);
  });
  addEventListener("hashchange", open);
  open();
}
