/** Playing only while the element can be seen. */
import { isHidden } from "./visibility.js";

/** `autoplay` waits until this share of the element is on screen. */
const SEEN_SHARE = 0.25;

/** @type {MediaQueryList | undefined} */
let reducedMotionQuery;

export function reducedMotion() {
  reducedMotionQuery ??= matchMedia("(prefers-reduced-motion: reduce)");
  return reducedMotionQuery.matches;
}

/**
 * @param {HTMLElement} host
 * @param {() => void} play
 */
export function createAutoplay(host, play) {
  /** This is tracked only while the element is waiting to play. */
  let isOnScreen = false;
  const scrolling = new IntersectionObserver(
    (entries) => {
      isOnScreen = entries[entries.length - 1].isIntersecting;
      playIfSeen();
    },
    { threshold: SEEN_SHARE },
  );

  /** @param {boolean} armed */
  function arm(armed) {
    isOnScreen = false;
    scrolling.disconnect();
    if (armed) scrolling.observe(host);
  }

  function playIfSeen() {
    if (!isOnScreen || isHidden(host)) return;
    arm(false);
    if (!reducedMotion()) play();
  }
  return { arm, playIfSeen };
}
