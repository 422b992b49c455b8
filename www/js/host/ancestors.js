/** What the element inherits from the page around it. */
import { watchPrinting } from "./print.js";

/**
 * An element and all that enclose it, through any shadow roots.
 * @param {Element | undefined} element
 * @returns {Element[]}
 */
export function withAncestors(element) {
  if (!element) return [];
  const { host } = /** @type {ShadowRoot} */ (element.getRootNode());
  return [element, ...withAncestors(element.parentElement ?? host)];
}

/**
 * The language that an element is marked with, itself or from above.
 * @param {Element} element
 */
export const languageOf = (element) =>
  withAncestors(element)
    .find((above) => above.hasAttribute("lang"))
    ?.getAttribute("lang") ?? "";

/**
 * Each copy of the element's script sends this to the window, since it may have added a language.
 */
export const SCRIPT_RAN = "bulgarian-solitaire-script";

/**
 * Reports whatever may change an element's theme, language or visibility, until it is told to stop.
 * Hosts switch all of those with an attribute somewhere above, or by the system's theme.
 * @param {Element} element
 * @param {() => void} changed
 * @param {(isPrinting: boolean) => void} printed hears when printing starts and ends
 */
export function watchSurroundings(element, changed, printed) {
  const observer = new MutationObserver(changed);
  const lineage = withAncestors(element);
  for (const above of lineage) observer.observe(above, { attributes: true });
  const stopper = new AbortController();
  const until = { signal: stopper.signal };
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed, until);
  addEventListener(SCRIPT_RAN, changed, until);
  watchPrinting((isPrinting) => {
    changed();
    printed(isPrinting);
  }, until);
  // A host may fade its background to the new theme.
  element.ownerDocument.addEventListener(
    "transitionend",
    ({ target }) => lineage.some((above) => above === target) && changed(),
    until,
  );
  return () => {
    observer.disconnect();
    stopper.abort();
  };
}
