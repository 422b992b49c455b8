/** Changing the project's own pages, as text. */
import { readFileSync } from "node:fs";
import { inProject } from "../shell.js";

/** @param {string} name of a page in `www` */
export const readPage = (name) => readFileSync(inProject("www", name), "utf8");

/**
 * The text before and after something in a page. It must be there exactly once.
 * @param {string} html
 * @param {string} piece
 */
export function around(html, piece) {
  const pieces = html.split(piece);
  if (pieces.length !== 2) throw new Error(`A page must have ${piece} exactly once.`);
  return pieces;
}

/** @param {string} name */
export const scriptTag = (name) => `<script defer src="${name}"></script>`;
