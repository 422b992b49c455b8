/** `npm run picture`: remakes the README's picture with the page's own export code. */
import { writeFileSync } from "node:fs";
import { animatedFile } from "../www/js/figures/animated.js";
import { Game } from "../www/js/game.js";
import { loadRules } from "../www/js/wasm.js";
import { inProject } from "./shell.js";

await loadRules();
writeFileSync(
  inProject("docs", "game.svg"),
  animatedFile({ game: new Game("20 5 1 9 10"), round: 0 }),
);
console.log("Wrote docs/game.svg");
