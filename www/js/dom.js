/** Building DOM without `innerHTML`: text stays text, and Trusted Types are content. */

/**
 * Sets attributes. A function under `onclick` or the like becomes a listener.
 * @param {Element} element
 * @param {Record<string, string | number | ((event: any) => void)>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else element.setAttribute(name, `${value}`);
  }
}

/**
 * A new HTML element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Parameters<typeof setAttributes>[1]} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * A new button.
 * @param {string} label
 * @param {() => void} onclick
 */
export const button = (label, onclick, attributes = {}) =>
  html("button", { type: "button", onclick, ...attributes }, label);

/**
 * A new text box for numbers, which calls `submit` on Enter. A `<form>` would do that, but fails
 * silently in a sandboxed frame.
 * @param {() => void} submit
 */
export const numbersBox = (submit) =>
  html("input", {
    type: "text",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    onkeydown: (event) => event.key === "Enter" && !event.isComposing && submit(),
  });

/**
 * Sets a node's text only if it differs, so that a screen reader does not repeat it.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
