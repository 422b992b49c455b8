/** Changing the project's own pages. */
import { readFileSync } from "node:fs";
import { parse } from "node-html-parser";
import { inProject } from "../shell.js";

/**
 * A page, and a function that finds an element which it must have.
 * @param {string} name of a page in `www`
 */
export function readPage(name) {
  const page = parse(readFileSync(inProject("www", name), "utf8"), { comment: true });
  /** @param {string} selector */
  function find(selector) {
    const element = page.querySelector(selector);
    if (!element) throw new Error(`${name} has no ${selector}.`);
    return element;
  }
  return { page, find };
}

/** The students' copy of `lesson.html`, without its scripts and its note for teachers. */
export function lessonTemplate() {
  const { page } = readPage("lesson.html");
  for (const element of page.querySelectorAll("script, aside")) element.remove();
  return page.toString().replace(/^ +\n/gm, "");
}

/**
 * `index.html` without its scripts, and with its styles inside it. Those of a frame are switched off.
 * @param {{ page: string, frame: string }} styles
 */
export function pageTemplate(styles) {
  const { page, find } = readPage("index.html");
  for (const script of page.querySelectorAll("script")) script.remove();
  find("html").setAttribute("data-one-file", "");
  const sheets = `<style>${styles.page}</style><style media="not all">${styles.frame}</style>`;
  find("link[rel=stylesheet]").replaceWith(sheets);
  return page.toString();
}
