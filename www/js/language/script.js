/** The element's script with one more language. The build and the Embed panel both make it. */

/** @import { Catalogue } from "./translator.js" */

/** @param {string} lang */
export const scriptName = (lang) => `bulgarian-solitaire${lang === "en" ? "" : `.${lang}`}.js`;

/**
 * A line of script that adds a catalogue. It is ASCII, and can stand inside HTML.
 * @param {string} lang
 * @param {Catalogue} catalogue
 */
export function catalogueScript(lang, catalogue) {
  const escaped = (/** @type {string} */ unit) =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const data = JSON.stringify([lang, catalogue])
    .slice(1, -1)
    .replace(/[^ -;=-~]/g, escaped);
  return `(globalThis.bulgarianSolitaireLanguages??=new Map).set(${data});\n`;
}
