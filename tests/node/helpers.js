import { readFileSync } from "node:fs";
import { readerActions } from "../../www/js/controller/actions.js";
import { Controller } from "../../www/js/controller/controller.js";
import { report } from "../../www/js/element/parts/report.js";
import { translatorOf } from "../../www/js/language/translator.js";
import { Game } from "../../www/js/wasm/game.js";
import { loadWasm } from "../../www/js/wasm/load.js";
import { parsePiles } from "../../www/js/wasm/piles.js";

await loadWasm();

export const cases = (name) =>
  JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), "utf8"));

/** Every position of a deck, tallest pile first. */
export function partitions(cards, most = cards) {
  if (cards === 0) return [[]];
  const sizes = Array.from({ length: Math.min(cards, most) }, (_, index) => index + 1);
  return sizes.flatMap((size) => partitions(cards - size, size).map((rest) => [size, ...rest]));
}

export const positionsUpTo = (cards) =>
  Array.from({ length: cards }, (_, index) => partitions(index + 1)).flat();

export const say = translatorOf("en");

/** The sentences under the board. */
export const sentencesOf = (state) => report(state, say).sentences;

export const gameOf = (piles) => new Game(parsePiles(piles));

export const scene = (game, round, t = 0, more = {}) => {
  return { game, round, t, width: 700, height: 320, say, lastVisibleRound: Infinity, ...more };
};

/** A controller on a page, with the reader's actions. */
export function playing(texts) {
  const controller = new Controller({ piles: "20 5 1 9 10", ...texts });
  controller.setConnected(true);
  return {
    controller,
    actions: readerActions(controller, (name, text) => controller.set({ [name]: text })),
  };
}

/** The map or the census of a deck, once it is ready. */
export async function surveyOf(cards, view) {
  const { controller } = playing({ piles: `${cards}`, view });
  while ("progress" in controller.state.survey) await new Promise((turn) => setTimeout(turn));
  return controller.state.survey;
}

export const wordsOf = (shapes) => shapes.flatMap(({ text }) => text || []);

/** The middle of every single card that the shapes show, as sorted text. */
export function cardCentres(shapes) {
  const stacks = shapes.filter(
    (shape) => shape.kind === "cards" && shape.fill && shape.alpha !== 0 && !shape.isTint,
  );
  const centres = stacks.flatMap(({ x, y, width, pitch, count, angle }) =>
    Array.from({ length: count }, (_, index) => {
      const [reach, radians] = [index * pitch + 0.7 * width, (angle * Math.PI) / 180];
      const point = [x + reach * Math.sin(radians), y - reach * Math.cos(radians)];
      return point.map((length) => (length + 0.0004).toFixed(1)).join();
    }),
  );
  return centres.sort();
}
