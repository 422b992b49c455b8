/** A whole class's verdicts: a table that opens each, and the CSV. */
import { csvHeader } from "#check-glue";
import { html } from "../../web/dom.js";
import { find } from "../find.js";
import { bindCopy, save } from "../share.js";

/** @import { Result } from "./result.js" */

/** Without this mark, Excel takes a CSV for the system's old encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/** @param {(result: Result) => void} open */
export function createClassTable(open) {
  const [section, rows, tally] = ["class", "class-rows", "tally"].map((id) =>
    find(id, HTMLElement),
  );
  const fallback = find("csv-text", HTMLTextAreaElement);
  /** @type {Result[]} */
  let shown = [];
  const csv = () => csvHeader() + shown.map((result) => result.csvRow).join("");
  const reveal = () => Object.assign(fallback, { hidden: false, value: csv() });
  bindCopy(find("copy-csv", HTMLElement), csv, reveal);
  find("save-csv", HTMLElement).addEventListener("click", () => {
    save("verdicts.csv", BYTE_ORDER_MARK + csv());
    // A sandboxed frame drops a download without a word.
    reveal();
  });

  /** @param {Result} result */
  function rowOf(result) {
    const { name, verdict, message } = result;
    function onclick() {
      rows.querySelector("[aria-current]")?.removeAttribute("aria-current");
      opener.setAttribute("aria-current", "true");
      open(result);
      find("verdict", HTMLElement).scrollIntoView({ block: "nearest" });
    }
    const opener = html("button", { type: "button", onclick }, name);
    const why = html("td", {}, message.split("\n")[0]);
    return html(
      "tr",
      {},
      html("td", {}, opener),
      html("td", { "data-verdict": verdict }, verdict),
      why,
    );
  }

  /** @param {Result[]} results none hides the table */
  return (results) => {
    shown = results;
    section.hidden = !results.length;
    fallback.hidden = true;
    rows.replaceChildren(...results.map(rowOf));
    const counts = ["correct", "wrong", "unreadable"].map(
      (verdict) => `${results.filter((result) => result.verdict === verdict).length} ${verdict}`,
    );
    tally.textContent = `${results.length} files: ${counts.join(", ")}`;
  };
}
