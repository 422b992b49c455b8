/** Playing only while the element can be seen. */
import { isInvisible } from "./visibility.js";

/** `autoplay` waits until this share of the element is on screen. */
const SEEN_SHARE = 0.25;

/** No event reports every change of opacity, so an invisible element that waits checks this often. */
const CHECK_MS = 500;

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
  let nextCheck = 0;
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
    window.clearTimeout(nextCheck);
    if (!isOnScreen) return;
    if (isInvisible(host)) {
      nextCheck = window.setTimeout(playIfSeen, CHECK_MS);
      return;
    }
    arm(false);
    if (!reducedMotion()) play();
  }
  return { arm, playIfSeen };
}
