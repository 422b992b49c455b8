/** Slide shows such as Marp take any touch that reaches them for a swipe, and turn the slide. */

/**
 * Stops the touches that start on some controls from reaching the page around them.
 * @param {Element} container
 * @param {string} selector of the controls that a finger drags or scrolls
 */
export function keepTouches(container, selector) {
  /** @param {Event} event */
  function keep(event) {
    if (event.target instanceof Element && event.target.closest(selector)) event.stopPropagation();
  }
  for (const type of ["touchstart", "touchmove", "touchend"]) {
    container.addEventListener(type, keep, { passive: true });
  }
}
