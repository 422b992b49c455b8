/** Choosing and laying out the shapes of a figure. The file formats only write those shapes. */
import { LIGHT } from "../host/palette.js";
import { times } from "../shapes/motion.js";
import { text } from "../shapes/shapes.js";

/** @import { Game } from "../wasm/game.js" */
/** @import { Colour, Shape } from "../shapes/shapes.js" */
/** @import { Scene, View } from "../views/common/scene.js" */

/** @typedef {{ width: number, height: number, title: string, description: string }} Sheet */
/** @typedef {Sheet & { shapes: Shape[], rows?: Picture[] }} Picture On paper, a page may break between its `rows`. */

/**
 * Literal colours, since few programs but browsers understand CSS variables. Marked cards, plain
 * cards and the new pile are light, medium and dark, so that they differ in greyscale too.
 * @type {Record<Colour, string>}
 */
export const PALETTE = {
  ink: LIGHT.ink,
  faint: "#5c5b58",
  edge: "#83817e",
  rule: "#c9c8c6",
  card: "#6a9dce",
  rim: "#76736f",
  border: LIGHT.border,
  tint: "#e3b5a6",
  accent: LIGHT.accent,
  stray: "#d9960f",
  settled: "#4a9a76",
  route: LIGHT.route,
  paper: LIGHT.paper,
};

export const FONT = "system-ui, Helvetica, Arial, sans-serif";

/** The size of a single picture, and the margin around any figure. */
export const FIGURE = { width: 600, height: 300 };
export const MARGIN = 12;

/** The width of the text in LaTeX's standard article, less a paragraph's indent, in points. */
export const TEXT_WIDTH = 325;

/** A map of points has one size, and a map of boxes has this much room for each. */
const LARGE_MAP = { width: 1000, height: 600 };
const BOX = { width: 100, height: 36 };
const LEGEND_ROOM = 26;

/** The most cards × rounds in one figure. */
const MAX_CARD_ROUNDS = 20_000;

/**
 * Throws an `Error` if a figure of so many rounds would be too large to be of use.
 * @param {Game} game
 * @param {number} rounds
 */
export function refuseOversize({ cards }, rounds) {
  if (cards * rounds <= MAX_CARD_ROUNDS) return;
  const [deck, length, limit] = [cards, rounds, MAX_CARD_ROUNDS].map((it) =>
    it.toLocaleString("en"),
  );
  throw new Error(`${deck} cards × ${length} rounds is past a figure's limit of ${limit}.`);
}

/**
 * Throws an `Error` if a figure would show a round that is still to be predicted.
 * @param {Scene} scene
 * @param {number} last
 */
export function refuseUnpredicted({ lastVisibleRound }, last) {
  if (last > lastVisibleRound)
    throw new Error("This figure would give the answers away. Switch Predict off first.");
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
    shape.kind === "lines"
      ? {
          ...shape,
          lines: shape.lines.map((line) =>
            line.map((length, at) => length + (at % 2 ? down : right)),
          ),
        }
      : { ...shape, x: shape.x + right, y: shape.y + down },
  );

/**
 * The most piles, and the tallest pile, in some consecutive positions.
 * @param {Game} game
 * @param {number} first
 * @param {number} count
 */
export function roomFor(game, first, count) {
  const positions = times(count, (index) => game.at(first + index));
  return {
    piles: Math.max(...positions.map((piles) => piles.length)),
    tallest: Math.max(...positions.map((piles) => Math.max(...piles))),
  };
}

/** @param {Scene} scene */
export const roundName = ({ round, say }) => say(round ? "roundMark" : "startMark", { round });

/**
 * The size at which a scene is exported. A map of boxes has room for every label.
 * @param {Scene} scene
 */
function sizeOf({ map }) {
  if (!map) return FIGURE;
  if (!map.columns) return LARGE_MAP;
  // Wide maps get taller rows, so that their long arrows still slope.
  const height = Math.ceil(map.rows * (BOX.height + 0.7 * map.columns));
  return { width: Math.max(FIGURE.width, Math.ceil(map.columns * BOX.width)), height };
}

/**
 * One position, as a view shows it.
 * @param {View} view
 * @param {Scene} subject
 * @returns {Picture}
 */
export function positionPicture(view, subject) {
  const scene = { ...subject, ...sizeOf(subject), unmarked: true, marksWin: false };
  const { map, say, width, height } = scene;
  const backdrop = view.backdrop?.(scene) ?? [];
  const hasBoxes = map?.columns && backdrop.length;
  const legend = hasBoxes
    ? [text(width / 2, height + LEGEND_ROOM, say("mapLegend", { count: map.size }))]
    : [];
  return {
    width: width + 2 * MARGIN,
    height: height + legend.length * LEGEND_ROOM + 2 * MARGIN,
    shapes: shifted([...backdrop, ...view.shapes(scene), ...legend], MARGIN, MARGIN),
    title: say("name"),
    description:
      (scene.t ? `${say("halfway", { round: scene.round + 1 })} ` : "") + view.describe(scene),
  };
}
