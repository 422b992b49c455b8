/** How many rounds every position of the deck takes, as a histogram. */
import { clamp, mix, phase, times } from "../shapes/motion.js";
import { box, line, text } from "../shapes/shapes.js";
import { roundStep, widthOfWords } from "./common/scales.js";

/** @import { Census } from "../wasm/surveys.js" */
/** @import { Scene, View } from "./common/scene.js" */

/** Room above the bars for the totals and this deal's label, and below them for the axis. */
const HEAD_ROOM = 78;
const FOOT_ROOM = 38;
const SIDE_ROOM = 8;

const WIDEST_BAR = 44;
const LOWEST_BAR = 1.5;
const TICK_SPACING = 34;

/**
 * @param {Scene} scene
 * @param {Census} census
 */
export function axesOf({ width, height }, { byRounds }) {
  const stride = Math.min(WIDEST_BAR, (width - 2 * SIDE_ROOM) / byRounds.length);
  const floor = height - FOOT_ROOM;
  const most = Math.max(...byRounds);
  const left = (width - stride * byRounds.length) / 2;
  return {
    stride,
    floor,
    /** @param {number} rounds */
    x: (rounds) => left + (rounds + 0.5) * stride,
    /** @param {number} rounds */
    top: (rounds) => floor - Math.max(LOWEST_BAR, ((floor - HEAD_ROOM) * byRounds[rounds]) / most),
    /**
     * The bar nearest to a point, unless that is above or below them all.
     * @param {number[]} point
     */
    barAt: ([x, y]) =>
      y < HEAD_ROOM || y > height
        ? undefined
        : clamp(Math.floor((x - left) / stride), 0, byRounds.length - 1),
  };
}

/**
 * The census in two short lines.
 * @param {Scene} scene
 * @param {Census} census
 */
const totals = ({ say }, { positions, unreachable, average, byRounds }) => [
  say("positions", { count: positions, unreachable }),
  say("average", { average, longest: byRounds.length - 1 }),
];

/**
 * The bar that has a label: the one pointed at, or else this deal's, if its length may be shown.
 * @param {Scene} scene
 * @param {Census} census
 */
function labelledBar({ game, lastVisibleRound, pointed, say }, { byRounds }) {
  if (lastVisibleRound < game.rounds) return undefined;
  const rounds = pointed ?? game.rounds;
  const key = pointed === undefined ? "thisDeal" : "lengthOption";
  return { rounds, words: say(key, { rounds, games: byRounds[rounds] }) };
}

/**
 * A bar's label, and a pointer to the rounds that are left.
 * @param {Scene} scene
 * @param {Census} census
 */
function marks(scene, census) {
  const { game, round, t, width, say } = scene;
  const { x, top, floor } = axesOf(scene, census);
  const bar = labelledBar(scene, census);
  const [left, next] = [round, round + 1].map((played) => Math.max(0, game.rounds - played));
  const axis = text(width / 2, floor + 34, say(bar ? "axisNow" : "axis", { rounds: left }));
  if (!bar) return [axis];
  const margin = Math.min(7 * widthOfWords(bar.words), width / 2);
  const at = x(bar.rounds);
  const now = x(mix(left, next, phase(t, 0, 1)));
  return [
    axis,
    line([at, HEAD_ROOM - 14, at, top(bar.rounds) - 2], { stroke: "accent" }),
    text(clamp(at, margin, width - margin), HEAD_ROOM - 19, bar.words, {
      fill: "accent",
      bold: true,
    }),
    line([now, floor + 1, now + 4, floor + 7, now - 4, floor + 7], { fill: "accent" }),
  ];
}

/** @type {View} */
export const lengthsView = {
  shapes(scene) {
    const { census, width } = scene;
    if (!census) return [];
    const { x, top, stride, floor } = axesOf(scene, census);
    const thickness = stride - Math.min(2, stride / 4);
    const highlighted = labelledBar(scene, census)?.rounds;
    const bars = census.byRounds.map((_, rounds) =>
      box(x(rounds) - thickness / 2, top(rounds), thickness, floor - top(rounds), {
        fill: rounds === highlighted ? "accent" : "card",
      }),
    );
    const every = roundStep(TICK_SPACING / stride);
    const ticks = times(Math.ceil(bars.length / every), (index) =>
      text(x(index * every), floor + 19, index * every, { size: 12 }),
    );
    const lines = totals(scene, census);
    const size = Math.min(14, width / Math.max(...lines.map(widthOfWords)));
    return [
      ...lines.map((words, row) =>
        text(0, 16 + 18 * row, words, { anchor: "start", fill: "ink", size }),
      ),
      ...bars,
      ...ticks,
      ...marks(scene, census),
    ];
  },
  describe(scene) {
    const { census, game, say } = scene;
    const facts = census ? [...totals(scene, census), labelledBar(scene, census)?.words] : [];
    return `${say("lengthsAlt", { cards: game.cards })} ${facts.filter(Boolean).join("; ")}`.trim();
  },
};
