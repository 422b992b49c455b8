/** The sizes of deck that a browser takes. */

export const STANDARD_CARDS = 45;

/** The most cards that are drawn: a staircase of 100 steps. */
export const MAX_DRAWN_CARDS = 5050;

/**
 * The largest deck for a view that visits every position: 451,276 of them on the map, and
 * 12,132,164 in the lengths. It is 0 for any other view.
 * @param {string} view
 */
export const limitOf = (view) => ({ map: 55, lengths: 78 })[view] ?? 0;
