/** One whole game, as Rust reports it. Nothing here keeps hold of wasm memory. */
import { dealUnfinished, energies, extents, factsOf, follow, positionAt, readPiles } from "#glue";
import { grouped } from "./words.js";

/** @typedef {{ pile: number, height: number, level: number }} Card Its place in the sorted piles. */

/** The most cards that are drawn: a staircase of 100 steps. */
export const MAX_DRAWN_CARDS = 5050;

/** A frame needs two rounds, and the controls a third. */
const ROUNDS_KEPT = 8;

/**
 * The same function, remembering its last few answers.
 * @template Answer
 * @param {(round: number) => Answer} ask
 */
function recalling(ask) {
  /** @type {Map<number, Answer>} */
  const answers = new Map();
  return (/** @type {number} */ round) => {
    const answer = answers.get(round) ?? ask(round);
    if (answers.size > ROUNDS_KEPT) answers.clear();
    answers.set(round, answer);
    return answer;
  };
}

/** @param {number} cards */
function refuseUndrawable(cards) {
  if (cards <= MAX_DRAWN_CARDS) return;
  const limit = grouped(MAX_DRAWN_CARDS);
  throw new Error(`${grouped(cards)} cards is past the limit of ${limit} that can be drawn.`);
}

/**
 * The piles of a fair deal that is not over yet.
 * @param {number} cards
 */
export function dealPiles(cards) {
  refuseUndrawable(cards);
  return [...dealUnfinished(cards)];
}

export class Game {
  /** @type {(round: number) => readonly number[]} The piles after some rounds. */
  at = recalling((round) => [...positionAt(this.key, round)]);
  #extents;
  /** @type {Uint32Array | undefined} */
  #energies;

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

  get endsOnStaircase() {
    return this.period === 1;
  }

  /** @param {number} round */
  isOver(round) {
    return round >= this.rounds;
  }

  /**
   * The sum of the cards' levels after some rounds.
   * @param {number} round
   */
  energy(round) {
    this.#energies ??= energies(this.key);
    return this.#energies[Math.min(round, this.rounds)];
  }

  /**
   * Where a card is in any round, given where it is in one.
   * @param {number} from
   * @param {number} pile
   * @param {number} height
   */
  follow(from, pile, height) {
    return recalling((round) => {
      const place = follow(this.key, pile, height, from, round);
      return { pile: place[0], height: place[1], level: place[2] };
    });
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
