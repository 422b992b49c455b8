/** The piles as columns of cards. */
import { clamp } from "../shapes/motion.js";
import { cards, GHOST, MARKED, PLAIN, SOLID, text, thinned } from "../shapes/shapes.js";
import { gridOf } from "./piles-grid.js";
import { counts, ending, floorLine } from "./piles-labels.js";
import { columnsOf, inMotion } from "./piles-round.js";
import { inColumns } from "./scales.js";

/** @import { Piles } from "../rules/piles.js" */
/** @import { Scene, View } from "./index.js" */
/** @import { Grid } from "./piles-grid.js" */

/** Empty columns between the piles and a wrong answer, and how far below the floor their names are. */
const APART = 1.5;
const NAME_DROP = 42;

/** @param {Scene} scene */
const oldPaint = ({ game, round }) => (game.isOver(round) ? MARKED : PLAIN);

/**
 * @param {Scene} scene
 * @param {Grid} grid
 */
function restingPiles(scene, grid) {
  const piles = scene.game.at(scene.round);
  return columnsOf(piles, scene).map((column, index) => {
    const isNew = scene.round > 0 && index === piles.length - 1 && !scene.hand;
    const count = piles[index] - Number(column === scene.hand?.from);
    return cards(grid.place(grid.before.x(column), count), isNew ? SOLID : oldPaint(scene));
  });
}

/**
 * The card that the reader is choosing or carrying, and the place where it would land.
 * @param {Scene} scene
 * @param {Grid} grid
 */
function cardInHand({ hand, game, round, sorted, width }, grid) {
  if (!hand) return [];
  const { from, to, point } = hand;
  const beneath = (inColumns(game.at(round), sorted)[to] ?? 0) - Number(to === (from ?? to));
  const x = clamp(grid.before.x(to), grid.stride / 4, width - grid.stride / 4);
  const card = grid.place(x, 1, beneath + (from === undefined ? 0 : 0.4));
  if (!point) return [cards(card, SOLID)];
  const held = { ...card, x: point[0], y: point[1] + grid.pitch / 2, angle: -4 };
  return [cards(grid.place(x, 1, beneath), GHOST), cards(held, SOLID)];
}

/**
 * @param {Scene} scene
 * @param {Grid} grid
 */
function atRest(scene, grid) {
  const stacks = restingPiles(scene, grid);
  const labels = stacks.map(({ x, count }) => ({
    column: grid.columnAt(x),
    x,
    size: count,
    count,
  }));
  const newest = scene.round > 0 && !scene.hand ? labels.at(-1) : undefined;
  labels.sort((a, b) => a.column - b.column);
  return [...thinned(stacks), ...cardInHand(scene, grid), ...counts(labels, newest, grid, scene)];
}

/**
 * The piles, and a wrong answer beside them at the same scale.
 * @param {Scene} scene
 * @param {Piles} guess
 */
function besideGuess(scene, guess) {
  const piles = inColumns(scene.game.at(scene.round), scene.sorted);
  const all = [...piles, ...guess];
  const room = { piles: all.length + APART, tallest: Math.max(...all) };
  const grid = gridOf({ ...scene, t: 0, scaleOf: scene.round, room });
  const labels = all.map((size, index) => {
    const column = index + (index < piles.length ? 0 : APART);
    return { column, x: grid.before.x(column), size, count: size };
  });
  const stacks = labels.map(({ x, size }, index) =>
    cards(grid.place(x, size), index < piles.length ? PLAIN : MARKED),
  );
  const y = grid.floor + NAME_DROP;
  const [left, right] = [-0.4, room.piles - 0.6].map(grid.before.x);
  return [
    floorLine(grid, scene),
    ...thinned(stacks),
    ...counts(labels, undefined, grid, scene),
    text(left, y, scene.say("nowLabel"), { anchor: "start" }),
    text(right, y, scene.say("yourAnswer"), { anchor: "end", fill: "accent", bold: true }),
  ];
}

/** @type {View} */
export const pilesView = {
  hasCounts: true,
  piles: (scene) => restingPiles(scene, gridOf(scene)),
  shapes(scene) {
    if (scene.guess) return besideGuess(scene, scene.guess);
    const grid = gridOf(scene);
    const piles = scene.t ? inMotion(scene, grid, oldPaint(scene)) : atRest(scene, grid);
    return [floorLine(grid, scene), ...piles, ...ending(grid, scene)];
  },
  describe({ game, round, sorted, guess, say }) {
    const piles = inColumns(game.at(round), sorted);
    return guess ? say("besideAlt", { piles, guess }) : say("pilesAlt", { piles });
  },
};
