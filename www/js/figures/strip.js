/** Consecutive rounds at one scale, read like a comic strip. */
import { times } from "../shapes/motion.js";
import { text } from "../shapes/shapes.js";
import { MARGIN, refuseOversize, refuseSpoiler, roomFor, roundName, shifted } from "./picture.js";

/** @import { Shape } from "../shapes/shapes.js" */
/** @import { Scene, View } from "../views/index.js" */
/** @import { Picture } from "./picture.js" */

const MAX_STRIP_ROUNDS = 60;

const PANEL = { width: 250, height: 190, heading: 22, gap: 24 };
const ROW_WIDTH = 830;

/** Paper cannot be stepped, so a panel grows until every pile has this much room, for its count. */
const ROOM_FOR_A_COUNT = { least: 9, perDigit: 4.5 };

/** @param {string} length as it was typed */
function readLength(length) {
  const rounds = /^\s*\d+\s*$/.test(length) ? Number(length) : 0;
  if (rounds >= 2 && rounds <= MAX_STRIP_ROUNDS) return rounds;
  throw new Error(`A strip shows from 2 to ${MAX_STRIP_ROUNDS} rounds.`);
}

/**
 * Whether a shape is a guide, which is the same whatever the piles are.
 * @param {Shape} shape
 */
const isGuide = ({ kind, fill, stroke }) => kind !== "text" && !fill && stroke !== "settled";

/**
 * @param {View} view
 * @param {Scene} subject the first round
 * @param {string} length
 * @param {boolean} isExercise whether the other rounds are left blank, to fill in
 * @returns {Picture}
 */
export function stripPicture(view, subject, length, isExercise) {
  if (!view.piles) throw new Error("A strip shows piles or diagrams. Choose one of those views.");
  const { game, round, say } = subject;
  const rounds = readLength(length);
  refuseOversize(game, rounds);
  if (!isExercise) refuseSpoiler(subject, round + rounds - 1);

  const room = roomFor(game, round, rounds);
  const { height, heading, gap } = PANEL;
  const stride = Math.max(
    ROOM_FOR_A_COUNT.least,
    ROOM_FOR_A_COUNT.perDigit * `${room.tallest}`.length,
  );
  const width = Math.max(PANEL.width, view.hasCounts ? Math.ceil(room.piles * stride) : 0);
  const [across, down] = [width + gap, heading + height + gap / 2];
  const perRow = Math.min(rounds === 4 ? 2 : rounds, Math.floor(ROW_WIDTH / across) || 1);
  const forPaper = { bare: true, listOrder: true, unmarked: true, hasWon: false };
  const common = { ...subject, ...forPaper, width, height, scaleOf: round, room };
  const scenes = times(rounds, (index) => ({ ...common, round: round + index }));
  const shapes = scenes.flatMap((scene, index) => {
    const name = text(0, -8, roundName(scene), { anchor: "start", fill: "ink", bold: true });
    const drawn = view.shapes(scene).filter((shape) => !isExercise || !index || isGuide(shape));
    const [column, row] = [index % perRow, Math.floor(index / perRow)];
    return shifted([name, ...drawn], MARGIN + column * across, MARGIN + heading + row * down);
  });
  const told = scenes.map((scene) => `${roundName(scene)}. ${view.describe(scene)}`);
  return {
    width: 2 * MARGIN + perRow * across - gap,
    height: 2 * MARGIN + Math.ceil(rounds / perRow) * down - gap / 2,
    shapes,
    title: say("name"),
    description: (isExercise ? [told[0], say("blankAlt")] : told).join(" "),
  };
}
