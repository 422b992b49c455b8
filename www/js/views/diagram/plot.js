/** The energy by round, beside the diagram or under it. */
import { mix, phase, times } from "../../shapes/motion.js";
import { dot, line, SOLID, text } from "../../shapes/shapes.js";
import { roundStep, widthOfWords } from "../common/scales.js";
import { BETWEEN_BEATS } from "./frame.js";

/** @import { Scene } from "../common/scene.js" */

/** A game that is longer than any of 45 cards is sampled. */
const MOST_POINTS = 72;

/** An area lower than this has its title at the side. */
const LOW = 80;

const DOT = 4;

/**
 * @param {Scene} scene
 * @param {{ x: number, y: number, width: number, height: number }} area
 */
export function energyPlot({ game, round, t, lastVisibleRound, say }, area) {
  const most = game.energy(0);
  const least = game.energy(game.rounds);
  const known = Math.min(game.rounds, lastVisibleRound);
  // Until the end is known, the axis must not show where it is.
  const span = known < game.rounds ? roundStep(known + 10) : known;
  const isLow = area.height < LOW;
  const left = area.x + DOT + (isLow ? 16 * widthOfWords(say("energy", { energy: most })) : 0);
  const right = area.x + area.width - DOT - 1;
  const bottom = area.y + area.height - 16;
  const top = area.y + (isLow ? 6 : 44);
  const point = (/** @type {number} */ at, energy = game.energy(at)) => [
    mix(left, right, Math.min(1, at / (span || 1))),
    mix(bottom, top, (energy - least) / (most - least || 1)),
  ];
  const samples = Math.min(known, MOST_POINTS) || 1;
  const curve = times(samples + 1, (index) => point(Math.round((index * known) / samples)));
  // The energy falls in the second beat.
  const fallen = phase(t, BETWEEN_BEATS, 1);
  const now = point(round + fallen, mix(game.energy(round), game.energy(round + 1), fallen));
  const title = say("energy", { energy: game.energy(round + Math.round(fallen)) });
  const end = known < game.rounds ? "?" : say("roundMark", { round: known });
  const small = /** @type {const} */ ({ anchor: "start", size: 11 });
  return [
    line([left, bottom, right, bottom], { stroke: "rule" }),
    line(curve.flat(), { stroke: "edge" }),
    line([...curve.filter(([x]) => x < now[0]), now].flat(), { stroke: "accent", weight: 2 }),
    dot(now, DOT, SOLID),
    text(area.x, area.y + 16, title, { anchor: "start", fill: "ink", bold: true }),
    text(area.x, area.y + 32, say("least", { energy: least }), small),
    text(left, bottom + 14, say("startMark"), small),
    text(right, bottom + 14, end, { ...small, anchor: "end" }),
  ];
}
