/** "Check my program": Rust's verdict on some output, and how each line of it was read. */
import { checkOutput, maxOutputBytes } from "#check-glue";
import { MAX_DRAWN_CARDS } from "../../rules/limits.js";
import { loadRules } from "../../rules/wasm.js";
import { html } from "../../web/dom.js";
import { find, messageOf, showBoard } from "../find.js";
import { offerPart } from "../parts.js";

/** @import { Checked } from "#check-glue" */
/** @import { Door } from "../../element/door.js" */

/** Typing is checked once it has paused for this long. */
const PAUSE_MS = 400;

/** The listing shows this many lines around the fault, and this much of each. */
const LISTED_LINES = 400;
const LISTED_CHARACTERS = 200;

/** @type {Record<string, string>} */
const HEADLINES = { correct: "Right", wrong: "Not right yet", unreadable: "Cannot tell" };

/**
 * The lines of the output, each marked with how it was read.
 * @param {Checked} result
 */
function listing({ text, line: fault, positionLines }) {
  const [lines, positions] = [text.trimEnd().split("\n"), new Set(positionLines)];
  const first = Math.max(0, fault - LISTED_LINES / 2);
  const shown = lines.slice(first, first + LISTED_LINES);
  const items = shown.flatMap((content, index) => {
    const line = first + index + 1;
    const mark = line === fault ? "fault" : positions.has(line) ? "position" : "passed over";
    const cells = [`${line}`, mark, content.slice(0, LISTED_CHARACTERS)].map((cell) =>
      html("span", {}, `${cell} `),
    );
    return content.trim() ? [html("li", { "data-mark": mark }, ...cells)] : [];
  });
  const unlisted = lines.length - shown.length;
  return unlisted ? [...items, html("li", {}, `(and ${unlisted} more)`)] : items;
}

/**
 * Shows a verdict.
 * @param {Checked} result
 * @param {Door} door
 */
function show(result, door) {
  const verdict = find("verdict", HTMLElement);
  const [headline, ...rest] = result.message.split("\n");
  // Rust lines up the positions that it compares, which takes a font of fixed width.
  const lineOf = (/** @type {string} */ line) =>
    html("p", /^\w+: +\[/.test(line) ? { class: "piles" } : {}, line);
  verdict.replaceChildren(
    html("h3", {}, HEADLINES[result.verdict]),
    html("p", {}, headline),
    ...rest.map(lineOf),
  );
  verdict.dataset.verdict = result.verdict;

  const piles = [...result.replayFrom];
  const canWatch = piles.length > 0 && result.cards <= MAX_DRAWN_CARDS;
  const watch = find("watch", HTMLElement);
  watch.hidden = !canWatch;
  watch.onclick = () => {
    door.actions.startFrom(piles);
    showBoard();
  };

  const list = find("checked-lines", HTMLElement);
  list.replaceChildren(...listing(result));
  find("checked", HTMLElement).hidden = !list.hasChildNodes();
  const fault = list.querySelector("[data-mark=fault]");
  list.scrollTop = fault instanceof HTMLElement ? fault.offsetTop - list.clientHeight / 2 : 0;
}

offerPart("check", async (door) => {
  await loadRules();
  const output = find("output", HTMLTextAreaElement);
  const [file, cards] = ["output-file", "output-cards"].map((id) => find(id, HTMLInputElement));
  const alert = find("check-problem", HTMLElement);
  let pause = 0;

  /** One byte past the limit shows Rust that there is more. */
  async function bytes() {
    const source = file.files?.[0] ?? new Blob([output.value]);
    return new Uint8Array(await source.slice(0, maxOutputBytes() + 1).arrayBuffer());
  }

  function clear() {
    window.clearTimeout(pause);
    alert.textContent = "";
    find("verdict", HTMLElement).replaceChildren();
    for (const id of ["watch", "checked"]) find(id, HTMLElement).hidden = true;
  }

  async function check() {
    clear();
    try {
      const result = checkOutput(await bytes(), Number(cards.value) || undefined);
      show(result, door);
      result.free();
    } catch (error) {
      alert.textContent = messageOf(error);
    }
  }

  function checkSoon() {
    clear();
    if (output.value || file.value) pause = window.setTimeout(check, PAUSE_MS);
  }

  output.addEventListener("input", () => {
    file.value = "";
    checkSoon();
  });
  file.addEventListener("change", () => {
    output.value = "";
    checkSoon();
  });
  cards.addEventListener("input", checkSoon);
  find("check-now", HTMLElement).addEventListener("click", check);
});
