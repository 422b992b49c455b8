/** The element's styles, as an adopted sheet. A `<style>` would be blocked by a strict `style-src`. */
import controls from "../styles/controls.css";
import layout from "../styles/layout.css";
import look from "../styles/look.css";
import states from "../styles/states.css";

/** @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/**
 * Gives a shadow root its document's sheet. A tag that moves to another document loses the old one.
 * @param {ShadowRoot} root
 */
export function adoptStyles(root) {
  const { ownerDocument } = root;
  if (!ownerDocument.defaultView) return;
  const sheet = sheets.get(ownerDocument) ?? new ownerDocument.defaultView.CSSStyleSheet();
  if (!sheets.has(ownerDocument)) sheet.replaceSync(look + layout + controls + states);
  sheets.set(ownerDocument, sheet);
  root.adoptedStyleSheets = [sheet];
}
