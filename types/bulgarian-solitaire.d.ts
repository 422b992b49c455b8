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

/** The verdict on a program's output. It is the `detail` of a `verdict` event. */
export interface Verdict {
  /** The file's name, if several were checked. */
  file?: string;
  verdict: "correct" | "wrong" | "unreadable";
  fault: "deal" | "round" | "stopped-early" | "stopped-late" | "count" | null;
  /** The line of the fault, counted from 1. */
  line: number | null;
  message: string;
  rounds_checked: number;
  deals: number;
}

export interface GameEvents {
  change: CustomEvent<GameState>;
  answer: CustomEvent<Answer>;
}

export interface CheckerEvents {
  verdict: CustomEvent<Verdict>;
}

/** An element that sends some events of its own, besides the usual ones. */
type WithEvents<Events> = {
  [Method in "addEventListener" | "removeEventListener"]: <Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ) => void;
} & HTMLElement;

/** `<bulgarian-solitaire-check>`. It is set up by its attributes. */
export interface BulgarianSolitaireCheckElement extends WithEvents<CheckerEvents> {}

/** `<bulgarian-solitaire>`. A bad value is shown in the element, and the game is kept. */
export interface BulgarianSolitaireElement extends WithEvents<GameEvents> {
  /** Resolves once the board is drawn. Rejects where WebAssembly is not allowed. */
  readonly ready: Promise<void>;
  /** The piles now. Setting them, as numbers or as text, starts a game. */
  get piles(): number[];
  set piles(piles: ArrayLike<number> | string);
  /** The piles at round 0. */
  readonly start: number[];
  /** The rounds played. It can also be set to `"end"`. */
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
    "bulgarian-solitaire-check": BulgarianSolitaireCheckElement;
  }
}

// The import fails in a project without React, where this type is not used.
// @ts-ignore
type HtmlProps<Tag> = import("react").HTMLAttributes<Tag> & import("react").RefAttributes<Tag>;

/** React 19 listens for a custom event with a prop in lower case, such as `onchange`. */
type EventProps<Events> = {
  [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void;
};

export interface GameAttributes {
  piles?: ArrayLike<number> | string;
  cards?: number | string;
  round?: number | string;
  goal?: number | string;
  until?: number | string;
  view?: "piles" | "diagram" | "map" | "lengths";
  controls?: "full" | "basic" | "steps" | "none";
  speed?: number | string;
  theme?: "light" | "dark";
  transcript?: boolean | "" | "lab" | "plain";
  sorted?: boolean | string;
  autoplay?: boolean | string;
  predict?: boolean | string;
}

export interface CheckerAttributes {
  cards?: number | string;
  start?: string;
  strict?: boolean | string;
  output?: string;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "bulgarian-solitaire": HtmlProps<BulgarianSolitaireElement> &
        GameAttributes &
        EventProps<GameEvents>;
      "bulgarian-solitaire-check": HtmlProps<BulgarianSolitaireCheckElement> &
        CheckerAttributes &
        EventProps<CheckerEvents>;
    }
  }
}
