/** A round of the piles: slowly, with each card in the air, or fast, as one glide. */

import { showsSorted } from "../../controller/order.js";
import { mix, phase } from "../../shapes/motion.js";
import { cardHeight, cards, faded, MAX_STACKS, PLAIN, SOLID, tint } from "../../shapes/shapes.js";
import { CLOSED_UP, columnsOf, LIFT, LIFTED, surplusesOf } from "./grid.js";
import { counts } from "./labels.js";
import { markedCard, markedPile, missingPiles, newPilePaint, paintOf, unchanged } from "./marks.js";

/** @import { Scene } from "../common/scene.js" */
/** @import { Grid } from "./grid.js" */
/** @import { Change } from "./marks.js" */

/** The share of a round that one card is in the air. */
const FLIGHT = 0.34;

/** In degrees: how far a lifted card leans, and how much further it turns in the air. */
const LIFTED_ANGLE = 3;
const FLYING_ANGLE = 14;

/** From here to the end of a round, the marks change to those of the next position. */
const MARKS_CHANGE = 0.85;

/** In card heights: the room that a card keeps above it, and how far it flies over the tallest pile. */
const HEAD_ROOM = 1.1;
const ARC = 1.5;

/** Shares of a card's flight: from where its accent fades, and from where the new pile counts it. */
const ACCENT_FADES = 0.85;
const LANDED = 0.97;

/** The share of a round in which the new pile's count appears. */
const COUNT_APPEARS = 0.1;

/**
 * An old pile on its way to its next column. Where there are too many to tell apart, the tallest
 * of each few is drawn for all `span` of them.
 * @typedef {object} MovingPile
 * @property {number} index in the position before the round
 * @property {number} size before the round
 * @property {number} column
 * @property {number} x
 * @property {number} span
 * @property {Change} surplus
 */

/**
 * The old piles from left to right, and the new one.
 * @param {Scene} scene
 * @param {Grid} grid
 */
export function movingPiles(scene, { before, after, closing }) {
  const { game, round, glides } = scene;
  const piles = game.at(round);
  const isSorted = showsSorted(scene, round);
  const columns = columnsOf(scene, round, isSorted);
  const nextColumns = columnsOf(scene, round + 1, isSorted);
  const surpluses = surplusesOf(scene, round);
  const nextSurpluses = surplusesOf(scene, round + 1);
  const group = Math.ceil(piles.length / MAX_STACKS);
  /** @type {MovingPile[]} */
  const old = [];
  let survivors = 0;
  piles.forEach((size, index) => {
    const column = columns[index];
    const next = size > 1 ? survivors++ : -1;
    const at = Math.floor(column / group);
    if (old[at]?.size >= size) return;
    const from = before.x(column);
    const to = size > 1 ? after.x(nextColumns[next]) : from - (glides ? before.stride : 0);
    const span = Math.min(group, piles.length - at * group);
    const surplus = { before: surpluses[index] ?? 0, after: nextSurpluses[next] ?? 0 };
    old[at] = { index, size, column, x: mix(from, to, closing), span, surplus };
  });
  const column = nextColumns[survivors];
  const x = after.x(column) + (glides ? (1 - closing) * after.stride : 0);
  const surplus = nextSurpluses[survivors] ?? 0;
  return { old, newest: { column, x, size: piles.length, surplus } };
}

/**
 * The grid, for a pile that is drawn in place of several.
 * @param {Grid} grid
 * @param {number} span
 * @returns {Grid}
 */
const widened = (grid, span) =>
  span === 1
    ? grid
    : {
        ...grid,
        place(x, count, beneath) {
          const place = grid.place(x, count, beneath);
          return { ...place, width: place.width * span };
        },
      };

/** Whether a pile gives a card that is out of place. If it keeps that, it gives the one beneath. */
const givesStray = (/** @type {MovingPile} */ { surplus: { before, after } }) =>
  Number(before > Math.max(0, after));

/**
 * The top cards, in the order in which they leave and land: the nearest first, so that none passes
 * another, and one that is out of place last, so that it ends on top.
 * @param {Scene} scene
 * @param {Grid} grid
 * @param {ReturnType<typeof movingPiles>} piles
 */
function flyingCards(scene, grid, { old, newest }) {
  const { game, round, t } = scene;
  const distance = (/** @type {MovingPile} */ { column }) =>
    Math.abs(grid.before.x(column) - newest.x);
  const inTurn = old.toSorted((a, b) => givesStray(a) - givesStray(b) || distance(a) - distance(b));
  const highest = grid.place(0, 1, Math.max(newest.size, ...old.map(({ size }) => size)) - 1);
  const height = cardHeight({ ...highest, width: Math.max(grid.before.card, grid.after.card) });
  const highestFoot = HEAD_ROOM * height;
  // Each card's curve bends towards this height, and never passes it.
  const summit = Math.max(highest.y - ARC * height, highestFoot);
  const paint = round + 1 === game.rounds ? PLAIN : newPilePaint(scene, round + 1);
  const lifted = phase(t, 0, LIFTED);
  const marksChanged = phase(t, MARKS_CHANGE, 1);
  let beneath = 0;
  let landed = 0;
  const shapes = inTurn.flatMap((pile, turn) => {
    const { column, size, span, surplus } = pile;
    // A lifted card waits where it was and at its size, while the piles close up beneath it.
    const x = grid.before.x(column);
    const leaves = mix(LIFTED, 1 - FLIGHT, turn / (inTurn.length - 1 || 1));
    const flown = phase(t, leaves, leaves + FLIGHT);
    const covering = givesStray(pile) ? 0 : Math.max(0, surplus.before);
    const raised = grid.place(x, 1, size - 1 - covering).y - LIFT * height * lifted;
    const from = Math.max(raised, highestFoot);
    const card = grid.place(mix(x, newest.x, flown), span, beneath);
    card.y = mix(mix(from, summit, flown), mix(summit, card.y, flown), flown);
    card.width = mix(span * grid.before.card, grid.after.card, flown ** 2);
    card.pitch /= mix(span, 1, flown);
    const turned = LIFTED_ANGLE * lifted * (1 - flown) + FLYING_ANGLE * Math.sin(Math.PI * flown);
    card.angle = card.isBar ? 0 : turned * (x > newest.x + grid.stride ? -1 : 1);
    beneath += span;
    if (flown > LANDED) landed += span;
    const endsAsStray = Number(newest.size - beneath < newest.surplus);
    const drawn = markedCard(
      card,
      paint,
      { before: givesStray(pile), after: endsAsStray },
      marksChanged,
    );
    // A card in the air has the accent, whatever colour it will rest in.
    if (paint === SOLID || givesStray(pile)) return drawn;
    return [...drawn, tint(drawn[0], SOLID, 1 - phase(flown, ACCENT_FADES, 1))];
  });
  return { shapes, landed };
}

/**
 * The top cards lift, and fly one after another to the new pile.
 * @param {Scene} scene
 * @param {Grid} grid
 */
export function inFlight(scene, grid) {
  const { round, t } = scene;
  const piles = movingPiles(scene, grid);
  const { old, newest } = piles;
  const lifted = phase(t, 0, LIFTED);
  const marksChanged = phase(t, MARKS_CHANGE, 1);
  const paint = paintOf(scene, round);
  const lastPaint = newPilePaint(scene, round);
  const remaining = old.flatMap((pile) => {
    const { index, x, size, span, surplus } = pile;
    const column = {
      x,
      count: size - 1,
      surplus: { ...surplus, before: surplus.before - givesStray(pile) },
      progress: size > 1 ? marksChanged : lifted,
      raised: givesStray(pile) ? 0 : 1 - grid.closing,
    };
    const stack = markedPile(widened(grid, span), column, paint);
    if (index < newest.size - 1 || lastPaint === paint) return stack;
    return [...stack, tint(grid.place(x, size - 1), lastPaint, 1 - lifted)];
  });
  const flying = flyingCards(scene, grid, piles);
  const lack = Math.min(0, newest.surplus);
  const gaps = {
    x: newest.x,
    count: newest.size,
    surplus: { before: 0, after: lack },
    progress: marksChanged,
  };
  const labels = old.map(({ column, x, size }) => {
    const count = t < LIFTED / 2 ? size : size - 1;
    return { column, x, size, count, alpha: size > 1 ? 1 : 1 - phase(t, LIFTED / 2, 2 * LIFTED) };
  });
  const alpha = phase(t, CLOSED_UP - COUNT_APPEARS, CLOSED_UP);
  return [
    ...missingPiles(scene, grid, "before", 1 - lifted),
    ...missingPiles(scene, grid, "after", marksChanged),
    ...markedPile(grid, gaps, {}).filter(({ dashed }) => dashed),
    ...remaining.filter(({ fill }) => fill !== "stray"),
    ...flying.shapes,
    ...remaining.filter(({ fill }) => fill === "stray"),
    ...counts(labels, { ...newest, count: flying.landed, alpha }, grid, scene),
  ];
}

/**
 * The counts in a glide. Each moves with its pile. That of a pile that empties is gone before it
 * reaches its neighbour's, and the new pile's comes after that.
 * @param {Scene} scene
 * @param {Grid} grid
 * @param {ReturnType<typeof movingPiles>} piles
 */
function glidingCounts(scene, grid, { old, newest }) {
  const { countsAlpha = 1 } = scene;
  if (!countsAlpha) return [];
  const halfway = 0.5;
  const labels = old.map(({ column, x, size }) => {
    if (size === 1) return { column, x, size, count: 1, alpha: 1 - phase(scene.t, 0, halfway) };
    return { column, x, size, count: scene.t < halfway ? size : size - 1 };
  });
  const alpha = phase(scene.t, halfway, 1);
  const arriving = { ...newest, column: newest.size, count: newest.size, alpha };
  return faded(counts([...labels, arriving], undefined, grid, scene), countsAlpha);
}

/**
 * Every pile sinks by a card as it slides along, and the new pile slides in. Nothing changes
 * colour, and the speed is even, so that one round runs into the next.
 * @param {Scene} scene
 * @param {Grid} grid
 */
export function inGlide(scene, grid) {
  const { round, t } = scene;
  const { old, newest } = movingPiles(scene, grid);
  const paint = paintOf(scene, round);
  // A pile that empties fades behind its neighbours.
  const inLayers = old.toSorted((a, b) => Number(a.size > 1) - Number(b.size > 1));
  const sinking = inLayers.flatMap(({ x, size, span, surplus }) => {
    const wide = widened(grid, span);
    if (size === 1) {
      const last = { x, count: 1, surplus: unchanged(surplus.before) };
      return markedPile(wide, last, { ...paint, alpha: 1 - t });
    }
    const column = { x, count: size - 1, surplus, progress: t, raised: 1 - t, beneath: 1 - t };
    // The bottom card ends behind the next one, unless that leans.
    const alpha = size - 1 > surplus.after ? 1 : 1 - t;
    return [cards(wide.place(x, 1), { ...paint, alpha }), ...markedPile(wide, column, paint)];
  });
  const arriving = { x: newest.x, count: newest.size, surplus: unchanged(newest.surplus) };
  return [
    ...missingPiles(scene, grid, "before", 1 - t),
    ...missingPiles(scene, grid, "after", t),
    ...markedPile(grid, arriving, { ...paint, alpha: t }),
    ...sinking,
    ...glidingCounts(scene, grid, { old, newest }),
  ];
}
