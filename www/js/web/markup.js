/** Writing HTML and XML as text. */

/**
 * Text that stays text, in content or in a quoted attribute.
 * @param {string | number} text
 */
export const escaped = (text) => `${text}`.replace(/[&<>"]/g, (mark) => ENTITIES[mark]);

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** @typedef {Record<string, string | number | undefined>} Attributes */

/**
 * An opening tag, without its closing bracket.
 * @param {string} name
 * @param {Attributes} attributes those that are undefined are left out
 */
function opening(name, attributes) {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${escaped(value)}"`,
  );
  return `<${name}${written.join("")}`;
}

/**
 * An element. With no content it closes itself, which suits XML but not HTML.
 * @param {string} name
 * @param {Attributes} attributes
 * @param {string} [content] markup
 */
export const tag = (name, attributes, content) =>
  `${opening(name, attributes)}${content ? `>${content}</${name}>` : "/>"}`;
