/** Playing only while the element can be seen. */
import { reducedMotion } from "./stage.js";

/** @import { Widget } from "./widget.js" */

/** `autoplay` waits until this share of the element is on screen. */
const SEEN_SHARE = 0.25;

/**
 * Whether the element is hidden, as it is on a slide that is not the current one. Some slide
 * shows take such a slide out of the layout; others only mark it `hidden`, and fade it out.
 * @param {HTMLElement} host
 */
const isHidden = (host) =>
  !host.offsetWidth ||
  Boolean(host.closest("[hidden]")) ||
  getComputedStyle(host).visibility !== "visible";

export class Autoplay {
  /** Whether the game should start playing when it is next seen. */
  #armed;
  #onScreen = false;
  #scrolling = new IntersectionObserver(
    (entries) => {
      this.#onScreen = entries[entries.length - 1].isIntersecting;
      this.#playIfSeen();
    },
    { threshold: SEEN_SHARE },
  );
  #unhiding = new MutationObserver(() => this.#playIfSeen());
  #widget;

  /** @param {Widget} widget */
  constructor(widget) {
    this.#widget = widget;
    this.#armed = widget.settings.autoplay;
  }

  /** @param {boolean} armed */
  arm(armed) {
    this.#armed = armed;
    this.watch();
  }

  /** Watches for the element to be seen, for as long as that matters. */
  watch() {
    const { host } = this.#widget;
    this.#scrolling.disconnect();
    this.#unhiding.disconnect();
    this.#onScreen = false;
    if (!this.#armed || !host.isConnected) return;
    this.#scrolling.observe(host);
    const attributeFilter = ["hidden", "class", "style"];
    for (let above = host.parentElement; above; above = above.parentElement) {
      this.#unhiding.observe(above, { attributeFilter });
    }
  }

  /** Whether a game may go on playing. If not, `autoplay` resumes it when it is seen again. */
  keepsPlaying() {
    if (!isHidden(this.#widget.host)) return true;
    this.arm(this.#widget.settings.autoplay);
    return false;
  }

  #playIfSeen() {
    if (!this.#onScreen || isHidden(this.#widget.host)) return;
    this.arm(false);
    if (!reducedMotion()) this.#widget.player.play();
  }
}
