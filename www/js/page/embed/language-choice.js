/** The choice of language in the Embed panel, which the figures follow too. */

import { loadOffer } from "../../web/on-demand.js";
import { find } from "../find.js";

/** Lists every language that the build has, each under its own name. */
export async function bindLanguageChoice() {
  const select = find("embed-lang", HTMLSelectElement);
  await loadOffer("languages");
  for (const lang of globalThis.bulgarianSolitaireLanguages?.keys() ?? []) {
    const name = new Intl.DisplayNames(lang, { type: "language" }).of(lang) ?? lang;
    select.add(Object.assign(new Option(name[0].toUpperCase() + name.slice(1), lang), { lang }));
  }
  return select;
}
