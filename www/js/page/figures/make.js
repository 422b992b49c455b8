/** Making the file for a choice of figure, from the game on the board. */
import { animatedFile } from "../../figures/animated.js";
import { positionPicture } from "../../figures/picture.js";
import { pngAddress } from "../../figures/png.js";
import { stripPicture } from "../../figures/strip.js";
import { svgFile } from "../../figures/svg-file.js";
import { canTypeset, tikzFile } from "../../figures/tikz.js";

/** @import { Internals } from "../../element/internals.js" */

/** @typedef {{ kind: string, format: string, length: string, isExercise: boolean, lang: string }} Choice */

/**
 * A file, with a picture of it. A PNG has no `text`: its `image` is the file.
 * @typedef {{ name: string, text?: string, image: string, description: string, note?: string }} Figure
 */

/** @param {string} svg */
const svgAddress = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/**
 * Throws an `Error` that says why, if there can be no such figure.
 * @param {Internals} internals
 * @param {Choice} choice
 * @returns {Figure}
 */
export function makeFigure(internals, choice) {
  const { kind, format, length, isExercise, lang } = choice;
  const { state } = internals.controller;
  const view = internals.views[state.settings.view];
  // What is only held or pointed at just now is no part of the figure, and a map is whole.
  const still = { hand: undefined, guess: undefined, pointed: undefined, camera: undefined };
  const scene = internals.sceneOf(state, {
    width: 0,
    height: 0,
    say: internals.speakerOf(lang),
    movable: false,
    ...still,
  });
  if (kind === "game") {
    const text = animatedFile(internals.views.piles, scene);
    const description = "The whole game, animated.";
    return { name: "bulgarian-solitaire-game.svg", text, image: svgAddress(text), description };
  }
  const picture =
    kind === "strip" ? stripPicture(view, scene, length, isExercise) : positionPicture(view, scene);
  const name = `bulgarian-solitaire-${kind === "strip" && isExercise ? "exercise" : kind}.${format}`;
  const { description } = picture;
  if (format === "png") return { name, image: pngAddress(picture), description };
  if (format === "tex" && !canTypeset(picture) && lang !== "en") {
    const note = "Plain LaTeX cannot set this language, so the figure's words are in English.";
    return { ...makeFigure(internals, { ...choice, lang: "en" }), note };
  }
  const svg = svgFile(picture);
  return {
    name,
    text: format === "tex" ? tikzFile(picture) : svg,
    image: svgAddress(svg),
    description,
  };
}
