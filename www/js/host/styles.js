/** A tag's styles, as an adopted sheet. A `<style>` would be blocked by a strict `style-src`. */

/** @type {WeakMap<Document, CSSStyleSheet>} Each script defines one tag, and so has one sheet. */
const sheets = new WeakMap();

/**
 * Gives a shadow root its document's sheet. A tag that moves to another document loses the old one.
 * @param {ShadowRoot} root
 * @param {string} css
 */
export function adoptStyles(root, css) {
  const { ownerDocument } = root;
  if (!ownerDocument.defaultView) return;
  const sheet = sheets.get(ownerDocument) ?? new ownerDocument.defaultView.CSSStyleSheet();
  if (!sheets.has(ownerDocument)) sheet.replaceSync(css);
  sheets.set(ownerDocument, sheet);
  root.adoptedStyleSheets = [sheet];
}
