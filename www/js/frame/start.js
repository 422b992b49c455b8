/** The element alone in a frame: it is set up from the address, fills the frame, and asks for a height. */

import { applySetting, readLink } from "../web/link.js";
import { loadOffer } from "../web/on-demand.js";
import { applyTheme, requestHeight } from "./frame.js";

const NAME = "bulgarian-solitaire";

/** Asks for the height that the element would choose. */
function reportHeight() {
  document.body.classList.add("measuring");
  requestHeight(document.body.getBoundingClientRect().height);
  document.body.classList.remove("measuring");
}

async function setUp() {
  const link = readLink(location);
  const lang = link.get("lang") ?? null;
  applyTheme(link);
  // If the languages do not load, the game is still there in English.
  if (lang && !/^en\b/i.test(lang)) await loadOffer("languages").catch(() => {});
  const old = document.querySelector(NAME);
  const element = document.createElement(NAME);
  // Only the element's own attributes are taken from the address, never `onclick` or `style`.
  const names = [...Reflect.get(element.constructor, "observedAttributes"), "lang"];
  for (const name of names) applySetting(element, name, link.get(name) ?? null);
  element.append(...(old?.childNodes ?? []));
  old?.replaceWith(element);
  await element.ready.catch(() => {});
  reportHeight();
  element.classList.add("set-up");
}

export async function startFrame() {
  await customElements.whenDefined(NAME);
  addEventListener("hashchange", setUp);
  await setUp();
  addEventListener("resize", reportHeight);
}
