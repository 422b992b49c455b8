/** `npm run picture`: remakes the README's pictures with the page's own export code. */
import { writeFileSync } from "node:fs";
import { Controller } from "../www/js/controller/controller.js";
import { animatedFile } from "../www/js/figures/animated.js";
import { FIGURE, positionPicture } from "../www/js/figures/picture.js";
import { svgFile } from "../www/js/figures/svg-file.js";
import { translatorOf } from "../www/js/language/translator.js";
import { sceneOf } from "../www/js/views/common/scene.js";
import { VIEWS } from "../www/js/views/index.js";
import { Game } from "../www/js/wasm/game.js";
import { loadWasm } from "../www/js/wasm/load.js";
import { inProject } from "./shell.js";

await loadWasm();
const controller = new Controller({ piles: "20 5 1 9 10", view: "map", controls: "none" });
controller.setConnected(true);
while (!controller.state.survey.map) await new Promise((turn) => setTimeout(turn));
const scene = sceneOf(controller.state, { ...FIGURE, say: translatorOf("en") });
// The animation keeps one scale, so it shows a short game with no tall pile.
const game = new Game([12, 7, 5, 1, 12, 8]);
writeFileSync(inProject("docs", "game.svg"), animatedFile(VIEWS.piles, { ...scene, game }));
writeFileSync(inProject("docs", "map.svg"), svgFile(positionPicture(VIEWS.map, scene)));
console.log("Wrote docs/game.svg and docs/map.svg");
