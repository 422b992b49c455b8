/** Choosing and laying out the shapes of a figure. The formats only write them down. */
import { times } from "../shapes/motion.js";
import { text } from "../shapes/shapes.js";
import { countOf, grouped } from "../words.js";

/** @import { Game } from "../game.js" */
/** @import { Colour, Shape } from "../shapes/shapes.js" */
/** @import { Scene, View } from "../views/index.js" */

/** @typedef {{ width: number, height: number, shapes: Shape[], description: string }} Picture */
/** @typedef {Omit<Scene, "t" | "width" | "height">} Subject */

/**
 * Literal colours, since few programs but browsers understand CSS variables. Cards, marked cards
 * and the new pile are light, middling and dark, so that they differ in greyscale too.
 * @type {Record<Colour, string>}
 */
export const PALETTE = {
  ink: "#23211e",
  faint: "#5c5b58",
  edge: "#83817e",
  rule: "#c9c8c6",
  card: "#f1eee8",
  tint: "#e9c4b6",
  accent: "#b03f1c",
  paper: "#ffffff",
};

export const FONT = "system-ui, Helvetica, Arial, sans-serif";

/** The width of a single picture, and the margin around any figure. */
export const FIGURE_WIDTH = 600;
export const MARGIN = 12;

/** The most cards × rounds in one figure, and the most rounds in a strip. */
const MAX_CARD_ROUNDS = 20_000;
const MAX_STRIP_ROUNDS = 60;

const PANEL = { width: 250, height: 190, heading: 22, gap: 24, perRow: 3 };

/**
 * Throws an `Error` if a figure of so many rounds would be too large to be of use.
 * @param {Game} game
 * @param {number} rounds
 */
export function refuseOversize({ cards }, rounds) {
  if (cards * rounds <= MAX_CARD_ROUNDS) return;
  const size = `${countOf(cards, "card")} × ${countOf(rounds, "round")}`;
  throw new Error(`${size} is past a figure's limit of ${grouped(MAX_CARD_ROUNDS)}.`);
}

/**
 * The same shapes somewhere else.
 * @param {Shape[]} shapes
 * @param {number} right
 * @param {number} down
 * @returns {Shape[]}
 */
export const shifted = (shapes, right, down) =>
  shapes.map((shape) =>
    shape.kind === "line"
      ? { ...shape, points: shape.points.map(([x, y]) => [x + right, y + down]) }
      : { ...shape, x: shape.x + right, y: shape.y + down },
  );

/** @param {number} round */
export const roundName = (round) => (round ? `Round ${grouped(round)}` : "Start");

/**
 * One position, as a view shows it.
 * @param {View} view
 * @param {Subject} subject
 * @returns {Picture}
 */
export function positionPicture(view, subject) {
  const scene = { ...subject, t: 0, width: FIGURE_WIDTH, height: view.height(FIGURE_WIDTH) };
  return {
    width: scene.width + 2 * MARGIN,
    height: scene.height + 2 * MARGIN,
    shapes: shifted(view.shapes(scene), MARGIN, MARGIN),
    description: view.describe(scene),
  };
}

/**
 * Consecutive rounds at one scale, read like a comic strip.
 * @param {View} view
 * @param {Subject} subject the first of them
 * @param {number} rounds
 * @returns {Picture}
 */
export function stripPicture(view, subject, rounds) {
  refuseOversize(subject.game, rounds);
  if (!Number.isInteger(rounds) || rounds < 2 || rounds > MAX_STRIP_ROUNDS) {
    throw new Error(`A strip shows from 2 to ${MAX_STRIP_ROUNDS} rounds.`);
  }
  const { width, height, heading, gap } = PANEL;
  const perRow = rounds === 4 ? 2 : Math.min(rounds, PANEL.perRow);
  const [across, down] = [width + gap, heading + height + gap / 2];
  const scenes = times(rounds, (index) => {
    return {
      ...subject,
      round: subject.round + index,
      t: 0,
      width,
      height,
      scaleOf: subject.round,
    };
  });
  const shapes = scenes.flatMap((scene, index) => {
    const name = text(0, -8, roundName(scene.round), { anchor: "start", fill: "ink", bold: true });
    const [column, row] = [index % perRow, Math.floor(index / perRow)];
    return shifted(
      [name, ...view.shapes(scene)],
      MARGIN + column * across,
      MARGIN + heading + row * down,
    );
  });
  return {
    width: 2 * MARGIN + perRow * across - gap,
    height: 2 * MARGIN + Math.ceil(rounds / perRow) * down - gap / 2,
    shapes,
    description: scenes
      .map((scene) => `${roundName(scene.round)}. ${view.describe(scene)}`)
      .join(" "),
  };
}
