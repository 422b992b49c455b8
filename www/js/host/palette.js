/**
 * The colours of the tags, the page and the figures. Cards have three times the contrast of the
 * paper, to be clear on a weak projector.
 */

export const LIGHT = {
  ink: "#23211e",
  paper: "#ffffff",
  accent: "#b03f1c",
  card: "#336ea6",
  settled: "#2b7757",
  stray: "#c58200",
  border: "#ffffff",
  rim: "#8f8b85",
  route: "#1d5a87",
  success: "#236548",
};

export const DARK = {
  ink: "#ebe8e2",
  paper: "#1b1a19",
  accent: "#f59a72",
  primary: "#c24b22",
  card: "#3b74ab",
  settled: "#33825f",
  stray: "#dda02a",
  border: "#e9e5dd",
  rim: "#3a3835",
  route: "#8cc0e8",
  success: "#84d0ab",
};

/**
 * Some colours as CSS variables.
 * @param {Record<string, string>} colours
 */
export const variablesOf = (colours, prefix = "") =>
  Object.entries(colours)
    .map(([name, colour]) => `--${prefix}${name}: ${colour};`)
    .join("");
