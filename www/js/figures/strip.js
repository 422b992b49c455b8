/** Consecutive rounds at one scale, in rows. */
import { clamp, times } from "../shapes/motion.js";
import { text } from "../shapes/shapes.js";
import { readWholeNumber } from "../web/numbers.js";
import {
  MARGIN,
  refuseOversize,
  refuseUnpredicted,
  roomFor,
  roundName,
  shifted,
  TEXT_WIDTH,
} from "./picture.js";

/** @import { Shape } from "../shapes/shapes.js" */
/** @import { Scene, View } from "../views/common/scene.js" */
/** @import { Picture } from "./picture.js" */

const MAX_STRIP_ROUNDS = 60;

const PANEL = { width: 250, height: 190, heading: 22, gap: 24 };

/**
 * On paper, a row is scaled to the width of the text. It is kept short enough for counts of this
 * many points.
 */
const SMALLEST_COUNT = 7;
const MOST_IN_A_ROW = 3;

/** @param {string} length as it was typed */
function readLength(length) {
  const rounds = readWholeNumber(length);
  if (rounds >= 2 && rounds <= MAX_STRIP_ROUNDS) return rounds;
  throw new Error(`A strip shows from 2 to ${MAX_STRIP_ROUNDS} rounds.`);
}

/**
 * How many panels fit in a row, with their counts still legible on paper.
 * @param {Shape[][]} panels
 * @param {number} across from one panel to the next
 */
function panelsPerRow(panels, across) {
  const sizes = panels
    .flat()
    .flatMap((shape) => (shape.kind === "text" && shape.fill === "ink" ? shape.size : []));
  const widestRow = (TEXT_WIDTH * Math.min(...new Set(sizes))) / SMALLEST_COUNT;
  return clamp(Math.floor(widestRow / across), 1, Math.min(MOST_IN_A_ROW, panels.length));
}

/**
 * @param {View} view
 * @param {Scene} subject the first round
 * @param {string} length
 * @param {boolean} isExercise whether the other rounds are left blank, to fill in
 * @returns {Picture}
 */
export function stripPicture(view, subject, length, isExercise) {
  const { blank, roomForCounts } = view;
  if (!blank || !roomForCounts)
    throw new Error("A strip shows piles or diagrams. Choose one of those views.");
  const { game, round, say } = subject;
  const rounds = readLength(length);
  refuseOversize(game, rounds);
  if (!isExercise) refuseUnpredicted(subject, round + rounds - 1);

  const room = roomFor(game, round, rounds);
  const needed = roomForCounts({ ...subject, room });
  const [width, height] = [
    Math.max(PANEL.width, needed.width),
    Math.max(PANEL.height, needed.height),
  ].map(Math.ceil);
  const forPaper = {
    bare: true,
    listOrder: true,
    unmarked: true,
    marksWin: false,
    t: 0,
    isExercise,
  };
  const common = { ...subject, ...forPaper, width, height, scaleOf: round, room };
  const scenes = times(rounds, (index) => ({ ...common, round: round + index }));
  const answers = scenes.map(view.shapes);
  const panels = scenes.map((scene, index) => [
    text(0, -8, roundName(scene), { anchor: "start", fill: "ink", bold: true }),
    ...(isExercise && index ? blank(scene) : answers[index]),
  ]);
  const descriptions = scenes.map(
    (scene, index) => `${roundName(scene)}. ${isExercise && index ? "" : view.describe(scene)}`,
  );

  const across = width + PANEL.gap;
  const perRow = panelsPerRow(answers, across);
  const sheet = {
    width: 2 * MARGIN + perRow * across - PANEL.gap,
    height: 2 * MARGIN + PANEL.heading + height,
    title: say("name"),
  };
  const rows = times(Math.ceil(rounds / perRow), (row) => {
    const range = [row * perRow, (row + 1) * perRow];
    const shapes = panels
      .slice(...range)
      .flatMap((panel, column) => shifted(panel, MARGIN + column * across, MARGIN + PANEL.heading));
    return { ...sheet, shapes, description: descriptions.slice(...range).join(" ") };
  });
  return {
    ...sheet,
    height: rows.length * sheet.height,
    shapes: rows.flatMap(({ shapes }, row) => shifted(shapes, 0, row * sheet.height)),
    description: (isExercise ? [descriptions[0], say("blankAlt")] : descriptions).join(" "),
    rows,
  };
}
