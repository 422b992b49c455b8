/** Everything in the checker's shadow root. It gathers the output, and shows what Rust finds. */
import { KEY_EVENTS, KEYS_LEFT_TO_PAGE } from "../host/keys.js";
import { keepTouches } from "../host/touches.js";
import { html, messageOf } from "../web/dom.js";
import { isFlagOn } from "../web/link.js";
import { judgeAll } from "./background.js";
import { classTable, tallyOf } from "./class-table.js";
import { createFields } from "./fields.js";
import { REPLAY } from "./internals.js";
import { createVerdict } from "./verdict.js";

/** @import { Result } from "./result.js" */

/** Typing is checked once it has paused for this long. */
const PAUSE_MS = 400;

/**
 * Sends the public event. Its keys are those of `check --format json`.
 * @param {HTMLElement} host
 * @param {Result} result
 * @param {boolean} isOneOfMany
 */
function announce(host, result, isOneOfMany) {
  const { name, verdict, fault = null, line = null, message, roundsChecked, deals } = result;
  const file = isOneOfMany ? { file: name } : {};
  const detail = { ...file, verdict, fault, line, message, rounds_checked: roundsChecked, deals };
  host.dispatchEvent(new CustomEvent("verdict", { detail, bubbles: true, composed: true }));
}

/** @param {HTMLElement} host */
export function createWidget(host) {
  const fields = createFields({ checkNow, checkSoon, checkAndShow });
  const verdict = createVerdict();
  const alert = html("p", { role: "alert" });
  const tally = html("p", { class: "tally", "aria-live": "polite" });
  const table = html("div");
  const node = html(
    "div",
    { class: "frame box", lang: "en" },
    fields.node,
    alert,
    tally,
    table,
    ...verdict.nodes,
  );
  let pause = 0;
  let cancellation = new AbortController();

  for (const type of KEY_EVENTS) {
    node.addEventListener(
      type,
      (event) => KEYS_LEFT_TO_PAGE.test(event.key) || event.stopPropagation(),
    );
  }
  keepTouches(node, "textarea, .listing");

  /** Cancels the check in progress, and removes the last verdict. */
  function cancel() {
    window.clearTimeout(pause);
    cancellation.abort();
    cancellation = new AbortController();
    alert.textContent = "";
    tally.textContent = "";
    table.replaceChildren();
    verdict.clear();
  }

  /**
   * An answer is about one output, so a row has no buttons that give one.
   * @param {Result} result
   */
  function openRow(result) {
    verdict.show(result, { replay: Reflect.get(host, REPLAY) });
    verdict.nodes[0].scrollIntoView({ block: "nearest" });
  }

  /** @param {Result[]} results */
  function showClass(results) {
    tally.textContent = tallyOf(results);
    table.append(...classTable(results, openRow));
  }

  /** Checks because the reader has asked for it. On a phone, the answer is below the screen. */
  async function checkAndShow() {
    const checking = checkNow();
    const { signal } = cancellation;
    await checking;
    if (signal.aborted) return;
    // The last of these wins where they do not all fit.
    for (const part of [verdict.nodes[1], verdict.nodes[0], table, tally, alert]) {
      if (part.textContent) part.scrollIntoView({ block: "nearest" });
    }
  }

  async function checkNow() {
    cancel();
    const { signal } = cancellation;
    try {
      verdict.clear("Checking…");
      const requirements = fields.requirements();
      const results = await judgeAll(fields.sources(), requirements, signal);
      const actions = { replay: Reflect.get(host, REPLAY), settle: fields.settle };
      verdict.clear();
      if (results.length > 1) showClass(results);
      else verdict.show(results[0], { ...actions, answer: requirements.answer });
      for (const result of results) announce(host, result, results.length > 1);
    } catch (error) {
      if (signal.aborted) return;
      verdict.clear();
      alert.textContent = messageOf(error);
    }
  }

  function checkSoon() {
    cancel();
    if (!fields.isEmpty()) pause = window.setTimeout(checkNow, PAUSE_MS);
  }

  return {
    node,

    /** Copies some of the tag's attributes to the controls. @param {string[]} names */
    readAttributes(names) {
      const output = host.getAttribute("output");
      if (names.includes("cards")) fields.cards.value = host.getAttribute("cards") ?? "";
      if (names.includes("start")) fields.start.value = host.getAttribute("start") ?? "";
      if (names.includes("strict")) fields.strict.checked = isFlagOn(host.getAttribute("strict"));
      if (names.includes("output")) fields.setText(output ?? "", () => {});
      node.classList.toggle("prepared", Boolean(output));
      if (fields.isEmpty()) cancel();
      else checkNow();
    },
  };
}
