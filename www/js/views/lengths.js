/** How many rounds every position of the deck takes, as a histogram. */
import { counted, MAX_COUNTED_CARDS } from "../census.js";
import { clamp, mix, phase, times } from "../shapes/motion.js";
import { box, line, text } from "../shapes/shapes.js";
import { countOf, grouped } from "../words.js";
import { boardHeight, roundStep } from "./board.js";

/** @import { Census } from "../census.js" */
/** @import { Scene, View } from "./index.js" */

/** Room above the bars for the totals and this deal's label, and below them for the axis. */
const HEAD_ROOM = 84;
const FOOT_ROOM = 36;
const SIDE_ROOM = 8;

const WIDEST_BAR = 44;
const LOWEST_BAR = 1.5;
const TICK_SPACING = 34;

/** A letter's width in a wide font, as a share of its size. */
const LETTER_WIDTH = 0.57;

/**
 * @param {Scene} scene
 * @param {Census} census
 */
export function axesOf({ width, height }, { byRounds }) {
  const stride = Math.min(WIDEST_BAR, (width - 2 * SIDE_ROOM) / byRounds.length);
  const [floor, most] = [height - FOOT_ROOM, Math.max(...byRounds)];
  const left = (width - stride * byRounds.length) / 2;
  return {
    stride,
    floor,
    /** @param {number} rounds */
    x: (rounds) => left + (rounds + 0.5) * stride,
    /** @param {number} rounds */
    top: (rounds) => floor - Math.max(LOWEST_BAR, ((floor - HEAD_ROOM) * byRounds[rounds]) / most),
    /** @param {number} x */
    roundsAt: (x) => Math.floor((x - left) / stride),
  };
}

/** @typedef {ReturnType<typeof axesOf>} Axes */

/**
 * The census in two short lines.
 * @param {Census} census
 */
const totals = ({ positions, unreachable, average, byRounds }) => [
  `${countOf(positions, "position")}; no round leads to ${grouped(unreachable)}`,
  `${average} rounds on average, ${byRounds.length - 1} at most`,
];

/**
 * @param {Scene} scene
 * @param {Census} census
 */
const thisDeal = ({ game }, { byRounds }) =>
  `This deal: ${countOf(game.rounds, "round")}, one of ${grouped(byRounds[game.rounds])}`;

/**
 * The deal's label, and a pointer to the rounds that are left.
 * @param {Scene} scene
 * @param {Census} census
 * @param {Axes} axes
 */
function marks(scene, census, { x, top, floor }) {
  const { game, round, t, width } = scene;
  const words = thisDeal(scene, census);
  const [margin, at] = [Math.min(4.3 * words.length, width / 2), x(game.rounds)];
  const [left, next] = [round, round + 1].map((played) => Math.max(0, game.rounds - played));
  const now = x(mix(left, next, phase(t, 0, 1)));
  return [
    line(
      [
        [at, HEAD_ROOM - 16],
        [at, top(game.rounds) - 2],
      ],
      { stroke: "accent" },
    ),
    text(clamp(at, margin, width - margin), HEAD_ROOM - 21, words, { fill: "accent", bold: true }),
    line(
      [
        [now, floor + 1],
        [now + 4, floor + 7],
        [now - 4, floor + 7],
      ],
      { fill: "accent" },
    ),
  ];
}

/** @type {View} */
export const lengthsView = {
  height: boardHeight,
  maxCards: MAX_COUNTED_CARDS,
  shapes(scene) {
    const { game, round, width } = scene;
    const census = counted.get(game.cards);
    if (!census) return [];
    const axes = axesOf(scene, census);
    const { x, top, stride, floor } = axes;
    const thickness = stride - Math.min(2, stride / 4);
    const bars = census.byRounds.map((_, rounds) =>
      box(x(rounds) - thickness / 2, top(rounds), thickness, floor - top(rounds), {
        fill: rounds === game.rounds ? "accent" : "edge",
        alpha: rounds === game.rounds ? 1 : 0.55,
      }),
    );
    const every = roundStep(TICK_SPACING / stride);
    const ticks = times(Math.ceil(bars.length / every), (index) =>
      text(x(index * every), floor + 19, index * every, { size: 12 }),
    );
    const size = Math.min(13, width / (LETTER_WIDTH * totals(census)[0].length));
    const left = grouped(Math.max(0, game.rounds - round));
    return [
      ...totals(census).map((words, row) =>
        text(0, 18 + 18 * row, words, { anchor: "start", fill: "ink", size }),
      ),
      ...bars,
      ...ticks,
      text(width / 2, floor + 34, `rounds to the end (now ${left})`, { size: 12 }),
      ...marks(scene, census, axes),
    ];
  },
  describe(scene) {
    const census = counted.get(scene.game.cards);
    const facts = census ? [...totals(census), thisDeal(scene, census)] : ["Not counted yet"];
    return `A histogram of the rounds that games of ${countOf(scene.game.cards, "card")} take. ${facts.join(". ")}.`;
  },
};
