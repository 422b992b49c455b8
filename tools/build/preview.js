/** The picture of a shared link: a deal, and the staircase that it becomes. */
import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { shifted } from "../../www/js/figures/picture.js";
import { svgFile } from "../../www/js/figures/svg-file.js";
import { translatorOf } from "../../www/js/language/translator.js";
import { line } from "../../www/js/shapes/shapes.js";
import { VIEWS } from "../../www/js/views/index.js";
import { Game } from "../../www/js/wasm/game.js";
import { loadWasm } from "../../www/js/wasm/load.js";
import { inProject } from "../shell.js";

/** The size in pixels that sites ask for. The picture is drawn at half of that, and enlarged. */
export const PREVIEW = { width: 1200, height: 630 };
const ZOOM = 2;

const PANEL = { top: 40, height: 280 };
const START = { left: 24, width: 200 };
const END = { left: 280, width: 296 };
const ARROW = [234, 180, 274, 180, 262, 168, 274, 180, 262, 192];

/** The picture as a PNG. It has no text, so it does not depend on the builder's fonts. */
export async function previewPicture() {
  await loadWasm();
  await initWasm(readFileSync(inProject("node_modules", "@resvg", "resvg-wasm", "index_bg.wasm")));
  const game = new Game([12, 7, 5, 13, 8]);
  const say = translatorOf("en");
  const panel = (/** @type {number} */ round, /** @type {typeof START} */ { left, width }) => {
    const scene = { game, round, t: 0, say, width, height: PANEL.height, lastVisibleRound: round };
    const cards = VIEWS.piles.shapes(scene).filter((shape) => shape.kind === "cards");
    return shifted(cards, left, PANEL.top);
  };
  const svg = svgFile({
    width: PREVIEW.width / ZOOM,
    height: PREVIEW.height / ZOOM,
    title: say("name"),
    description: "",
    shapes: [
      ...panel(0, START),
      line(ARROW, { stroke: "accent", weight: 4 }),
      ...panel(game.rounds, END),
    ],
  });
  return new Resvg(svg, { background: "#fff", fitTo: { mode: "zoom", value: ZOOM } })
    .render()
    .asPng();
}
