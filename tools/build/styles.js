/** The style sheets of the page and of the frames, each with the variables of its theme. */
import { DARK, LIGHT, variablesOf } from "../../www/js/host/palette.js";
import { inProject } from "../shell.js";
import { minifiedCss } from "./scripts.js";

/** The page has a warmer paper than a frame, and greys of its own. */
const PAGE_LIGHT = {
  ...LIGHT,
  paper: "#fdfcf9",
  primary: LIGHT.accent,
  faint: "#5d5a55",
  edge: "#8a8782",
  rule: "#d6d3cd",
  wash: "#f4f1eb",
};
const PAGE_DARK = { ...DARK, faint: "#b5b2ad", rule: "#494745", wash: "#262523" };

/**
 * @param {Record<string, string>} light
 * @param {Record<string, string>} dark
 * @param {string} media where the dark theme applies
 * @param {string[]} files in `www`
 */
async function sheet(light, dark, media, files) {
  const theme = `:root { ${variablesOf(light)} }
@media ${media} {
  :root[data-theme="dark"] { ${variablesOf(dark)} }
  @media (prefers-color-scheme: dark) { :root:not([data-theme="light"]) { ${variablesOf(dark)} } }
}
`;
  const sheets = await Promise.all(files.map((name) => minifiedCss(inProject("www", name))));
  return theme + sheets.join("");
}

export const pageStyles = () =>
  sheet(PAGE_LIGHT, PAGE_DARK, "screen", ["page.css", "essay.css", "panels.css"]);

export const frameStyles = () => sheet(LIGHT, DARK, "all", ["embed.css"]);
