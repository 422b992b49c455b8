/** Getting a position: from text, from a deal, or by hand. Rust does the work. */

import { cutDeck, judgePrediction, readPiles, refusalOf, withCardMoved } from "#glue";
import { Problem } from "../language/problem.js";
import { MAX_DRAWN_CARDS } from "./limits.js";
import { fieldsOf } from "./structs.js";

/** @typedef {readonly number[]} Piles */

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
  const text = isList ? Array.from(/** @type {[]} */ (given), String).join(" ") : given;
  const refusal = refusalOf(text);
  if (refusal) {
    const { reason, text, asOnePile, asTwoPiles } = fieldsOf(refusal);
    throw new Problem(reason, { text, one: `${asOnePile}`, two: asTwoPiles.join(", "), limit });
  }
  const piles = [...readPiles(text)].filter((pile) => pile > 0);
  if (cardsIn(piles) > limit) throw new Problem("tooManyCards", { limit });
  return piles;
}

/** @param {string} text a position */
export const listsEmptyPile = (text) => readPiles(text).includes(0);

/**
 * A deck that is cut into a few piles. The game is not over yet.
 * @param {number} cards
 */
export const dealPiles = (cards) => [...cutDeck(cards, Math.random())];

/**
 * The position after one card is carried, and the index of the pile that it is then on. Just before
 * or after the piles it makes a new one.
 * @param {Piles} piles
 * @param {number} from
 * @param {number} to
 */
export function moveCard(piles, from, to) {
  const emptiesEarlierPile = piles[from] === 1 && from < to;
  const movedTo = Math.max(0, emptiesEarlierPile ? to - 1 : to);
  return { start: [...withCardMoved(toWasm(piles), from, to)], movedTo };
}

/**
 * `right`, or the hint that a guess at the next position needs.
 * @param {Piles} piles
 * @param {Piles} guess
 */
export const judge = (piles, guess) => judgePrediction(toWasm(piles), toWasm(guess));
