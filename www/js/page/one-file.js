/**
 * The entry of the one-file page. With `controls` in its address or built in, it is a frame like
 * `embed.html`.
 */
import lesson from "#built/lesson.json";
import { startFrame } from "../frame/start.js";
import { readLinkOver } from "../web/link.js";
import { offer } from "../web/on-demand.js";
import { board } from "./find.js";
import { startPage } from "./start.js";

/** The document without this script, copied before anything in it changes. The others follow it. */
const original = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
original.querySelector("script[data-name]")?.remove();

offer("downloads", {
  lesson,
  get page() {
    return `<!doctype html>\n${original.outerHTML}\n`;
  },
  get scripts() {
    const scripts = [...document.querySelectorAll("script[data-name]")];
    return Object.fromEntries(scripts.map((it) => [it.getAttribute("data-name"), it.textContent]));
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
