/** Sites and slide shows use many keys to turn their pages, so a tag stops those that it uses. */

/** These keys move the focus, or come from a presentation remote, so the page usually gets them. */
export const KEYS_LEFT_TO_PAGE = /^(Tab|PageUp|PageDown|Escape|F\d+)$/;

/** Different hosts listen to each of these. */
export const KEY_EVENTS = /** @type {const} */ (["keydown", "keypress", "keyup"]);
