/** Whether the page around a tag is showing it. */
import { withAncestors } from "./ancestors.js";

/**
 * Whether the element is hidden, as it is on a slide that is not the current one. Some slide
 * shows take such a slide out of the layout; others only mark it `hidden`, and fade it out.
 * @param {HTMLElement} host
 */
export const isHidden = (host) =>
  !host.offsetWidth ||
  Boolean(host.closest("[hidden]")) ||
  getComputedStyle(host).visibility !== "visible";

/**
 * Whether the element is hidden, or is in something that is faded out.
 * @param {HTMLElement} host
 */
export const isInvisible = (host) =>
  isHidden(host) || withAncestors(host).some((above) => getComputedStyle(above).opacity === "0");

/**
 * Whether the element is invisible, or is in something that is closed or marked as unused. A page
 * can mark a decorative game like that too, so this does not stop Play.
 * @param {HTMLElement} host
 */
export const isPutAway = (host) =>
  isInvisible(host) ||
  withAncestors(host).some(
    (above) =>
      above.matches("details:not([open]), [inert], [aria-hidden=true]") ||
      getComputedStyle(above).contentVisibility === "hidden",
  );
