/**
 * Light or dark. Few hosts declare their theme, so it is read from the text colour that the
 * element inherits. A probe with a transition on that colour reports every change, at no cost
 * while there is none.
 */
import { html } from "../dom.js";

/** @import { Part, Widget } from "./widget.js" */

/** Text lighter than this, from 0 to 1, is taken to stand on a dark page. */
const LIGHT_TEXT = 0.6;

/**
 * The lightness of the inherited text. The probe's background is that colour in OKLab, which
 * spares reading every syntax that a host's colour can have.
 * @param {Element} probe
 */
const textLightness = (probe) => Number(getComputedStyle(probe).backgroundColor.match(/[\d.]+/));

/**
 * @param {Widget} widget
 * @returns {Part}
 */
export function createTheme({ node, settings }) {
  const probe = html("span", { class: "probe", ontransitionend: () => update() });
  function update() {
    const dark = settings.theme ? settings.theme === "dark" : textLightness(probe) > LIGHT_TEXT;
    node.classList.toggle("dark", dark);
    node.classList.toggle("painted", Boolean(settings.theme));
  }
  return { node: probe, update };
}
