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
 * Whether the element is hidden, or is in something that is closed, faded out or marked as unused.
 * A page can mark a decorative game like that too, so this does not stop Play.
 * @param {HTMLElement} host
 */
export const isPutAway = (host) =>
  isHidden(host) ||
  withAncestors(host).some((above) => {
    const { opacity, contentVisibility } = getComputedStyle(above);
    const isMarked = above.matches("details:not([open]), [inert], [aria-hidden=true]");
    return isMarked || opacity === "0" || contentVisibility === "hidden";
  });
