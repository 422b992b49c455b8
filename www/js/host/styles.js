/** A tag's styles, as an adopted sheet. A `<style>` would be blocked by a strict `style-src`. */
import colours from "./colours.css";
import { DARK, LIGHT, variablesOf } from "./palette.js";

const PALETTE = `.box { ${variablesOf(LIGHT, "_light-")} ${variablesOf(DARK, "_dark-")} }`;

/** @type {WeakMap<Document, CSSStyleSheet>} Each script defines one tag, and so has one sheet. */
const sheets = new WeakMap();

/**
 * Gives a shadow root its document's sheet. A tag that moves to another document loses the old one.
 * @param {ShadowRoot} root
 * @param {string} css its own styles, which follow the font and the colours
 */
export function adoptStyles(root, css) {
  const { ownerDocument } = root;
  if (!ownerDocument.defaultView) return;
  const sheet = sheets.get(ownerDocument) ?? new ownerDocument.defaultView.CSSStyleSheet();
  if (!sheets.has(ownerDocument)) sheet.replaceSync(PALETTE + colours + css);
  sheets.set(ownerDocument, sheet);
  root.adoptedStyleSheets = [sheet];
}
