/** The entry of the script of `check.html`. It runs before the checker's own script. */
import { applySetting, readLink } from "../web/link.js";
import { applyTheme, requestHeight } from "./frame.js";

function setUp() {
  const link = readLink(location);
  const checker = document.querySelector("bulgarian-solitaire-check");
  applyTheme(link);
  for (const name of ["cards", "start", "strict", "output"]) {
    if (checker) applySetting(checker, name, link.get(name) ?? null);
  }
}

addEventListener("hashchange", setUp);
setUp();
new ResizeObserver(() => requestHeight(document.body.offsetHeight)).observe(document.body);
