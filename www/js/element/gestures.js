/** Hovering, clicks, drags, pinches and the wheel on the board, in the picture's own units. */

/** @import { Scene } from "../views/index.js" */
/** @import { Tool } from "./tools/index.js" */

/** A press that travels further than this many pixels is a drag, not a click. */
const CLICK_SLACK = 5;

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
 * @param {() => Scene} scene
 * @param {() => void} letGo drops whatever is held or pointed at
 */
export function bindGestures(svg, tool, scene, letGo) {
  /** @type {Map<number, number[]>} */
  const pointers = new Map();
  let [start, isDrag, isTouch] = [[0, 0], false, false];
  /** The matrix allows for a host that scales the element, as slide shows do. */
  const pointOf = (/** @type {MouseEvent} */ event) => {
    const point = new DOMPoint(event.clientX, event.clientY);
    const { x, y } = point.matrixTransform(svg.getScreenCTM()?.inverse());
    return [x, y];
  };

  svg.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    if (!pointers.size)
      [start, isDrag, isTouch] = [pointOf(event), false, event.pointerType === "touch"];
    pointers.set(event.pointerId, pointOf(event));
    svg.setPointerCapture(event.pointerId);
  });
  svg.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    if (!pointers.has(event.pointerId)) return tool().hover?.(scene(), point);
    isDrag ||= Math.hypot(point[0] - start[0], point[1] - start[1]) > CLICK_SLACK;
    if (!isDrag) return;
    const [from, to] = [gripOf(pointers), gripOf(pointers.set(event.pointerId, point))];
    tool().drag?.(scene(), { start, from: from.middle, to: to.middle, zoom: to.span / from.span });
  });
  svg.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId) || pointers.size) return;
    if (isDrag) tool().drop?.(scene(), pointOf(event));
    else tool().pick?.(scene(), pointOf(event), isTouch);
  });
  // The browser has taken the finger for scrolling.
  svg.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId) && letGo());
  svg.addEventListener("mouseleave", () => isTouch || letGo());
  svg.addEventListener(
    "wheel",
    (event) => {
      // A reader who is only scrolling past keeps the wheel. A touchpad's pinch comes with Ctrl.
      if (!tool().zooms || !(event.ctrlKey || scene().camera)) return;
      event.preventDefault();
      const [from, zoom] = [pointOf(event), 2 ** (-event.deltaY / WHEEL_PER_DOUBLING)];
      tool().drag?.(scene(), { start, from, to: from, zoom });
    },
    { passive: false },
  );
}
