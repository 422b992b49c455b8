/** The entry of `bulgarian-solitaire.js`. In Node, where there is no page, it does nothing. */

import { SCRIPT_RAN } from "../host/ancestors.js";
import { BulgarianSolitaire } from "./element.js";

if (globalThis.customElements) {
  // Some hosts run a page's scripts twice, and a page may have one for each of its languages.
  if (customElements.get("bulgarian-solitaire")) dispatchEvent(new Event(SCRIPT_RAN));
  else customElements.define("bulgarian-solitaire", BulgarianSolitaire);
}
