/** Getting a position: from text, from a deal, or by hand. Rust does each. */
import { dealUnfinished, judgePrediction, readPiles, withCardMoved } from "#glue";
import { Problem } from "../language/problem.js";
import { MAX_DRAWN_CARDS } from "./limits.js";

/** @import { Key } from "../language/speech.js" */

/** @typedef {readonly number[]} Piles */

/** @type {Key[]} By the number that Rust gives a flaw. The last three count from the end. */
const FLAWS = [
  "negative",
  "notWhole",
  "notPlain",
  "notANumber",
  "tooManyCards",
  "twoPositions",
  "unpaired",
  "ambiguous",
  "noCards",
  "noPiles",
];

/** @type {Key[]} By the number that Rust gives a guess. */
const GUESSES = [
  "right",
  "unchanged",
  "noNewPile",
  "newPileMiscounted",
  "pileMissed",
  "cardsMiscounted",
  "otherMistake",
];

/** @param {Piles} piles */
export const toWasm = (piles) => new Uint32Array(piles);

/** @param {Piles} piles */
export const cardsIn = (piles) => piles.reduce((sum, pile) => sum + pile, 0);

/**
 * The piles in some text, or in a list. Throws a `Problem` unless they are a position to draw.
 * @param {unknown} given
 * @returns {Piles}
 */
export function parsePiles(given) {
  const isList = Array.isArray(given) || ArrayBuffer.isView(given);
  if (!isList && typeof given !== "string") throw new Problem("noPiles");
  const limit = MAX_DRAWN_CARDS;
  /** @type {Piles} */
  let piles;
  try {
    piles = [
      ...readPiles(isList ? Array.from(/** @type {[]} */ (given), String).join(" ") : given),
    ];
  } catch (error) {
    if (!Array.isArray(error)) throw error;
    const [flaw, text, one, ...two] = error;
    const values = { text, one: `${one}`, two: two.join(", "), limit };
    throw new Problem(FLAWS.at(flaw) ?? "noPiles", values);
  }
  if (cardsIn(piles) > limit) throw new Problem("tooManyCards", { limit });
  return piles;
}

/**
 * A fair deal that is not over yet.
 * @param {number} cards
 */
export const dealPiles = (cards) => [...dealUnfinished(cards, Math.random())];

/**
 * The position after one card is carried. Just before or after the piles it makes a new one.
 * @param {Piles} piles
 * @param {number} from
 * @param {number} to
 */
export const moveCard = (piles, from, to) => [...withCardMoved(toWasm(piles), from, to)];

/**
 * `right`, or the hint that a guess at the next position needs.
 * @param {Piles} piles
 * @param {Piles} guess
 */
export const judge = (piles, guess) => GUESSES[judgePrediction(toWasm(piles), toWasm(guess))];
