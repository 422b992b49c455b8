/** Making the file for a choice of figure, from the game on the board. */
import { animatedFile } from "../../figures/animated.js";
import { positionPicture } from "../../figures/picture.js";
import { pngAddress } from "../../figures/png.js";
import { stripPicture } from "../../figures/strip.js";
import { svgAddress, svgFile } from "../../figures/svg-file.js";
import { canTypeset, tikzFile } from "../../figures/tikz.js";
import { BETWEEN_BEATS } from "../../views/diagram/frame.js";

/** @import { Internals } from "../../element/internals.js" */

/** @typedef {{ kind: string, format: string, length: string, isExercise: boolean, lang: string }} Choice */

/** @typedef {{ src: string, alt: string }} Preview A strip has one for each row. */

/**
 * A file, with a picture of it. A PNG has no `text`, but a function that gives its `address`.
 * @typedef {{ name: string, text?: string, address?: () => Promise<string>, previews: Preview[], note?: string }} Figure
 */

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
  // A figure leaves out what is held or pointed at, and shows the whole map.
  const still = { hand: undefined, guess: undefined, pointed: undefined, camera: undefined };
  // Nobody moves its cards, so it has none of the room or the colours for that.
  const fixed = { movable: false, isPuzzle: false, invites: false };
  const scene = internals.sceneOf(state, {
    width: 0,
    height: 0,
    say: internals.translatorOf(lang),
    ...fixed,
    ...still,
  });
  if (kind === "game") {
    const text = animatedFile(internals.views.piles, scene);
    const previews = [{ src: svgAddress(text), alt: "The whole game, animated." }];
    return { name: "bulgarian-solitaire-game.svg", text, previews };
  }
  const picture =
    kind === "strip"
      ? stripPicture(view, scene, length, isExercise)
      : positionPicture(view, { ...scene, t: state.halfway ? BETWEEN_BEATS : 0 });
  const name = `bulgarian-solitaire-${kind === "strip" && isExercise ? "exercise" : kind}.${format}`;
  const previews = (picture.rows ?? [picture]).map((row) => ({
    src: svgAddress(svgFile(row)),
    alt: row.description,
  }));
  if (format === "png") return { name, address: () => pngAddress(picture), previews };
  if (format === "tex" && !canTypeset(picture) && lang !== "en") {
    const note = "Plain LaTeX cannot set this language, so the figure's words are in English.";
    return { ...makeFigure(internals, { ...choice, lang: "en" }), note };
  }
  return { name, text: (format === "tex" ? tikzFile : svgFile)(picture), previews };
}
