/** The element alone in a frame: it is set up from the address, fills the frame, and asks for a height. */
import { loadPart } from "../page/parts.js";
import { applySetting, readLink } from "../web/link.js";

const NAME = "bulgarian-solitaire";

let askedFor = 0;

/** Canvas resizes a frame on this message. The height is the one that the element would choose. */
function reportHeight() {
  document.body.classList.add("measuring");
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  document.body.classList.remove("measuring");
  if (height !== askedFor) parent.postMessage({ subject: "lti.frameResize", height }, "*");
  askedFor = height;
}

async function setUp() {
  const link = readLink(location);
  const lang = link.get("lang") ?? null;
  applySetting(document.documentElement, "data-theme", link.get("theme")?.toLowerCase() ?? null);
  // If the languages do not load, the game is still there in English.
  if (lang && !/^en\b/i.test(lang)) await loadPart("languages").catch(() => {});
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
