/** The cursor over the board, and which touches are left to the browser. */

/** @import { Handlers } from "./index.js" */

/**
 * A finger that goes up or down scrolls the page, until the reader has zoomed in.
 * @param {Handlers} handlers
 * @param {boolean} isZoomedIn
 */
function touchActionOf({ drag, zooms }, isZoomedIn) {
  if (!drag) return "";
  if (!zooms) return "pan-y pinch-zoom";
  return isZoomedIn ? "none" : "pan-y";
}

/**
 * @param {SVGElement} svg
 * @param {Handlers} handlers
 * @param {boolean} isZoomedIn
 */
export function setPointerStyle(svg, handlers, isZoomedIn) {
  svg.classList.toggle("draggable", Boolean(handlers.drag));
  svg.style.cursor = handlers.cursor ?? "";
  svg.style.setProperty("--_card-cursor", handlers.cardCursor ?? null);
  svg.style.touchAction = touchActionOf(handlers, isZoomedIn);
}
