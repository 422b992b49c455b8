/** Hovering, clicks, drags, pinches and the wheel on the board, in the picture's own units. */

/** @import { Scene } from "../../views/common/scene.js" */
/** @import { Press, Handlers } from "./index.js" */

/**
 * A press that travels further than this is a drag, not a click. A touch gets a larger distance
 * than a mouse.
 */
const CLICK_TOLERANCE = 5;
const TAP_TOLERANCE = 10;

/** A click within this time of the last, at the same point, is the second half of a double click. */
const DOUBLE_CLICK_MS = 500;

/** How far the wheel turns to double the scale. */
const WHEEL_PER_DOUBLING = 200;

/**
 * @param {Press} press
 * @param {number[]} other
 */
const isNear = ({ point, isTouch }, other) =>
  Math.hypot(point[0] - other[0], point[1] - other[1]) <=
  (isTouch ? TAP_TOLERANCE : CLICK_TOLERANCE);

/**
 * The middle of one or two points, and how far apart they are.
 * @param {Map<number, number[]>} pointers
 */
function middleAndSpanOf(pointers) {
  const points = [...pointers.values()];
  const [x, y] = points[0];
  const [otherX, otherY] = points[1] ?? points[0];
  return {
    middle: [(x + otherX) / 2, (y + otherY) / 2],
    span: Math.hypot(x - otherX, y - otherY) || 1,
  };
}

/**
 * @param {SVGSVGElement} svg
 * @param {() => Handlers} handlers
 * @param {() => Scene} scene
 * @param {() => void} letGo drops whatever is held or pointed at
 */
export function bindGestures(svg, handlers, scene, letGo) {
  /** @type {Map<number, number[]>} */
  const pointers = new Map();
  /** @type {Press} The latest. */
  let press;
  let isDrag = false;
  /** @type {{ press: Press, time: number } | undefined} */
  let lastPick;

  /**
   * A host may scale the element, as slide shows do. Only the bounding box allows for that
   * everywhere.
   */
  function pointOf(/** @type {MouseEvent} */ { clientX, clientY }) {
    const box = svg.getBoundingClientRect();
    const view = svg.viewBox.baseVal;
    return [
      ((clientX - box.left) * view.width) / box.width,
      ((clientY - box.top) * view.height) / box.height,
    ];
  }

  const pressOf = (/** @type {MouseEvent} */ event, isTouch = false) => {
    return { scene: scene(), point: pointOf(event), isTouch };
  };

  /** A touch does not move the focus, so listen for Escape on the whole document. */
  function cancelOnEscape(/** @type {KeyboardEvent} */ event) {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    release();
    letGo();
  }

  /**
   * A click or a tap. If the first half of a double click has started a game, the second half is
   * ignored, because it would choose something else in that game's picture.
   * @param {number} time
   */
  function pick(time) {
    const isRepeat =
      lastPick &&
      time - lastPick.time < DOUBLE_CLICK_MS &&
      isNear(lastPick.press, press.point) &&
      lastPick.press.scene.game !== press.scene.game;
    if (isRepeat) return;
    lastPick = { press, time };
    handlers().pick?.(press);
  }

  function release() {
    pointers.clear();
    svg.ownerDocument.removeEventListener("keydown", cancelOnEscape, true);
  }

  svg.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    if (event.isPrimary) {
      pointers.clear();
      press = pressOf(event, event.pointerType !== "mouse");
      isDrag = false;
      svg.ownerDocument.addEventListener("keydown", cancelOnEscape, true);
    } else if (pointers.size && handlers().zooms) isDrag = true;
    else return;
    pointers.set(event.pointerId, pointOf(event));
    svg.setPointerCapture(event.pointerId);
  });
  // This comes after `pointerdown`, and keeps the browser from scrolling or zooming.
  svg.addEventListener(
    "touchstart",
    (event) =>
      pointers.size && handlers().holds?.(press) && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  svg.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    if (!pointers.has(event.pointerId)) return event.buttons || handlers().hover?.(scene(), point);
    isDrag ||= !isNear(press, point);
    if (!isDrag) return;
    const from = middleAndSpanOf(pointers);
    const to = middleAndSpanOf(pointers.set(event.pointerId, point));
    handlers().drag?.(scene(), {
      press,
      from: from.middle,
      to: to.middle,
      zoom: to.span / from.span,
    });
  });
  svg.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId) || pointers.size) return;
    release();
    if (!isDrag) return pick(event.timeStamp);
    handlers().drop?.(scene(), pointOf(event));
    // The picture may have moved under the mouse.
    if (!press.isTouch) handlers().hover?.(scene(), pointOf(event));
  });
  // The browser has started to scroll with this touch.
  svg.addEventListener("pointercancel", (event) => {
    if (!pointers.has(event.pointerId)) return;
    release();
    letGo();
  });
  // WebKit also sends this after every click, but then the mouse has gone to no other element.
  svg.addEventListener("pointerleave", ({ pointerType, relatedTarget }) => {
    if (pointerType === "mouse" && relatedTarget) letGo();
  });
  svg.addEventListener(
    "wheel",
    (event) => {
      // The wheel scrolls the page, unless Ctrl is held. A touchpad's pinch is sent as Ctrl and the
      // wheel.
      if (!handlers().zooms || !(event.ctrlKey || svg.matches(".box:fullscreen *"))) return;
      event.preventDefault();
      const from = pointOf(event);
      const zoom = 2 ** (-event.deltaY / WHEEL_PER_DOUBLING);
      handlers().drag?.(scene(), { press: pressOf(event), from, to: from, zoom });
      handlers().hover?.(scene(), from);
    },
    { passive: false },
  );
}
