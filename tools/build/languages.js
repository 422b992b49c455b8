/** The element's translations. Each file in their folder is one language, named by its code. */
import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inProject } from "../shell.js";

/** @import { Catalogue } from "../../www/js/language/translator.js" */

/** @returns {Promise<[string, Catalogue][]>} */
export function translations() {
  const folder = inProject("www", "js", "language", "translations");
  const load = async (/** @type {string} */ file) => {
    const { default: catalogue } = await import(pathToFileURL(`${folder}/${file}`).href);
    return /** @type {[string, Catalogue]} */ ([file.replace(/\.js$/, ""), catalogue]);
  };
  return Promise.all(readdirSync(folder).sort().map(load));
}
