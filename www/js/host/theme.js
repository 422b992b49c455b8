/** Light or dark. Few hosts declare their theme, so it is read from the colours around the tag. */
import { withAncestors } from "./ancestors.js";

/**
 * Text this light is on a dark page, and text this dark on a light one. Grey text could be on
 * either.
 */
const LIGHT_TEXT = 0.75;
const DARK_TEXT = 0.3;

/**
 * A computed colour's lightness and opacity, each from 0 to 1.
 * @param {string} colour such as `rgb(0, 0, 0)`, `oklch(0.5 0.1 20 / 0.5)` or `color(srgb 0 0 0)`
 */
function readColour(colour) {
  const [first = 0, second = 0, third = 0, alpha = 1] = (
    colour.match(/(?<=[( ])-?[\d.]+(e-\d+)?/g) ?? []
  ).map(Number);
  const luma = 0.3 * first + 0.59 * second + 0.11 * third;
  const lightness = { rgb: luma / 255, col: luma, okl: first }[colour.slice(0, 3)] ?? first / 100;
  return { lightness, alpha };
}

/**
 * Whether an element stands on a dark page. The nearest ancestor with evidence decides: a
 * background, or a text colour that was chosen there.
 * @param {Element} element
 */
export function isOnDarkPage(element) {
  const styles = withAncestors(element).map((above) => getComputedStyle(above));
  for (const [index, { color, backgroundColor, backgroundImage }] of styles.entries()) {
    const text = readColour(color).lightness;
    const background = readColour(backgroundColor);
    if (backgroundImage.includes("(") && background.alpha < 0.5) return text > 0.5;
    if (background.alpha >= 0.5) return background.lightness < 0.5;
    const isChosenHere = color !== styles[index + 1]?.color;
    if (isChosenHere && (text > LIGHT_TEXT || text < DARK_TEXT)) return text > LIGHT_TEXT;
  }
  return false;
}

/**
 * Whether the page asks for its backgrounds to be printed, as slide shows do.
 * @param {Element} element
 */
export function printsBackground(element) {
  const style = getComputedStyle(element);
  return ["", "-webkit-"].some(
    (prefix) => style.getPropertyValue(`${prefix}print-color-adjust`) === "exact",
  );
}
