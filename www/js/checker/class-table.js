/** A whole class's verdicts: a table that opens each, and the CSV. */
import { csvHeader } from "#check-glue";
import { html } from "../web/dom.js";
import { bindCopy, save } from "../web/share.js";

/** @import { Result } from "./result.js" */

/** Without this mark, Excel reads a CSV in the system's old encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/**
 * @param {Result} result
 * @param {(result: Result) => void} open
 */
function rowOf(result, open) {
  const { name, verdict, brief, deals } = result;
  function onclick() {
    opener.closest("tbody")?.querySelector("[aria-current]")?.removeAttribute("aria-current");
    opener.setAttribute("aria-current", "true");
    open(result);
  }
  const opener = html("button", { type: "button", class: "link", onclick }, name);
  return html(
    "tr",
    {},
    html("td", {}, opener),
    html("td", { "data-verdict": verdict }, verdict),
    html("td", { class: "deals" }, `${deals}`),
    html("td", {}, brief),
  );
}

/**
 * How many got each verdict.
 * @param {Result[]} results
 */
export function tallyOf(results) {
  const counts = ["correct", "wrong", "unreadable"].map(
    (verdict) => `${results.filter((result) => result.verdict === verdict).length} ${verdict}`,
  );
  return `${results.length} files: ${counts.join(", ")}`;
}

/**
 * The table and the buttons for the CSV.
 * @param {Result[]} results
 * @param {(result: Result) => void} open shows one verdict in full
 */
export function classTable(results, open) {
  const csv = csvHeader() + results.map((result) => result.csvRow).join("");
  const csvBox = html("textarea", {
    "aria-label": "The CSV as text",
    rows: 4,
    readonly: "",
    hidden: "",
  });
  const reveal = () => Object.assign(csvBox, { hidden: false, value: csv });
  function download() {
    save("verdicts.csv", BYTE_ORDER_MARK + csv);
    // A sandboxed frame ignores a download, and reports no error.
    reveal();
  }
  const copy = html("button", { type: "button" }, "Copy the CSV");
  bindCopy(copy, () => csv, reveal);
  const headings = ["File", "Verdict", "Deals", "Why"].map((text) => html("th", {}, text));
  const table = html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...headings)),
    html("tbody", {}, ...results.map((result) => rowOf(result, open))),
  );
  return [
    html("div", { class: "listing class", tabindex: 0 }, table),
    html(
      "div",
      { class: "row" },
      html("button", { type: "button", onclick: download }, "Download the CSV"),
      copy,
    ),
    csvBox,
  ];
}
