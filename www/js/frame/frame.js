/** What the game's frame and the checker's frame both do. */
import { applySetting } from "../web/link.js";

let requestedHeight = 0;

/**
 * Asks the page around the frame for a height. Canvas resizes a frame on this message.
 * @param {number} pixels
 */
export function requestHeight(pixels) {
  const height = Math.ceil(pixels);
  if (height !== requestedHeight) parent.postMessage({ subject: "lti.frameResize", height }, "*");
  requestedHeight = height;
}

/**
 * Paints the frame's background in the theme that its address asks for.
 * @param {Map<string, string>} link
 */
export const applyTheme = (link) =>
  applySetting(document.documentElement, "data-theme", link.get("theme")?.toLowerCase() ?? null);
