/** Numbers, positions and errors in words. */

/** The most characters of a user's text that a message repeats. */
const LONGEST_QUOTE = 24;

/** The most piles that a sentence lists. */
const LONGEST_LIST = 30;

export const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/**
 * `89,134`. (`toLocaleString` would do, but its first call delays the first frame.)
 * @param {number} number
 */
export const grouped = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");

/**
 * `1 round` or `2 rounds`.
 * @param {number} number
 * @param {string} noun
 */
export const countOf = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;

/**
 * `piles of 20, 5, 1, 9 and 10`
 * @param {readonly number[]} piles
 */
export function pilesInWords(piles) {
  if (piles.length === 1) return `one pile of ${piles[0]}`;
  const listed = piles.slice(0, LONGEST_LIST);
  const unlisted = piles.length - listed.length;
  const last = unlisted ? countOf(unlisted, "more pile") : listed.pop();
  return `piles of ${listed.join(", ")} and ${last}`;
}

/**
 * A user's text in quotation marks, shortened.
 * @param {string} text
 */
export const quoted = (text) =>
  `"${text.slice(0, LONGEST_QUOTE)}${text.length > LONGEST_QUOTE ? "..." : ""}"`;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
