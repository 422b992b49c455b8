/** The piles as columns of cards. In a round the top cards lift, fly across and stack up. */
import { hop, mix, phase, times } from "../shapes/motion.js";
import { cards, faded, MARKED, MAX_STACKS, PLAIN, SOLID, thinned } from "../shapes/shapes.js";
import { pilesInWords } from "../words.js";
import { boardHeight, placesBySize } from "./board.js";
import { counts, ending, floorLine } from "./piles-labels.js";

/** @import { Scene, View } from "./index.js" */

/** Room under the floor for the counts and a caption, and above the cards for their flight. */
const FOOT_ROOM = 50;
const HEAD_ROOM = 10;

/** With few cards, each stops growing at this size. */
const WIDEST_COLUMN = 78;
const TALLEST_CARD = 32;

/** The share of a column that its cards fill. */
const CARD_SHARE = 0.84;

/** When things happen in a round, from 0 to 1. */
const LIFTED = 0.2;
const CLOSED_UP = 0.62;
const FLIGHT_TIME = 0.52;

/**
 * The columns of one position, in the middle of the board. Their scale fits all that is still to
 * come, so it only ever grows.
 * @param {Scene} scene
 * @param {number} round
 */
function layout(scene, round) {
  const { game, width, height, scaleOf, room = game.extent(scaleOf ?? round) } = scene;
  const stride = Math.min(WIDEST_COLUMN, width / room.piles);
  const pitch = Math.min(TALLEST_CARD, (height - FOOT_ROOM - HEAD_ROOM) / (room.tallest + 0.6));
  const columns = scaleOf === undefined ? game.at(round).length : room.piles;
  const x = (/** @type {number} */ column) => width / 2 + (column + 0.5 - columns / 2) * stride;
  return { stride, pitch, x };
}

/**
 * The board part of the way from one position's layout to the next.
 * @param {Scene} scene
 */
function gridOf(scene) {
  const [before, after] = [layout(scene, scene.round), layout(scene, scene.round + 1)];
  const closing = phase(scene.t, LIFTED, CLOSED_UP);
  const floor = scene.height - FOOT_ROOM;
  const stride = mix(before.stride, after.stride, closing);
  const pitch = mix(before.pitch, after.pitch, phase(scene.t, LIFTED, 1));
  /** Where a stack stands. */
  const place = (/** @type {number} */ x, /** @type {number} */ count) => {
    return { x, y: floor, width: stride * CARD_SHARE, pitch, count, angle: 0 };
  };
  return { before, after, closing, floor, stride, pitch, place };
}

/** @typedef {ReturnType<typeof gridOf>} Grid */

/**
 * The column of each pile.
 * @param {readonly number[]} piles
 * @param {Scene} scene
 */
const columnsOf = (piles, { sorted }) =>
  sorted ? placesBySize(piles, 1) : times(piles.length, (index) => index);

/** @param {Scene} scene */
const oldPaint = ({ game, round }) => (game.isOver(round) ? MARKED : PLAIN);

/**
 * @param {Scene} scene
 * @param {Grid} grid
 */
function restingPiles(scene, grid) {
  const piles = scene.game.at(scene.round);
  return columnsOf(piles, scene).map((column, index) => {
    const isNew = scene.round > 0 && index === piles.length - 1;
    return cards(grid.place(grid.before.x(column), piles[index]), isNew ? SOLID : oldPaint(scene));
  });
}

/**
 * @param {Scene} scene
 * @param {Grid} grid
 */
function atRest(scene, grid) {
  const stacks = restingPiles(scene, grid);
  const labels = columnsOf(scene.game.at(scene.round), scene).map((column, index) => {
    return { column, x: stacks[index].x, count: stacks[index].count, alpha: 1 };
  });
  const newest = scene.round > 0 ? labels.pop() : undefined;
  return [...thinned(stacks), ...counts(labels, newest, grid, scene)];
}

/**
 * The top cards on their way. The nearest leaves first, and lands at the bottom. Where there are
 * too many to tell apart, a few travel as one.
 * @param {{ from: number, size: number }[]} sources from right to left
 * @param {number} target where the new pile stands
 * @param {Grid} grid
 * @param {number} t
 */
function flights(sources, target, grid, t) {
  const group = Math.ceil((2 * sources.length) / MAX_STACKS);
  const lift = phase(t, 0, LIFTED) * Math.max(HEAD_ROOM * 0.8, grid.pitch * 0.55);
  return times(Math.ceil(sources.length / group), (index) => {
    const below = index * group;
    const count = Math.min(group, sources.length - below);
    const leaves = mix(LIFTED, 1 - FLIGHT_TIME, below / sources.length);
    const progress = phase(t, leaves, leaves + FLIGHT_TIME);
    const { from, size } = sources[below];
    const start = grid.floor - (size - 1) * grid.pitch - lift;
    const straight = mix(start, grid.floor - below * grid.pitch, progress ** 2);
    const arc = Math.min(grid.floor / 5, Math.max(0, straight - grid.pitch) / 2);
    const place = grid.place(mix(from, target, progress), count);
    place.y = straight - arc * hop(progress);
    place.width *= mix(count, 1, progress);
    place.pitch /= mix(count, 1, progress);
    return { stack: cards(place, SOLID), landed: progress > 0.9 ? count : 0 };
  });
}

/**
 * The old piles during a round: where each came from, where it is, and what its label says.
 * @param {Scene} scene
 * @param {Grid} grid
 */
function oldPiles(scene, grid) {
  const { game, round, t } = scene;
  const [before, after] = [game.at(round), game.at(round + 1)];
  const [columnsBefore, columnsAfter] = [columnsOf(before, scene), columnsOf(after, scene)];
  let survivors = 0;
  return before.map((size, index) => {
    const from = grid.before.x(columnsBefore[index]);
    const next = size > 1 ? survivors++ : -1;
    const [left, column] = [after[next] ?? 0, columnsAfter[next] ?? columnsBefore[index]];
    const x = left ? mix(from, grid.after.x(column), grid.closing) : from;
    const alpha = left ? 1 : 1 - phase(t, LIFTED, 1.6 * LIFTED);
    return { from, size, left, column, x, count: t < LIFTED / 2 ? size : left, alpha };
  });
}

/**
 * @param {Scene} scene
 * @param {Grid} grid
 */
function inMotion(scene, grid) {
  const { game, round, t } = scene;
  const piles = oldPiles(scene, grid);
  const stacks = piles.map((pile) => cards(grid.place(pile.x, pile.left), oldPaint(scene)));
  const lastNew = round > 0 ? stacks.slice(-1).map((stack) => cards(stack, SOLID)) : [];

  const [column] = columnsOf(game.at(round + 1), scene).slice(-1);
  const x = grid.after.x(column);
  const flying = flights(
    piles.toSorted((a, b) => b.from - a.from),
    x,
    grid,
    t,
  );
  const count = flying.reduce((sum, flight) => sum + flight.landed, 0);
  const newest = { column, x, count, alpha: phase(t, CLOSED_UP - 0.1, CLOSED_UP) };
  return [
    ...thinned(stacks),
    ...faded(lastNew, 1 - phase(t, 0, LIFTED / 2)),
    ...flying.map((flight) => flight.stack),
    ...counts(piles, newest, grid, scene),
  ];
}

/** @type {View} */
export const pilesView = {
  height: boardHeight,
  piles: (scene) => restingPiles(scene, gridOf(scene)),
  shapes(scene) {
    const grid = gridOf(scene);
    const piles = scene.t ? inMotion(scene, grid) : atRest(scene, grid);
    return [floorLine(grid, scene), ...piles, ...ending(grid, scene)];
  },
  describe({ game, round, sorted }) {
    const piles = game.at(round);
    return `Columns of cards: ${pilesInWords(sorted ? piles.toSorted((a, b) => a - b) : piles)}.`;
  },
};
