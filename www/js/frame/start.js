/**
 * The element alone in a frame: it is set up from the address, fills the frame, and asks for a
 * height.
 */

import { internalsOf } from "../element/internals.js";
import { applySetting, readLinkOver } from "../web/link.js";
import { loadOffer } from "../web/on-demand.js";
import { applyTheme, requestHeight } from "./frame.js";
import { bindRemote } from "./remote.js";

/** @import { Say } from "../language/translator.js" */

const NAME = "bulgarian-solitaire";

/** Asks for the height that the element would choose. */
function reportHeight() {
  document.body.classList.add("measuring");
  requestHeight(document.body.getBoundingClientRect().height);
  document.body.classList.remove("measuring");
}

/**
 * Gives the frame's document the element's language, and a title in it.
 * @param {Say} say
 */
function nameDocument(say) {
  document.documentElement.lang = say.lang;
  document.title = say("name");
  document.querySelector("h1")?.replaceChildren(say("name"));
}

/** @param {string | undefined} builtIn */
async function setUp(builtIn) {
  const link = readLinkOver(location, builtIn);
  const lang = link.get("lang") ?? null;
  applyTheme(link);
  // If the languages do not load, the game is still there in English.
  if (lang && !/^en\b/i.test(lang)) await loadOffer("languages").catch(() => {});
  const old = document.querySelector(NAME);
  const element = document.createElement(NAME);
  // Only the element's own attributes are taken from the address, never `onclick` or `style`.
  const names = [...Reflect.get(element.constructor, "observedAttributes"), "lang"];
  for (const name of names) applySetting(element, name, link.get(name) ?? null);
  nameDocument(internalsOf(element).translatorOf(lang ?? ""));
  element.append(...(old?.childNodes ?? []));
  old?.replaceWith(element);
  await element.ready.catch(() => {});
  reportHeight();
  element.classList.add("set-up");
}

export async function startFrame() {
  await customElements.whenDefined(NAME);
  const builtIn = document.querySelector(NAME)?.dataset.link;
  addEventListener("hashchange", () => setUp(builtIn));
  await setUp(builtIn);
  addEventListener("resize", reportHeight);
  bindRemote(() => /** @type {Element} */ (document.querySelector(NAME)));
}
