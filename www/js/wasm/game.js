/** One whole game, as Rust reports it. It keeps nothing in wasm memory. */
import {
  closingLine,
  energies,
  extents,
  factsOf,
  follow,
  newPiles,
  positionAt,
  surpluses,
  transcriptLine,
} from "#glue";
import { standardCards } from "./decks.js";
import { toWasm } from "./piles.js";
import { answerTo } from "./puzzle.js";
import { fieldsOf } from "./structs.js";

/** @import { Piles } from "./piles.js" */

/** @typedef {{ pile: number, height: number, level: number }} Card Its place in the sorted piles. */

/** A frame needs two rounds, and the controls a third. */
const ROUNDS_KEPT = 8;

/**
 * The same function, with a cache of its last few answers.
 * @template Answer
 * @param {(round: number, previous?: Answer) => Answer} ask gets the round before's, if cached
 */
function cachedByRound(ask) {
  /** @type {Map<number, Answer>} */
  const answers = new Map();
  return (/** @type {number} */ round) => {
    const answer = answers.get(round) ?? ask(round, answers.get(round - 1));
    answers.delete(round);
    answers.set(round, answer);
    if (answers.size > ROUNDS_KEPT) answers.delete([...answers.keys()][0]);
    return answer;
  };
}

/**
 * Of some equal piles, any can be the one with a card too many. This makes it the given one.
 * @param {number[]} surpluses
 * @param {Piles} piles
 * @param {number} index
 */
function withSurplusOn(surpluses, piles, index) {
  const marked = piles.findIndex(
    (size, other) => size === piles[index] && surpluses[other] > Math.max(0, surpluses[index]),
  );
  if (marked < 0) return surpluses;
  return surpluses.with(marked, surpluses[index]).with(index, surpluses[marked]);
}

export class Game {
  /** @type {(round: number) => Piles} The piles after some rounds. */
  at = cachedByRound((round, previous) => [
    ...positionAt(toWasm(previous ?? this.start), previous ? 1 : round),
  ]);
  /**
   * For each pile, how many cards it has above its step of the staircase, or if negative lacks.
   * Steps with no pile at all follow. The list is empty unless one to three cards are out of place.
   * @type {(round: number) => number[]}
   */
  surpluses = cachedByRound((round) => {
    const found = [...surpluses(toWasm(this.at(round)))];
    return round ? found : withSurplusOn(found, this.start, this.#movedTo);
  });
  #movedTo;
  #extents;
  /** @type {Uint32Array | undefined} */
  #energies;
  /** @type {number[] | undefined} */
  #newPiles;

  /**
   * @param {Piles} start a position that can be drawn
   * @param {number} [movedTo] the index of the pile that a card was just moved to. A link does not
   *   have that, but its last pile of 1 is a card that was put on the floor.
   */
  constructor(start, movedTo = start.at(-1) === 1 ? start.length - 1 : -1) {
    const { cards, rounds, period, steps, below, above, longest } = fieldsOf(
      factsOf(toWasm(start)),
    );
    this.start = start;
    this.cards = cards;
    this.hasStandardDeck = this.cards === standardCards();
    this.rounds = rounds;
    this.period = period;
    this.endsOnStaircase = period === 1;
    /** The height of the deck's staircase. */
    this.steps = steps;
    /** The nearest decks that make a staircase exactly. */
    this.triangular = { below, above };
    /** The rounds of the deck's longest game, or 0 if only counting would tell. */
    this.longest = longest;
    this.#movedTo = movedTo;
    this.#extents = extents(toWasm(start));
    /** The move that makes the start from the staircase, if one move does. */
    this.move = this.misplaced(0) === 1 ? answerTo(cards, rounds) : undefined;
  }

  /**
   * The rounds whose new pile has some size.
   * @param {number} size
   */
  roundsWithNewPile(size) {
    this.#newPiles ??= [...newPiles(toWasm(this.start))];
    return this.#newPiles.flatMap((each, index) => (each === size ? index + 1 : []));
  }

  /** @param {number} round */
  isOver(round) {
    return round >= this.rounds;
  }

  /**
   * The line that a program prints for a round.
   * @param {number} round
   * @param {string} format `lab` or `plain`
   */
  line(round, format) {
    return transcriptLine(toWasm(this.at(round)), round, format === "plain");
  }

  /**
   * The line that a program prints at the end.
   * @param {string} format
   */
  closingLine(format) {
    return closingLine(this.rounds, format === "plain");
  }

  /**
   * What a program prints up to a round. The plain format leaves out the start, as the command
   * does when it is given the piles.
   * @param {number} round
   * @param {string} format
   * @param {object} [limits]
   * @param {number} [limits.end] the last round that has a line. An example that goes on round a
   *   cycle has no closing line.
   * @param {number} [limits.mostRounds] earlier rounds are left out
   */
  transcript(round, format, { end = this.rounds, mostRounds = Infinity } = {}) {
    const last = Math.min(round, end);
    const first = Math.max(format === "plain" ? 1 : 0, last - mostRounds);
    const lines = [];
    for (let each = first; each <= last; each++) lines.push(this.line(each, format));
    const isClosed = last === end && end === this.rounds;
    return isClosed ? [...lines, this.closingLine(format)] : lines;
  }

  /**
   * How many cards are out of place, if that is one to three. Otherwise 0.
   * @param {number} round
   */
  misplaced(round) {
    return this.surpluses(round).reduce((sum, surplus) => sum + Math.max(0, surplus), 0);
  }

  /**
   * A pile's index in one round, given its index in another. Negative if it is not there then.
   * @param {{ round: number, index: number }} pile
   * @param {number} wanted
   * @returns {number}
   */
  indexIn({ round, index }, wanted) {
    if (round === wanted || index < 0) return index;
    const step = Math.sign(wanted - round);
    const kept = this.at(Math.min(round, round + step)).flatMap((size, at) => (size > 1 ? at : []));
    const next = step > 0 ? kept.indexOf(index) : (kept[index] ?? -1);
    return this.indexIn({ round: round + step, index: next }, wanted);
  }

  /**
   * The sum of the cards' levels after some rounds.
   * @param {number} round
   */
  energy(round) {
    this.#energies ??= energies(toWasm(this.start));
    return this.#energies[Math.min(round, this.rounds)];
  }

  /**
   * Where a card is in any round, given where it is in one.
   * @param {number} from
   * @param {number} pile
   * @param {number} height
   * @returns {(round: number) => Card}
   */
  follow(from, pile, height) {
    return cachedByRound((round) =>
      fieldsOf(follow(toWasm(this.start), pile, height, from, round)),
    );
  }

  /**
   * The number of piles, and the height, that a picture of this round leaves room for.
   * @param {number} round
   */
  extent(round) {
    const index = 2 * Math.min(round, this.rounds);
    return { piles: this.#extents[index], tallest: this.#extents[index + 1] };
  }
}
