/** Orders and scales that the views have in common. */
import { times } from "../../shapes/motion.js";

/** @import { Piles } from "../../wasm/piles.js" */

/** A digit's width, as a share of the font's size. */
export const DIGIT_WIDTH = 0.58;

/**
 * About how wide some words are in a wide font, as a multiple of its size.
 * @param {string} words
 */
export const widthOfWords = (words) =>
  0.57 * words.length + 0.45 * words.replace(/[ -\u2fff]/g, "").length;

/**
 * For each pile, its place when they are put in order of size. Equal piles keep their order.
 * @param {Piles} piles
 * @param {1 | -1} direction 1 for the shortest first
 */
export function placesBySize(piles, direction) {
  const order = times(piles.length, (index) => index);
  order.sort((a, b) => direction * (piles[a] - piles[b]));
  /** @type {number[]} */
  const places = new Array(piles.length);
  order.forEach((pile, place) => {
    places[pile] = place;
  });
  return places;
}

/**
 * The first of 1, 2, 5, 10, 20, 50 and so on that is at least this much.
 * @param {number} least
 */
export function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}
