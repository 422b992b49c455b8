/**
 * The entry of the one-file page. With `controls` in its address or built in, it is a frame like
 * `embed.html`.
 */
import { startFrame } from "../frame/start.js";
import { readLinkOver } from "../web/link.js";
import { offer } from "../web/on-demand.js";
import { board } from "./find.js";
import { startPage } from "./start.js";

/**
 * The document up to this script, copied before anything in it changes. The other scripts follow.
 */
const original = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/** @param {string} name */
const scriptText = (name) => document.querySelector(`script[data-name=${name}]`)?.textContent ?? "";

offer("downloads", {
  lesson: LESSON,
  get script() {
    return scriptText("element");
  },
  get checker() {
    return scriptText("checker");
  },
  page(link) {
    const copy = /** @type {HTMLElement} */ (original.cloneNode(true));
    copy.querySelector("#board")?.setAttribute("data-link", link);
    for (const script of document.querySelectorAll("script[data-name]")) {
      copy.querySelector("body")?.append(script.cloneNode(true));
    }
    return `<!doctype html>\n${copy.outerHTML}\n`;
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
