/** The checker's controls: the output, pasted or in files, and what is asked of the program. */
import { excerpt } from "../language/problem.js";
import { html, numbersBox } from "../web/dom.js";
import { readWholeNumber } from "../web/numbers.js";

/** @import { Requirements, Source } from "./result.js" */

/**
 * A text box with more characters than this makes every key slow, so such text is not put in it.
 */
const LONGEST_SHOWN = 100_000;

const USUAL_NOTE = "One that your program wrote, or a whole class's.";

/** Wasm would wrap a larger number. Rust refuses a smaller one that is past its own limit. */
const LARGEST_U32 = 2 ** 32 - 1;

/**
 * The number of cards that is asked for, if any. Throws if the text is not a number.
 * @param {string} text
 */
function readCards(text) {
  if (!text.trim()) return undefined;
  const cards = readWholeNumber(text);
  if (cards <= LARGEST_U32) return cards;
  throw new Error(`"${excerpt(text.trim())}" is not a whole number of cards, such as 45.`);
}

/**
 * @param {object} checks
 * @param {() => void} checks.checkNow
 * @param {() => void} checks.checkSoon once the typing has paused
 * @param {() => void} checks.checkAndShow now, and brings the verdict into view
 */
export function createFields({ checkNow, checkSoon, checkAndShow }) {
  /** @type {Source[]} Files or a long text, which are checked instead of the box. */
  let attached = [];
  /** @type {Requirements["answer"]} It belongs to one output, and goes with it. */
  let answer;
  const output = html("textarea", {
    rows: 7,
    wrap: "off",
    spellcheck: "false",
    autocomplete: "off",
    autocapitalize: "off",
    placeholder: "Start: [ … ]\n1: [ … ]\n2: [ … ]",
    onpaste,
    oninput: () => setText(output.value, checkSoon),
  });
  const cards = numbersBox(checkSoon, checkAndShow, { inputmode: "numeric", placeholder: "any" });
  const start = numbersBox(checkSoon, checkAndShow, { class: "start", placeholder: "any" });
  const strict = html("input", { type: "checkbox", oninput: checkSoon });
  const picker = html("input", { type: "file", multiple: "", hidden: "", onchange: takeFiles });
  const note = html("span", { class: "note", "aria-live": "polite" }, USUAL_NOTE);
  const checkButton = html(
    "button",
    { type: "button", class: "primary", onclick: checkAndShow },
    "Check the output",
  );
  const node = html(
    "div",
    { class: "fields" },
    html(
      "label",
      { class: "output" },
      "Paste everything that your program printed. It stays in this browser.",
      output,
    ),
    html(
      "div",
      { class: "row" },
      checkButton,
      html("label", {}, "Cards it should deal", cards),
      html("label", {}, "Start it was given", start),
      html("label", {}, strict, "Strict: every run, and every round"),
    ),
    html(
      "div",
      { class: "row" },
      picker,
      html("button", { type: "button", onclick: () => picker.click() }, "Choose files"),
      note,
    ),
  );

  /**
   * Changes what is checked. With no sources, that is the box.
   * @param {Source[]} sources
   * @param {string} description
   */
  function attach(sources, description) {
    attached = sources;
    note.textContent = description;
    answer = undefined;
    if (sources.length) output.value = "";
  }

  /**
   * @param {string} content
   * @param {() => void} check
   */
  function setText(content, check) {
    if (content.length > LONGEST_SHOWN) {
      const megabytes = (content.length / 1e6).toFixed(1);
      attach([{ name: "", content }], `${megabytes} MB were pasted, too much to show.`);
      return checkNow();
    }
    attach([], USUAL_NOTE);
    if (output.value !== content) output.value = content;
    check();
  }

  /** @param {ClipboardEvent} event */
  function onpaste(event) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = output;
    setText(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd), checkNow);
  }

  function takeFiles() {
    const files = [...(picker.files ?? [])].sort((a, b) =>
      a.name.localeCompare(b.name, "en", { numeric: true }),
    );
    // Emptying the picker makes it report the same file again when that is chosen again.
    picker.value = "";
    const sources = files.map((content) => ({ name: content.name, content }));
    if (!files.length) return;
    attach(sources, files.length > 1 ? `${files.length} files` : files[0].name);
    checkAndShow();
  }

  return {
    node,
    cards,
    start,
    strict,
    setText,
    isEmpty: () => !attached.length && !output.value,
    sources: () => (attached.length ? attached : [{ name: "", content: output.value }]),

    /** Checks this output again, with another answer or none. @param {Requirements["answer"]} given */
    settle(given) {
      answer = given;
      // The button that was pressed goes with its verdict.
      checkButton.focus({ preventScroll: true });
      checkAndShow();
    },

    /** @returns {Requirements} */
    requirements: () => ({
      cards: readCards(cards.value),
      start: start.value.trim() || undefined,
      isStrict: strict.checked,
      answer,
    }),
  };
}
