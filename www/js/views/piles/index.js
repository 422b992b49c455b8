/** The piles as columns of cards. */

import { inColumns } from "../../controller/order.js";
import { cards, MARKED, PLAIN, text, thinned } from "../../shapes/shapes.js";
import { caption, inEnding, timeInRound } from "./ending.js";
import { columnsOf, gridOf, surplusesOf } from "./grid.js";
import { cardInHand } from "./hand.js";
import { counts, floorLine } from "./labels.js";
import {
  invitingPile,
  markedPile,
  missingPiles,
  newPilePaint,
  paintOf,
  unchanged,
} from "./marks.js";
import { inFlight, inGlide } from "./round.js";

/** @import { Piles } from "../../wasm/piles.js" */
/** @import { Scene, View } from "../common/scene.js" */
/** @import { Grid } from "./grid.js" */

/**
 * Empty columns between the piles and a wrong answer, and how far below the floor their names are.
 */
const APART = 1.5;
const NAME_DROP = 42;

/** The width that a column needs for its count. */
const ROOM_FOR_A_COUNT = { least: 9, perDigit: 4.5 };

/**
 * The piles in game order, without the card that is in the hand.
 * @param {Scene} scene
 * @param {Grid} grid
 */
function restingPiles(scene, grid) {
  const { game, round, hand } = scene;
  const piles = game.at(round);
  const surpluses = surplusesOf(scene, round);
  return columnsOf(scene, round).map((column, index) => {
    const taken = Number(column === hand?.from);
    const count = piles[index] - taken;
    const surplus = surpluses.length ? surpluses[index] - taken : 0;
    const paint = (index === piles.length - 1 ? newPilePaint : paintOf)(scene, round);
    const x = grid.before.x(column);
    return { column, x, size: count, count, surplus: unchanged(surplus), paint };
  });
}

/**
 * @param {Scene} scene
 * @param {Grid} grid
 */
function atRest(scene, grid) {
  const piles = restingPiles(scene, grid);
  const invites = scene.invites && !scene.hand && scene.game.isOver(scene.round);
  const stacks = piles.flatMap((pile) =>
    invites ? invitingPile(grid, pile) : markedPile(grid, pile, pile.paint),
  );
  const newest = scene.round > 0 && !scene.hand && !scene.glides ? piles.at(-1) : undefined;
  piles.sort((a, b) => a.column - b.column);
  return [
    ...missingPiles(scene, grid, "before"),
    ...thinned(stacks),
    ...cardInHand(scene, grid),
    ...counts(piles, newest, grid, scene),
  ];
}

/**
 * The piles, and a wrong answer beside them at the same scale.
 * @param {Scene} scene
 * @param {Piles} guess
 */
function besideGuess(scene, guess) {
  const piles = inColumns(scene);
  const all = [...piles, ...guess];
  const room = { piles: all.length + APART, tallest: Math.max(...all) };
  const grid = gridOf({ ...scene, t: 0, scaleOf: scene.round, room, unmarked: true });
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
  blank: (scene) => [floorLine(gridOf(scene), scene)],
  roomForCounts({ room = { piles: 0, tallest: 0 } }) {
    const stride = Math.max(
      ROOM_FOR_A_COUNT.least,
      ROOM_FOR_A_COUNT.perDigit * `${room.tallest}`.length,
    );
    return { width: room.piles * stride, height: 0 };
  },
  piles(scene) {
    const grid = gridOf({ ...scene, t: 0 });
    return restingPiles(scene, grid).map(({ x, count, paint }) =>
      cards(grid.place(x, count), paint),
    );
  },
  shapes(whole) {
    if (whole.guess) return besideGuess(whole, whole.guess);
    const { t, ending } = timeInRound(whole);
    const scene = { ...whole, t };
    const grid = gridOf(scene);
    const draw = t ? (scene.glides ? inGlide : inFlight) : atRest;
    const piles = ending ? inEnding(whole) : [...draw(scene, grid), ...caption(scene, grid)];
    return [floorLine(grid, scene), ...piles];
  },
  describe(scene) {
    const { guess, say } = scene;
    const piles = inColumns(scene);
    return guess ? say("besideAlt", { piles, guess }) : say("pilesAlt", { piles });
  },
};
