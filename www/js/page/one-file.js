/** The entry of the one-file page. With `controls` in its address or built in, it is a frame like `embed.html`. */
import { startFrame } from "../frame/start.js";
import { readLinkOver } from "../web/link.js";
import { offer } from "../web/on-demand.js";
import { board } from "./find.js";
import { startPage } from "./start.js";

/** The file up to this script, taken before anything in it changes. The other scripts follow. */
const opening = document.documentElement.outerHTML.replace(/<\/body><\/html>$/, "");

/** @param {string} name */
const scriptText = (name) => document.querySelector(`script[data-name=${name}]`)?.textContent ?? "";

offer("downloads", {
  get script() {
    return scriptText("element");
  },
  get checker() {
    return scriptText("checker");
  },
  get page() {
    const rest = [...document.querySelectorAll("script[data-name]")].map(
      (script) => script.outerHTML,
    );
    return `<!doctype html>\n${opening}${rest.join("")}</body></html>\n`;
  },
});

const link = readLinkOver(location, board().dataset.link);
if (link.has("controls") && !link.has("open")) {
  for (const style of document.querySelectorAll("style"))
    style.media = style.media ? "" : "not all";
  document.querySelector("main")?.replaceChildren(...document.querySelectorAll("h1, #board"));
  startFrame();
} else {
  startPage();
}
