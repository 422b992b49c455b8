/** The arithmetic of animation. */

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/**
 * The point that is `t` of the way from one number to another.
 * @param {number} from
 * @param {number} to
 * @param {number} t
 */
export const mix = (from, to, t) => from + (to - from) * t;

/**
 * How far along a movement is at time `t`, if it runs from `start` to `end`, easing in and out.
 * @param {number} t
 * @param {number} start
 * @param {number} end
 */
export function phase(t, start, end) {
  const share = clamp((t - start) / (end - start), 0, 1);
  return share * share * (3 - 2 * share);
}

/**
 * A list with one item for each index.
 * @template Item
 * @param {number} length
 * @param {(index: number) => Item} make
 */
export const times = (length, make) => Array.from({ length }, (_, index) => make(index));
