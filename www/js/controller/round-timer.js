/** The timer between the rounds of Play. */
import { ROUND_MS } from "./pace.js";

export class RoundTimer {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #lastTick = 0;
  /** @type {(() => void) | undefined} */
  #tick;

  /**
   * Calls a function after one round's time.
   * @param {() => void} tick
   * @param {number} speed
   */
  schedule(tick, speed) {
    this.#tick = tick;
    this.#lastTick = Date.now();
    this.retime(speed);
  }

  /**
   * Reschedules the pending call, as if it had been scheduled at this speed.
   * @param {number} speed
   */
  retime(speed) {
    clearTimeout(this.#timer);
    if (!this.#tick) return;
    this.#timer = setTimeout(
      this.#tick,
      Math.max(0, this.#lastTick + ROUND_MS / speed - Date.now()),
    );
  }

  stop() {
    clearTimeout(this.#timer);
    this.#tick = undefined;
  }
}
