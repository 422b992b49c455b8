/** The element's attributes, and how each is read. Links use the same names. */
import { MAX_DRAWN_CARDS } from "./game.js";
import { VIEWS } from "./views/index.js";
import { grouped, quoted } from "./words.js";

/**
 * Reads an attribute's text, which is `null` if it is absent. Bad text throws an `Error`.
 * @template Value
 * @typedef {(text: string | null) => Value} Reader
 */

const WHOLE = /^\s*\d+\s*$/;
const DECIMAL = /^\s*(\d+\.?\d*|\.\d+)\s*$/;

/**
 * @template Absent
 * @param {RegExp} pattern
 * @param {number} least
 * @param {number} most
 * @param {Absent} absent
 * @returns {Reader<number | Absent>}
 */
const number = (pattern, least, most, absent) => (text) => {
  if (text === null) return absent;
  if (pattern.test(text) && +text >= least && +text <= most) return +text;
  const kind = pattern === WHOLE ? "whole number" : "number";
  throw new Error(`${quoted(text)} is not a ${kind} from ${least} to ${grouped(most)}.`);
};

/**
 * @param {string[]} names
 * @param {string} absent
 * @returns {Reader<string>}
 */
const oneOf = (names, absent) => (text) => {
  if (text === null) return absent;
  const name = text.trim().toLowerCase();
  if (names.includes(name)) return name;
  throw new Error(`${quoted(text)} is not one of ${names.join(", ")}.`);
};

/** @type {Reader<boolean>} */
const flag = (text) => text !== null && !/^(0|false)$/i.test(text);

export const READERS = {
  /** @type {Reader<string | null>} Rust reads this one, when the game starts. */
  piles: (text) => text,
  cards: number(WHOLE, 1, MAX_DRAWN_CARDS, null),
  round: number(WHOLE, 0, Number.MAX_SAFE_INTEGER, /** @type {number} */ (0)),
  view: oneOf(Object.keys(VIEWS), "piles"),
  controls: oneOf(["full", "basic", "none"], "full"),
  speed: number(DECIMAL, 0.25, 16, /** @type {number} */ (1)),
  theme: oneOf(["light", "dark"], ""),
  sorted: flag,
  autoplay: flag,
  predict: flag,
};

/** @typedef {keyof typeof READERS} SettingName */
/** @typedef {{ [Name in SettingName]: ReturnType<(typeof READERS)[Name]> }} Settings */

export const SETTING_NAMES = /** @type {SettingName[]} */ (Object.keys(READERS));

/** The settings of an element with no attributes. */
export const defaultSettings = () =>
  /** @type {Settings} */ (
    Object.fromEntries(SETTING_NAMES.map((name) => [name, READERS[name](null)]))
  );
