/**
 * The text of the files that the page hands out. Nothing can be fetched from `file://`, so the
 * site loads them as a classic script, and the one-file page reads them from itself.
 */
import { html } from "../dom.js";

/** @typedef {{ script: string, page: string }} Handouts */

const ownScript = document.getElementById("element-script");

export const isOneFile = ownScript !== null;

/** The one-file page, taken before the panels change anything in it. */
const ownPage = isOneFile ? `<!doctype html>\n${document.documentElement.outerHTML}\n` : "";

/** @returns {Promise<Handouts>} */
export async function loadHandouts() {
  if (ownScript) return { script: ownScript.textContent ?? "", page: ownPage };
  const loaded = () => Reflect.get(window, "bulgarianSolitaireHandouts");
  if (loaded()) return loaded();
  await new Promise((onload, reject) => {
    const onerror = () => reject(new Error("pkg/handouts.js did not load. Is it beside the page?"));
    document.head.append(html("script", { src: "pkg/handouts.js", onload, onerror }));
  });
  return loaded();
}
