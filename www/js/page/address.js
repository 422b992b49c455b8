/**
 * The address holds the game, so that reloading or sharing it returns to the same place. Each new
 * game gets an entry in the history, so that the browser's Back undoes a Deal.
 */
import { applySetting, readLink, writeLink } from "../web/link.js";
import { board } from "./find.js";
import { OPTIONS, settingsOf } from "./link-settings.js";

/** @import { Controller } from "../controller/controller.js" */

/** Browsers refuse a flood of history changes. This many go at once, and then one per interval. */
const BURST = 60;
const INTERVAL_MS = 200;

/**
 * @param {"pushState" | "replaceState"} how
 * @param {string} link
 */
function write(how, link) {
  try {
    history[how](null, "", `${location.pathname}#${link}`);
  } catch {
    // A sandboxed `srcdoc` frame has no address to keep. The Embed panel still gives the settings.
  }
}

/**
 * Sets the game up as the address says, and tells whether that was a deal.
 * @param {Controller} controller
 */
function open(controller) {
  const given = readLink(location);
  const builtIn = readLink({ search: board().dataset.link ?? "", hash: "" });
  const link = given.has("piles") || given.has("cards") ? given : new Map([...builtIn, ...given]);
  const text = (/** @type {string} */ name) => link.get(name) ?? null;
  for (const name of [...Object.keys(OPTIONS), "autoplay"]) applySetting(board(), name, text(name));
  controller.set({ piles: text("piles"), cards: text("cards"), round: text("round") });
  return !link.has("piles") && !controller.state.problems.cards;
}

/**
 * Opens the game in the address, and from then on keeps the two in step.
 * @param {Controller} controller
 */
export function followAddress(controller) {
  const linkNow = () => writeLink(settingsOf(controller.state));
  /** The state that the address stands for, or is about to. None while a link is being opened. */
  let kept = /** @type {{ state: Controller["state"], link: string } | undefined} */ (undefined);
  let [busyUntil, delayed] = [0, 0];

  function reopen() {
    window.clearTimeout(delayed);
    [kept, delayed] = [undefined, 0];
    if (open(controller)) write("replaceState", linkNow());
    kept = { state: controller.state, link: linkNow() };
  }

  controller.listen(() => {
    const [before, { state }, link] = [kept, controller, linkNow()];
    if (!before || link === before.link) return;
    kept = { state, link };
    // A run of cards moved by hand is one step back.
    const isSameRun =
      state.origin === "hand" && before.state.origin === "hand" && !before.state.round;
    const isNewGame = state.game.start.join() !== before.state.game.start.join() && !isSameRun;
    if (isNewGame && delayed) write("replaceState", before.link);
    window.clearTimeout(delayed);
    delayed = 0;
    const now = performance.now();
    if (!isNewGame && busyUntil - now > BURST * INTERVAL_MS) {
      delayed = window.setTimeout(write, INTERVAL_MS, "replaceState", link);
      return;
    }
    busyUntil = Math.max(busyUntil, now) + INTERVAL_MS;
    write(isNewGame ? "pushState" : "replaceState", link);
  });
  addEventListener("hashchange", reopen);
  reopen();
}
