/**
 * The entry of `bulgarian-solitaire-check.js`. In Node, where there is no page, it does nothing.
 */
import { Checker } from "./element.js";
import { CHECKER_TAG } from "./internals.js";

// Some hosts run a page's scripts twice.
if (globalThis.customElements && !customElements.get(CHECKER_TAG)) {
  customElements.define(CHECKER_TAG, Checker);
}
