/** Playing only while the element can be seen. */

/** `autoplay` waits until this share of the element is on screen. */
const SEEN_SHARE = 0.25;

/** @type {MediaQueryList | undefined} */
let stillness;

export function reducedMotion() {
  stillness ??= matchMedia("(prefers-reduced-motion: reduce)");
  return stillness.matches;
}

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
 * @param {HTMLElement} host
 * @param {() => void} play
 */
export function createAutoplay(host, play) {
  /** It is watched for only while it is to play when next seen. */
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
