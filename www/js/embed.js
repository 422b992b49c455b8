/** The script of `embed.html`: it sets the element up from the address, and reports its height. */
import { applySetting, readLink } from "./link.js";

function setUp() {
  const link = readLink(location);
  const old = document.querySelector("bulgarian-solitaire");
  const element = document.createElement("bulgarian-solitaire");
  // Only the element's own attributes are taken from the address, never `onclick` or `style`.
  const names = Reflect.get(element.constructor, "observedAttributes") ?? [];
  for (const name of names) applySetting(element, name, link.get(name) ?? null);
  element.append(...(old?.childNodes ?? []));
  old?.replaceWith(element);
  applySetting(document.documentElement, "data-theme", link.get("theme")?.toLowerCase() ?? null);
}

/** Canvas resizes a frame on this message. The body is measured: `scrollHeight` never shrinks. */
function reportHeight() {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  parent.postMessage({ subject: "lti.frameResize", height }, "*");
}

setUp();
addEventListener("hashchange", setUp);
new ResizeObserver(reportHeight).observe(document.body);
