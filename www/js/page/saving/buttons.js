/** The buttons and links that download the built files. */
import { html, messageOf } from "../../web/dom.js";
import { loadOffer } from "../../web/on-demand.js";
import { save } from "../../web/share.js";
import { LAB_SHEET_NAME, labSheet } from "./files.js";

/** @typedef {(parts: Offers["downloads"]) => { name: string, text: string }} Download */

/**
 * Binds each button to its file. A sandboxed frame ignores a download and reports no error, so the
 * last file is offered as text too. Returns a function that brings that text up to date.
 * @param {Record<string, Download>} downloads by the id of their buttons
 */
export function bindDownloads(downloads) {
  const alert = html("p", { role: "alert" });
  const nameBox = html("code");
  const textBox = html("textarea", { "aria-label": "The file as text", rows: 4, readonly: "" });
  const summary = html("summary", {}, "No download? Save this text as ", nameBox);
  const asText = html("details", { class: "note file-as-text" }, summary, textBox);
  let latest = () => ({ name: "", text: "" });

  function refresh() {
    const { name, text } = latest();
    nameBox.textContent = name;
    textBox.value = text;
  }

  for (const [id, download] of Object.entries(downloads)) {
    const button = document.getElementById(id);
    button?.addEventListener("click", async (event) => {
      // In a page that is opened from a folder, a link would open its file and not save it.
      event.preventDefault();
      try {
        const parts = await loadOffer("downloads");
        latest = () => download(parts);
        const { name, text } = latest();
        save(name, text);
        refresh();
        alert.remove();
        button.parentElement?.after(asText);
      } catch (error) {
        alert.textContent = messageOf(error);
        button.parentElement?.after(alert);
      }
    });
  }
  return refresh;
}

/** Makes the link "Download the lab sheet" save it. */
export const bindLabSheet = () =>
  bindDownloads({ "save-lesson": (parts) => ({ name: LAB_SHEET_NAME, text: labSheet(parts) }) });
