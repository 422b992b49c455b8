/** Clicks, drags, pinches and the wheel on the board, in the picture's own units. */

/** @import { Tool } from "./index.js" */

/** A press that travels further than this many pixels is a drag, not a click. */
const CLICK_SLACK = 6;

/** How far the wheel turns to double the scale. */
const WHEEL_PER_DOUBLING = 200;

/**
 * The middle of one or two points, and how far apart they are.
 * @param {Map<number, number[]>} pointers
 */
function gripOf(pointers) {
  const points = [...pointers.values()];
  const [[x, y], [otherX, otherY]] = [points[0], points[1] ?? points[0]];
  return {
    middle: [(x + otherX) / 2, (y + otherY) / 2],
    span: Math.hypot(x - otherX, y - otherY) || 1,
  };
}

/**
 * @param {SVGSVGElement} svg
 * @param {() => Tool} tool
 */
export function bindGestures(svg, tool) {
  /** @type {Map<number, number[]>} */
  const pointers = new Map();
  let travel = 0;
  /** The matrix allows for a host that scales the element, as slide shows do. */
  const pointOf = (/** @type {MouseEvent} */ event) => {
    const point = new DOMPoint(event.clientX, event.clientY);
    const { x, y } = point.matrixTransform(svg.getScreenCTM()?.inverse());
    return [x, y];
  };

  svg.addEventListener("pointerdown", (event) => {
    if (!pointers.size) travel = 0;
    if (!tool().drag || event.button) return;
    pointers.set(event.pointerId, pointOf(event));
    svg.setPointerCapture(event.pointerId);
  });
  svg.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const from = gripOf(pointers);
    const to = gripOf(pointers.set(event.pointerId, pointOf(event)));
    travel += Math.hypot(...to.middle.map((length, axis) => length - from.middle[axis]));
    tool().drag?.(from.middle, to.middle, to.span / from.span);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    svg.addEventListener(type, (event) => pointers.delete(event.pointerId));
  }
  svg.addEventListener("click", (event) => travel < CLICK_SLACK && tool().pick?.(pointOf(event)));
  svg.addEventListener(
    "wheel",
    (event) => {
      // A reader who is only scrolling past keeps the wheel. A touchpad's pinch comes with Ctrl.
      if (!tool().drag || !(event.ctrlKey || svg.matches(":focus"))) return;
      event.preventDefault();
      tool().drag?.(pointOf(event), pointOf(event), 2 ** (-event.deltaY / WHEEL_PER_DOUBLING));
    },
    { passive: false },
  );
}
