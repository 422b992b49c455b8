/** One whole game, as Rust reports it. Nothing here keeps hold of wasm memory. */
import { dealUnfinished, extents, factsOf, positionAt, readPiles } from "#glue";
import { grouped } from "./words.js";

/** The most cards that are drawn: a staircase of 100 steps. */
export const MAX_DRAWN_CARDS = 5050;

/** A frame needs two positions, and the controls a third. */
const POSITIONS_KEPT = 8;

/** @param {number} cards */
function refuseUndrawable(cards) {
  if (cards <= MAX_DRAWN_CARDS) return;
  const limit = grouped(MAX_DRAWN_CARDS);
  throw new Error(`${grouped(cards)} cards is past the limit of ${limit} that can be drawn.`);
}

export class Game {
  /** @type {Map<number, number[]>} */
  #positions = new Map();
  #extents;

  /**
   * Throws an `Error` that names the cause if the piles are not a position that can be drawn.
   * @param {string | ArrayLike<number>} piles
   */
  constructor(piles) {
    /** The start, in the form that wasm takes. */
    this.key = readPiles(piles);
    const [cards, rounds, period, steps, below, above] = factsOf(this.key);
    refuseUndrawable(cards);
    this.start = [...this.key];
    this.cards = cards;
    this.rounds = rounds;
    this.period = period;
    /** The height of the deck's staircase. */
    this.steps = steps;
    /** The nearest decks that make a staircase exactly. */
    this.triangular = [below, above];
    this.#extents = extents(this.key);
  }

  /**
   * A fair deal that is not over yet.
   * @param {number} cards
   */
  static deal(cards) {
    refuseUndrawable(cards);
    return new Game(dealUnfinished(cards));
  }

  get endsOnStaircase() {
    return this.period === 1;
  }

  /** @param {number} round */
  isOver(round) {
    return round >= this.rounds;
  }

  /**
   * The piles after some rounds.
   * @param {number} round
   * @returns {readonly number[]}
   */
  at(round) {
    if (this.#positions.size > POSITIONS_KEPT) this.#positions.clear();
    const piles = this.#positions.get(round) ?? [...positionAt(this.key, round)];
    this.#positions.set(round, piles);
    return piles;
  }

  /**
   * The most piles, and the tallest pile, from this round on.
   * @param {number} round
   */
  extent(round) {
    const index = 2 * Math.min(round, this.rounds);
    return { piles: this.#extents[index], tallest: this.#extents[index + 1] };
  }
}
