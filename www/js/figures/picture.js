/** Choosing and laying out the shapes of a figure. The formats only write them down. */
import { times } from "../shapes/motion.js";
import { text } from "../shapes/shapes.js";
import { refusalOf } from "../views/index.js";
import { mapView } from "../views/map.js";
import { LOOP_ROOM } from "../views/map-camera.js";
import { layoutOf } from "../views/map-layout.js";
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
const LEGEND_ROOM = 26;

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
 * The size at which a view is exported. A map is whole and at full scale, however large that is.
 * @param {View} view
 * @param {Game} game
 */
function sizeOf(view, game) {
  if (view !== mapView) return { width: FIGURE_WIDTH, height: view.height(FIGURE_WIDTH) };
  const { width, height } = layoutOf(game.cards);
  return { width: Math.max(FIGURE_WIDTH, Math.ceil(width)), height: Math.ceil(height) + LOOP_ROOM };
}

/**
 * One position, as a view shows it. Throws an `Error` if the view cannot show it.
 * @param {View} view
 * @param {Subject} subject
 * @returns {Picture}
 */
export function positionPicture(view, subject) {
  const refusal = refusalOf(view, subject.game);
  if (refusal) throw new Error(refusal);
  const scene = { ...subject, t: 0, ...sizeOf(view, subject.game) };
  const legend = view.legend
    ? [text(scene.width / 2, scene.height + LEGEND_ROOM, view.legend)]
    : [];
  return {
    width: scene.width + 2 * MARGIN,
    height: scene.height + legend.length * LEGEND_ROOM + 2 * MARGIN,
    shapes: shifted([...view.shapes(scene), ...legend], MARGIN, MARGIN),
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
  if (!view.piles) throw new Error("A strip shows piles or diagrams. Choose one of those views.");
  refuseOversize(subject.game, rounds);
  if (!Number.isInteger(rounds) || rounds < 2 || rounds > MAX_STRIP_ROUNDS) {
    throw new Error(`A strip shows from 2 to ${MAX_STRIP_ROUNDS} rounds.`);
  }
  const { width, height, heading, gap } = PANEL;
  const perRow = rounds === 4 ? 2 : Math.min(rounds, PANEL.perRow);
  const [across, down] = [width + gap, heading + height + gap / 2];
  const positions = times(rounds, (index) => subject.game.at(subject.round + index));
  const room = {
    piles: Math.max(...positions.map((piles) => piles.length)),
    tallest: Math.max(...positions.flat()),
  };
  const common = { ...subject, t: 0, width, height, scaleOf: subject.round, room, bare: true };
  const scenes = times(rounds, (index) => ({ ...common, round: subject.round + index }));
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
