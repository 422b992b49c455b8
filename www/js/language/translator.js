/** Turning a catalogue's sentence and some facts into text. `en.js` explains the notation. */
import english from "./en.js";

/** @typedef {keyof typeof english} Key */
/** @typedef {Record<Key, string>} Catalogue */
/** @typedef {Record<string, string | number | readonly number[]>} Values */
/** @typedef {((key: Key, values?: Values) => string) & { lang: string }} Say */

/**
 * @typedef {object} Grammar
 * @property {(number: number) => string} number a fraction gets one decimal
 * @property {(items: string[]) => string} list
 * @property {(count: number) => number} form which of a noun's forms goes with a count
 */

/** The most piles that a sentence lists. */
const LONGEST_LIST = 30;

const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];

/**
 * `Intl` would do, but its first call delays the first frame.
 * @type {Grammar}
 */
const ENGLISH = {
  number: (number) => number.toFixed(number % 1 ? 1 : 0).replace(/\B(?=(\d{3})+$)/g, ","),
  list: (items) => [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(" and "),
  form: (count) => (count === 1 ? 0 : 1),
};

/**
 * @param {string} lang
 * @returns {Grammar}
 */
function grammarOf(lang) {
  const plurals = new Intl.PluralRules(lang);
  const lists = new Intl.ListFormat(lang);
  const [wholes, tenths] = [0, 1].map(
    (digits) =>
      new Intl.NumberFormat(lang, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
  );
  const { pluralCategories } = plurals.resolvedOptions();
  const forms = PLURAL_ORDER.filter((form) => pluralCategories.some((used) => used === form));
  return {
    number: (number) => (number % 1 ? tenths : wholes).format(number),
    list: (items) => lists.format(items),
    form: (count) => forms.indexOf(plurals.select(count)),
  };
}

/**
 * @param {string} lang
 * @param {Catalogue} catalogue
 * @param {Grammar} grammar
 * @returns {Say}
 */
function translator(lang, catalogue, grammar) {
  /** @param {Values[string]} value */
  function written(value) {
    if (typeof value === "string") return value;
    if (typeof value === "number") return grammar.number(value);
    const listed = value.slice(0, LONGEST_LIST).map(String);
    const count = value.length - listed.length;
    return grammar.list(count ? [...listed, say("morePiles", { count })] : listed);
  }
  /** @type {Say} */
  const say = (key, values = {}) =>
    catalogue[key].replace(/{(.*?)}/g, (_, slot) => {
      const [name, ...forms] = slot.split("|");
      const value = values[name] ?? "";
      if (!forms.length) return written(value);
      const form = grammar.form(typeof value === "number" ? value : value.length);
      return (forms[form] ?? forms.at(-1)).replace("#", written(value));
    });
  say.lang = lang;
  return say;
}

const translators = new Map([["en", translator("en", english, ENGLISH)]]);

/**
 * The translator for a tag such as `de-CH`, or the English one if no script has added that
 * language.
 * @param {string} tag
 * @returns {Say}
 */
export function translatorOf(tag) {
  const [lang] = tag.trim().toLowerCase().split(/[-_]/);
  const catalogue = globalThis.bulgarianSolitaireLanguages?.get(lang);
  if (catalogue && !translators.has(lang)) {
    translators.set(lang, translator(lang, catalogue, grammarOf(lang)));
  }
  return translators.get(lang) ?? translatorOf("en");
}
