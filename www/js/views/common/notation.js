/** Writing a position in little room. */

/** @import { Piles } from "../../wasm/piles.js" */

export const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/**
 * Piles as `4 3² 1`, which the Piles field reads too.
 * @param {Piles} piles tallest first
 */
export function shortNotation(piles) {
  const sizes = [...new Set(piles)].map((pile) => {
    const copies = piles.lastIndexOf(pile) - piles.indexOf(pile) + 1;
    return pile + (copies > 1 ? `${copies}`.replace(/./g, (digit) => SUPERSCRIPTS[+digit]) : "");
  });
  return sizes.join(" ");
}
