/** Settings in an address: `#piles=20,5,1,9,10&round=3`. Stored links depend on this format. */

/**
 * The settings in a part of an address. One that was copied out of HTML has `&amp;` for each `&`.
 * @param {string} text
 */
const settingsIn = (text) => new URLSearchParams(text.replace(/&(amp(;|%3B))+/gi, "&"));

/**
 * The settings after `?` and after `#`. The second kind win.
 * @param {{ search: string, hash: string }} address
 * @returns {Map<string, string>}
 */
export const readLink = ({ search, hash }) =>
  new Map([...settingsIn(search), ...settingsIn(hash.slice(1))]);

/**
 * The settings in an address, over those that a file has built in. An address with a game of its
 * own replaces them all.
 * @param {{ search: string, hash: string }} address
 */
export function readLinkOver(address, builtIn = "") {
  const given = readLink(address);
  if (["piles", "cards", "goal"].some((name) => given.has(name))) return given;
  return new Map([...new URLSearchParams(builtIn), ...given]);
}

/**
 * The text to put after `#`. Commas stay as they are, so that people can read the piles.
 * @param {Record<string, string>} settings
 */
export const writeLink = (settings) => `${new URLSearchParams(settings)}`.replaceAll("%2C", ",");

/**
 * A page's address with other settings.
 * @param {{ href: string }} page
 * @param {Record<string, string>} settings
 */
export const linkTo = ({ href }, settings) => `${href.split(/[?#]/)[0]}#${writeLink(settings)}`;

/**
 * Gives an element an attribute, or takes it away, if that is a change.
 * @param {Element} element
 * @param {string} name
 * @param {string | null} value
 */
export function applySetting(element, name, value) {
  if (value === element.getAttribute(name)) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/**
 * Whether an attribute or a setting that is a flag is on.
 * @param {string | null} text
 */
export const isFlagOn = (text) => text !== null && !/^(0|false)$/i.test(text);
