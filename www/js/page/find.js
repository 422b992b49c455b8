/** Finding the page's own elements. */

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

/**
 * Keeps a folding panel up to date while it is open, at no cost while it is closed.
 * @param {string} id
 * @param {import("./board.js").Board} board
 * @param {() => void} refresh
 */
export function whileOpen(id, board, refresh) {
  const panel = find(id, HTMLDetailsElement);
  const refreshIfOpen = () => panel.open && refresh();
  panel.addEventListener("toggle", refreshIfOpen);
  panel.addEventListener("change", refreshIfOpen);
  board.listen(refreshIfOpen);
  refreshIfOpen();
}
