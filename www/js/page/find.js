/** Finding the page's own elements. */

/** @import { Controller } from "../controller/controller.js" */

/**
 * The element with this id, which must be of this kind.
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`The page has no ${kind.name} with the id ${id}.`);
}

/** The tag that holds the page's game. */
export const board = () => find("board", HTMLElement);

export const showBoard = () => board().scrollIntoView({ block: "nearest" });

/**
 * Keeps a folding panel up to date while it is open, at no cost while it is closed.
 * @param {string} id
 * @param {Controller} controller
 * @param {() => void} refresh
 */
export function whileOpen(id, controller, refresh) {
  const panel = find(id, HTMLDetailsElement);
  const refreshIfOpen = () => panel.open && refresh();
  for (const type of ["toggle", "input", "change"]) panel.addEventListener(type, refreshIfOpen);
  controller.listen(refreshIfOpen);
  refreshIfOpen();
}
