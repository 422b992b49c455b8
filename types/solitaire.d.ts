/** Compiles the rules. Await it before using `Solitaire`; calling it again costs nothing. */
export default function init(): Promise<void>;

/** A game of Bulgarian solitaire, at one position. Bad input throws an `Error` with the cause. */
export class Solitaire {
  private constructor();
  /** Cuts 45 cards into 3 to 9 random piles. For any other number, use `deal`. */
  static new_random(): Solitaire;
  /** Deals any deck fairly. One seed (0 to 4294967295) gives one deal, in every release. */
  static deal(cards: number, seed?: number): Solitaire;
  /** Starts from an array or typed array of pile sizes. Zeros are dropped. */
  static new_from(piles: ArrayLike<number> & object): Solitaire;
  /** Reads a position such as `20 5 1 9 10` or `[20, 5, 1, 9, 10]`. */
  static parse(text: string): Solitaire;
  /** Takes a card from each pile, and puts them last as a new pile. */
  round(): void;
  /** Whether the position, ignoring order, lies on a cycle: for 45 cards, piles of 1 to 9. */
  over(): boolean;
  /** The pile sizes, oldest pile first. */
  piles(): number[];
  /** The number of cards in all the piles. */
  cards(): number;
  /** The piles as `[11, 12, 22]`. */
  toString(): string;
  /** The rounds left until the game is over, and the length of the cycle that it ends on. */
  fate(): { rounds: number; period: number };
  /**
   * Releases the game's wasm memory now. Garbage collection does so otherwise. Any later call on
   * this game throws "null pointer passed to rust".
   */
  free(): void;
}
