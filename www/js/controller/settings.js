/** The element's attributes, and how each is read. Links use the same names. */
import { problemWith } from "../language/problem.js";
import { MAX_DRAWN_CARDS } from "../wasm/limits.js";
import { isFlagOn } from "../web/link.js";
import { readDecimal, readWholeNumber } from "../web/numbers.js";
import { FASTEST_SPEED } from "./pace.js";

/** @import { Key } from "../language/translator.js" */

/**
 * Reads an attribute's text, which is `null` if it is absent. Bad text throws a `Problem`.
 * @template Value
 * @typedef {(text: string | null) => Value} Reader
 */

export const VIEW_NAMES = /** @type {const} */ (["piles", "diagram", "map", "lengths"]);

/** @typedef {(typeof VIEW_NAMES)[number]} ViewName Each table of views must have them all. */

/**
 * @template Absent
 * @param {(text: string) => number} readNumber
 * @param {number} least
 * @param {number} limit
 * @param {Key} problemKey
 * @param {Absent} absent
 * @returns {Reader<number | Absent>}
 */
const number = (readNumber, least, limit, problemKey, absent) => (text) => {
  if (text === null) return absent;
  const value = readNumber(text);
  if (value >= least && value <= limit) return value;
  throw problemWith(text, problemKey, { limit });
};

/**
 * @template {string} Name
 * @param {readonly Name[]} names
 * @param {Name} absent
 * @returns {Reader<Name>}
 */
const oneOf = (names, absent) => (text) => {
  const name = text === null ? absent : names.find((each) => each === text.trim().toLowerCase());
  if (name !== undefined) return name;
  throw problemWith(`${text}`, "badChoice", { choices: names.join(", ") });
};

/** @type {Reader<string>} It can be written as a flag too, which chooses the lab's format. */
function transcriptFormat(text) {
  if (!isFlagOn(text)) return "";
  return /^(|1|true)$/.test(`${text}`) ? "lab" : oneOf(["lab", "plain"], "lab")(text);
}

const roundNumber = number(readWholeNumber, 0, Number.MAX_SAFE_INTEGER, "badRound", 0);

export const READERS = {
  /** @type {Reader<string | null>} Rust reads this one, when the game starts. */
  piles: (text) => text,
  cards: number(readWholeNumber, 1, MAX_DRAWN_CARDS, "badCards", null),
  /** @type {Reader<number | "end">} */
  round: (text) => (text?.trim().toLowerCase() === "end" ? "end" : roundNumber(text)),
  /** @type {Reader<string | null>} Its limit depends on the deck, so it is read with the game. */
  goal: (text) => text,
  until: number(
    readWholeNumber,
    0,
    Number.MAX_SAFE_INTEGER,
    "badRound",
    /** @type {number} */ (Infinity),
  ),
  view: oneOf(VIEW_NAMES, "piles"),
  controls: oneOf(["full", "basic", "steps", "none"], "full"),
  speed: number(readDecimal, 0.25, FASTEST_SPEED, "badSpeed", null),
  theme: oneOf(["light", "dark"], ""),
  transcript: transcriptFormat,
  sorted: isFlagOn,
  autoplay: isFlagOn,
  predict: isFlagOn,
};

/** @typedef {keyof typeof READERS} SettingName */
/** @typedef {{ [Name in SettingName]: ReturnType<(typeof READERS)[Name]> }} Settings */

export const SETTING_NAMES = /** @type {SettingName[]} */ (Object.keys(READERS));

/** The settings of an element with no attributes. */
export const DEFAULT_SETTINGS = /** @type {Settings} */ (
  Object.fromEntries(SETTING_NAMES.map((name) => [name, READERS[name](null)]))
);
