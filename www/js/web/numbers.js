/** Reading a number that someone has typed, in a setting or in a field. */

/** Digits alone, or with the thousands apart as any of the element's languages writes them. */
const WHOLE = /^(\d+|[1-9]\d{0,2}([,.'\s])\d{3}(\2\d{3})*)$/;
const DECIMAL = /^(\d+\.?\d*|\.\d+)$/;

/**
 * The text without spaces around it, and with full-width characters as ordinary ones. Normalising
 * all of it would make `4²` into 42.
 * @param {string} text
 */
const plain = (text) => text.replace(/[！-～]/g, (wide) => wide.normalize("NFKC")).trim();

/**
 * The whole number in some text, or `NaN`, which fails any test of its range.
 * @param {string} text
 */
export const readWholeNumber = (text) =>
  WHOLE.test(plain(text)) ? Number(plain(text).replace(/\D/g, "")) : Number.NaN;

/**
 * The same for a number that may have a decimal point.
 * @param {string} text
 */
export const readDecimal = (text) => (DECIMAL.test(plain(text)) ? Number(plain(text)) : Number.NaN);
