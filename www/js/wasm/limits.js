/** The most cards that are drawn: a staircase of 100 steps. */
export const MAX_DRAWN_CARDS = 5050;
