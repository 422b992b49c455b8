/** Printing. A box that scrolls on screen would lose lines on paper. */
import { html } from "../web/dom.js";

/**
 * Reports when printing starts and ends. Every browser sends the events, but only the media query
 * comes after the page is laid out for paper.
 * @param {(isPrinting: boolean) => void} report
 * @param {AddEventListenerOptions} [until]
 */
export function watchPrinting(report, until) {
  addEventListener("beforeprint", () => report(true), until);
  addEventListener("afterprint", () => report(false), until);
  matchMedia("print").addEventListener("change", ({ matches }) => report(matches), until);
}

/**
 * While a page prints, puts the whole text of each text area after it. The style sheets show that
 * in its place.
 * @param {ParentNode} root
 * @param {boolean} isPrinting
 */
export function printTextAreas(root, isPrinting) {
  for (const copy of root.querySelectorAll("textarea + .on-paper")) copy.remove();
  if (!isPrinting) return;
  for (const box of root.querySelectorAll("textarea")) {
    if (box.value && !box.hidden && !box.closest("details:not([open])"))
      box.after(html("pre", { class: "on-paper" }, box.value));
  }
}
