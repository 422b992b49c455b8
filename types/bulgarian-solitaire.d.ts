/** Where a game stands. It is the `detail` of a `change` event. */
export interface GameState {
  piles: number[];
  round: number;
  over: boolean;
  /** The piles at round 0. */
  start: number[];
}

/** A prediction that was judged. It is the `detail` of an `answer` event. */
export interface Answer {
  /** The round that was asked for. */
  round: number;
  right: boolean;
}

/** `<bulgarian-solitaire>`. A bad value is shown in the element, and the game is kept. */
export interface BulgarianSolitaireElement extends HTMLElement {
  /** Resolves once the board is drawn. Rejects where WebAssembly is not allowed. */
  readonly ready: Promise<void>;
  /** The piles now. Setting them, as numbers or as text, starts a game. */
  get piles(): number[];
  set piles(piles: ArrayLike<number> | string);
  /** The piles at round 0. */
  readonly start: number[];
  /** The rounds played. */
  get round(): number;
  set round(round: number | string);
  readonly over: boolean;
  /** Deals the deck that is on the board. */
  deal(): void;
  step(): void;
  back(): void;
  play(): void;
  pause(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "bulgarian-solitaire": BulgarianSolitaireElement;
  }
}
