/** The entry of `bulgarian-solitaire.js`. */
import { BulgarianSolitaire } from "./element.js";

// Some hosts run a page's scripts twice.
if (!customElements.get("bulgarian-solitaire")) {
  customElements.define("bulgarian-solitaire", BulgarianSolitaire);
}
