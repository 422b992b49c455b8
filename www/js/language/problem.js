/** @import { Key, Values } from "./translator.js" */

/** The reason why some input is refused, as data. The catalogue has the sentence. */
export class Problem extends Error {
  /**
   * @param {Key} key
   * @param {Values} [values]
   */
  constructor(key, values) {
    super(key);
    this.key = key;
    this.values = values;
  }
}

/**
 * The result of some work, or the problem that it throws.
 * @template Result
 * @param {() => Result} work
 */
export function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

/** The most characters of a user's text that a message repeats. */
const LONGEST_EXCERPT = 24;

/** @param {string} text */
export const excerpt = (text) =>
  text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}...` : text;

/**
 * The problem with some text, which its sentence repeats. Empty text has a sentence of its own.
 * @param {string} text
 * @param {Key} key
 * @param {Values} [values]
 */
export const problemWith = (text, key, values) =>
  text.trim() ? new Problem(key, { ...values, text: excerpt(text) }) : new Problem("empty");
