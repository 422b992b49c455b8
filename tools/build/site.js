/** Writing `www/pkg`. */
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { inProject, stop } from "../shell.js";
import { oneFilePage } from "./one-file.js";
import { asAscii, bundle } from "./scripts.js";

/** The most that the element's script may weigh, gzipped. */
const ELEMENT_BUDGET = 48_000;

/** @param {string} script */
function checkWeight(script) {
  const bytes = gzipSync(script).length;
  const [weight, budget] = [bytes, ELEMENT_BUDGET].map((number) => number.toLocaleString("en"));
  console.error(`www/pkg/bulgarian-solitaire.js: ${weight} bytes gzipped (budget ${budget})`);
  if (bytes > ELEMENT_BUDGET) stop("The element's script is over its budget.");
}

/** Bundles and writes every built file. The wasm must be built already. */
export async function buildSite() {
  const element = await bundle("element/index.js");
  const page = await bundle("page/index.js", { conditions: ["page"] });
  const oneFile = await oneFilePage({ element, page });
  const handouts = JSON.stringify({ script: element, page: oneFile });
  const files = {
    "bulgarian-solitaire.js": element,
    "bulgarian-solitaire.html": oneFile,
    "embed.js": await bundle("embed.js"),
    "handouts.js": await asAscii(`window.bulgarianSolitaireHandouts = ${handouts};`),
    "page.js": page,
    "solitaire.js": await bundle("solitaire.js", { format: "esm", conditions: ["library"] }),
  };
  mkdirSync(inProject("www", "pkg"), { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(inProject("www", "pkg", name), text);
  }
  for (const name of ["solitaire.d.ts", "bulgarian-solitaire.d.ts"]) {
    copyFileSync(inProject("types", name), inProject("www", "pkg", name));
  }
  checkWeight(element);
}
