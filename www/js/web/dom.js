/** Building DOM without `innerHTML`: text stays text, and Trusted Types have nothing to refuse. */

/**
 * The class that a custom element extends. Site generators import the scripts in Node, where there
 * is no `HTMLElement`.
 * @type {typeof HTMLElement}
 */
export const BaseElement = globalThis.HTMLElement ?? Object;

/**
 * What to show of an error.
 * @param {unknown} error
 */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Sets attributes. A function under `onclick` or the like becomes a listener.
 * @param {Element} element
 * @param {Record<string, string | number | boolean | ((event: any) => void)>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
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
 * A new SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Parameters<typeof setAttributes>[1]} [attributes]
 * @param {(Node | string)[]} children
 */
export function svgElement(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * A new button, with no label yet.
 * @param {() => void} onclick
 */
export const button = (onclick, attributes = {}) =>
  html("button", { type: "button", onclick: () => onclick(), ...attributes });

/** Safari marks the Enter that confirms an input method's text only by this `keyCode`. */
const INPUT_METHOD_KEY = 229;

/**
 * A new text box for numbers, which calls `submit` on Enter. A `<form>` would do that, but fails
 * silently in a sandboxed frame.
 * @param {(text: string) => void} type hears of every change
 * @param {() => void} submit
 */
export const numbersBox = (type, submit, attributes = {}) =>
  html("input", {
    type: "text",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    oninput: (event) => type(event.target.value),
    onkeydown(event) {
      const isComposing = event.isComposing || event.keyCode === INPUT_METHOD_KEY;
      if (event.key !== "Enter" || isComposing) return;
      // Otherwise the same key would press whichever button `submit` gives the focus to.
      event.preventDefault();
      submit();
    },
    ...attributes,
  });

/**
 * Sets a node's text only if it differs, so that a screen reader does not repeat it.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Sets a box's text only if it differs, so that its caret stays where it is.
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {string} text
 */
export function setValue(box, text) {
  if (box.value !== text) box.value = text;
}

/**
 * Whether a key is a letter with Ctrl or Command. A keyboard without Latin letters goes by the key's
 * place.
 * @param {KeyboardEvent} event
 * @param {string} letter a capital
 */
const isShortcut = ({ key, code, ctrlKey, metaKey, altKey }, letter) =>
  (ctrlKey || metaKey) &&
  !altKey &&
  (/^[ -~]$/.test(key) ? key.toUpperCase() === letter : code === `Key${letter}`);

/** @param {KeyboardEvent} event */
export const isUndo = (event) => isShortcut(event, "Z") && !event.shiftKey;

/** Command+Y is not redo: on a Mac it opens the browser's history. @param {KeyboardEvent} event */
export const isUndoOrRedo = (event) =>
  isShortcut(event, "Z") || (isShortcut(event, "Y") && event.ctrlKey);
