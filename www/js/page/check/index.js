/** "Check my program": it gathers the output, pasted or in files, and has Rust judge it. */
import { loadRules } from "../../rules/wasm.js";
import { find, messageOf } from "../find.js";
import { offerPart } from "../parts.js";
import { judged } from "./background.js";
import { createClassTable } from "./class-table.js";
import { clearVerdict, showVerdict } from "./verdict.js";

/** @import { Demands, Result, Source } from "./result.js" */

/** Typing is checked once it has paused for this long. */
const PAUSE_MS = 400;

/** A text box with more characters than this makes every key slow, so such text is kept aside. */
const LONGEST_SHOWN = 100_000;

/** @returns {Demands} */
function readDemands() {
  const text = find("output-cards", HTMLInputElement).value.trim();
  if (!/^(\d{1,9}|\d{1,3}(,\d{3}){1,2}|)$/.test(text)) {
    throw new Error(`"${text.slice(0, 24)}" is not a whole number of cards, such as 45.`);
  }
  const cards = text ? Number(text.replaceAll(",", "")) : undefined;
  return { cards, isStrict: find("output-strict", HTMLInputElement).checked };
}

offerPart("check", async ({ actions }) => {
  await loadRules();
  const output = find("output", HTMLTextAreaElement);
  const picker = find("output-file", HTMLInputElement);
  const [alert, note] = ["check-problem", "output-source"].map((id) => find(id, HTMLElement));
  const usualNote = note.textContent ?? "";
  const showClass = createClassTable((result) => showVerdict(result, actions));
  /** @type {Source[]} What is checked in place of the box. */
  let keptAside = [];
  let [pause, latest] = [0, 0];

  function clear() {
    window.clearTimeout(pause);
    latest++;
    alert.textContent = "";
    clearVerdict();
    showClass([]);
  }

  async function check() {
    clear();
    const mine = latest;
    const sources = keptAside.length
      ? keptAside
      : [{ name: "", content: new Blob([output.value]) }];
    try {
      const demands = readDemands();
      if (keptAside.length) find("verdict", HTMLElement).textContent = "Checking…";
      /** @type {Result[]} */
      const results = [];
      for (const source of sources)
        if (mine === latest) results.push(await judged(source, demands));
      if (mine !== latest) return;
      clearVerdict();
      if (results.length > 1) showClass(results);
      else showVerdict(results[0], actions);
    } catch (error) {
      clearVerdict();
      alert.textContent = messageOf(error);
    }
  }

  function checkSoon() {
    clear();
    if (output.value || keptAside.length) pause = window.setTimeout(check, PAUSE_MS);
  }

  /**
   * @param {Source[]} sources
   * @param {string} description
   */
  function keepAside(sources, description) {
    [keptAside, note.textContent, output.value] = [sources, description, ""];
    check();
  }

  /** @param {string} text */
  function keepText(text) {
    const content = new Blob([text]);
    keepAside(
      [{ name: "", content }],
      `${(content.size / 1e6).toFixed(1)} MB were pasted, too much to show.`,
    );
  }

  output.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    keepText(
      output.value.slice(0, output.selectionStart) +
        pasted +
        output.value.slice(output.selectionEnd),
    );
  });
  output.addEventListener("input", () => {
    if (output.value.length > LONGEST_SHOWN) return keepText(output.value);
    [keptAside, note.textContent] = [[], usualNote];
    checkSoon();
  });
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])].sort((a, b) =>
      a.name.localeCompare(b.name, "en", { numeric: true }),
    );
    // Once it is emptied, the picker reports the same file again when that is chosen again.
    picker.value = "";
    const sources = files.map((content) => ({ name: content.name, content }));
    if (files.length)
      keepAside(sources, files.length > 1 ? `${files.length} files` : files[0].name);
  });
  find("choose-files", HTMLElement).addEventListener("click", () => picker.click());
  for (const id of ["output-cards", "output-strict"])
    find(id, HTMLElement).addEventListener("input", checkSoon);
  find("check-now", HTMLElement).addEventListener("click", check);
});
