/** Handing out the script and the one-file page. */
import { find, messageOf } from "../find.js";
import { loadPart } from "../parts.js";
import { save } from "../share.js";

/** @import { Parts } from "../parts.js" */

/** @typedef {(handouts: Parts["handouts"]) => { name: string, text: string }} Download */

/**
 * Binds each button to its file. A sandboxed frame drops a download without a word, so the last
 * file is offered as text too. Returns a function that brings that text up to date.
 * @param {Record<string, Download>} downloads by the id of their buttons
 */
export function bindDownloads(downloads) {
  const alert = find("download-problem", HTMLElement);
  const blocked = find("download-blocked", HTMLDetailsElement);
  let offer = () => ({ name: "", text: "" });

  function refresh() {
    const { name, text } = offer();
    find("download-name", HTMLElement).textContent = name;
    find("download-text", HTMLTextAreaElement).value = text;
  }

  for (const [id, download] of Object.entries(downloads)) {
    const button = find(id, HTMLElement);
    button.addEventListener("click", async () => {
      try {
        const handouts = await loadPart("handouts");
        offer = () => download(handouts);
        const { name, text } = offer();
        save(name, text);
        refresh();
        blocked.hidden = false;
        alert.textContent = "";
      } catch (error) {
        alert.textContent = messageOf(error);
      }
      button.parentElement?.after(alert, blocked);
    });
  }
  return refresh;
}
