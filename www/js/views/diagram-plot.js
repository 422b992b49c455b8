/** The energy by round, beside the diagram or under it. */
import { mix, phase, times } from "../shapes/motion.js";
import { box, line, SOLID, text } from "../shapes/shapes.js";
import { grouped } from "../words.js";

/** @import { Scene } from "./index.js" */

/** A longer game is sampled: its curve has more rounds than pixels. */
const MOST_POINTS = 200;

/** An area lower than this has its title at the side. */
const LOW = 80;

const DOT = 4;
const SMALL = { size: 11 };

/**
 * @param {Scene} scene
 * @param {{ x: number, y: number, width: number, height: number }} area
 */
export function energyPlot({ game, round, t }, area) {
  const [most, least] = [game.energy(0), game.energy(game.rounds)];
  const isLow = area.height < LOW;
  const left = area.x + (isLow ? 72 + 9 * grouped(most).length : DOT);
  const [right, bottom] = [area.x + area.width - DOT - 1, area.y + area.height - 16];
  const top = area.y + (isLow ? 6 : 44);
  const point = (/** @type {number} */ at, energy = game.energy(at)) => [
    mix(left, right, Math.min(1, at / (game.rounds || 1))),
    mix(bottom, top, (energy - least) / (most - least || 1)),
  ];
  const samples = Math.min(game.rounds, MOST_POINTS) || 1;
  const curve = times(samples + 1, (index) => point(Math.round((index * game.rounds) / samples)));
  // The energy falls in the second beat.
  const fallen = phase(t, 0.6, 1);
  const now = point(round + fallen, mix(game.energy(round), game.energy(round + 1), fallen));
  const title = `Energy ${grouped(game.energy(round + Math.round(fallen)))}`;
  const start = /** @type {const} */ ({ anchor: "start" });
  return [
    line(
      [
        [left, bottom],
        [right, bottom],
      ],
      { stroke: "rule" },
    ),
    line(curve, { stroke: "edge" }),
    line([...curve.filter(([x]) => x < now[0]), now], { stroke: "accent", weight: 2 }),
    box(now[0] - DOT, now[1] - DOT, 2 * DOT, 2 * DOT, { ...SOLID, radius: DOT }),
    text(area.x, area.y + 16, title, { ...start, fill: "ink", bold: true }),
    text(area.x, area.y + 32, `least: ${grouped(least)}`, { ...start, ...SMALL }),
    text(left, bottom + 15, "start", { ...start, ...SMALL }),
    text(right, bottom + 15, `round ${grouped(game.rounds)}`, { anchor: "end", ...SMALL }),
  ];
}
