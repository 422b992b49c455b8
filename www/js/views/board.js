/** What the views have in common. */
import { clamp, times } from "../shapes/motion.js";

/**
 * The height of a board of this width. It leaves room for the buttons on a small phone.
 * @param {number} width
 */
export const boardHeight = (width) => Math.round(clamp(170 + width / 5, 236, 320));

/**
 * For each pile, its place when they are put in order of size. Equal piles keep their order.
 * @param {readonly number[]} piles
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

/** @param {readonly number[]} piles */
export const tallestFirst = (piles) => piles.toSorted((a, b) => b - a);

/**
 * The first of 1, 2, 5, 10, 20, 50 and so on that is at least this much.
 * @param {number} least
 */
export function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}
