/** The downloads of the scripts and of the one-file page. */
import { messageOf } from "../../web/dom.js";
import { loadOffer } from "../../web/on-demand.js";
import { save } from "../../web/share.js";
import { find } from "../find.js";

/** @typedef {(files: Offers["downloads"]) => { name: string, text: string }} Download */

/**
 * Binds each button to its file. A sandboxed frame ignores a download and reports no error, so the
 * last file is offered as text too. Returns a function that brings that text up to date.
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
        const files = await loadOffer("downloads");
        offer = () => download(files);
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
