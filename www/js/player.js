/** Where a game stands, and how far its picture trails. No DOM. */
import { clamp } from "./shapes/motion.js";

/** @import { Game } from "./game.js" */

/** At speed 1, Play takes a round this often. */
export const ROUND_MS = 1100;

/** At speed 1, the cards move for this long. The rest of a round is a pause to look. */
export const MOTION_MS = 900;

/** The picture never trails by more rounds than this, however fast the clicks come. */
const MAX_LAG = 2;

/** How much faster the picture moves for each round that waits behind the one it shows. */
const HURRY = 6;

export class Player {
  round = 0;
  speed = 1;
  playing = false;
  /** Rounds by which the picture trails `round`; negative when going back. */
  #lag = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #listener;

  /**
   * @param {Game} game
   * @param {{ changed(moved: boolean): void, isWatched(): boolean }} listener
   *   `moved` tells a change of position or round from one of playing alone.
   */
  constructor(game, listener) {
    this.game = game;
    this.#listener = listener;
  }

  get piles() {
    return this.game.at(this.round);
  }

  get over() {
    return this.game.isOver(this.round);
  }

  /** What the picture shows: `t` of the way from `round` to the next. */
  get moment() {
    const behind = Math.ceil(this.#lag);
    return { round: this.round - behind, t: behind - this.#lag };
  }

  /**
   * Changes to another game.
   * @param {Game} game
   */
  start(game, round = 0) {
    const moved = round !== this.round || `${game.at(round)}` !== `${this.piles}`;
    this.#stop();
    this.game = game;
    this.round = round;
    this.#lag = 0;
    this.#listener.changed(moved);
  }

  /**
   * Goes to a round at once. The picture follows a single round, and jumps over more.
   * @param {number} wanted
   */
  goTo(wanted) {
    const distance = clamp(wanted, 0, Number.MAX_SAFE_INTEGER) - this.round;
    if (distance === 0) return;
    this.round += distance;
    this.#lag = Math.abs(distance) === 1 ? clamp(this.#lag + distance, -MAX_LAG, MAX_LAG) : 0;
    this.#listener.changed(true);
  }

  /** Plays to the end: from the start if the game is over, or once round a cycle it began on. */
  play() {
    if (this.playing) return;
    const { rounds, period } = this.game;
    const last = rounds || this.round + period;
    this.playing = true;
    this.#listener.changed(false);
    const advanceTo = (/** @type {number} */ round) => {
      if (!this.playing || !this.#listener.isWatched()) return this.pause();
      if (round >= last) this.#stop();
      else this.#timer = setTimeout(() => advanceTo(this.round + 1), ROUND_MS / this.speed);
      this.goTo(round);
    };
    advanceTo(this.round >= last ? 0 : this.round + 1);
  }

  pause() {
    if (!this.playing) return;
    this.#stop();
    this.#listener.changed(false);
  }

  /**
   * Lets the picture catch up for some time, and tells whether it still trails.
   * @param {number} elapsed milliseconds; `Infinity` finishes the motion
   */
  catchUp(elapsed) {
    const trail = Math.abs(this.#lag);
    const pace = (this.speed / MOTION_MS) * (1 + HURRY * Math.max(0, trail - 1));
    this.#lag = Math.sign(this.#lag) * Math.max(0, trail - pace * elapsed) || 0;
    return this.#lag !== 0;
  }

  #stop() {
    clearTimeout(this.#timer);
    this.playing = false;
  }
}
