/**
 * The animated proof: the sorted piles lean in a V, so that each card rests on a level. In a round
 * every card first moves one place along its level, and then some slide down.
 */

import { tallestFirst } from "../../controller/order.js";
import { omits } from "../../controller/state.js";
import { clamp, mix, phase, times } from "../../shapes/motion.js";
import {
  cards,
  faded,
  MARKED,
  MAX_STACKS,
  PLAIN,
  SETTLED,
  SOLID,
  text,
  thinned,
  tint,
} from "../../shapes/shapes.js";
import { placesBySize, widthOfWords } from "../common/scales.js";
import { BETWEEN_BEATS, frameOf, roomForSizes } from "./frame.js";
import { grid, guides, pileSizes, showsGaps } from "./guides.js";
import { energyPlot } from "./plot.js";

/** @import { Paint } from "../../shapes/shapes.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Scene, View } from "../common/scene.js" */

/** In a round, from 0 to 1: when all have moved along, and when the cards start to slide down. */
const SHIFTED = 0.2;
const SLIDING = 0.7;

const slidBy = (/** @type {number} */ t) => phase(t, SLIDING, 0.95);

/**
 * The paint of cards that rest, and of those to watch. If a card is followed, only that card has
 * the accent colour.
 * @param {Scene} scene
 * @returns {Paint[]}
 */
function paintsOf({ game, round, followed }) {
  if (followed) return [PLAIN, MARKED];
  return [game.isOver(round) ? SETTLED : PLAIN, SOLID];
}

/**
 * @param {Scene} scene
 * @param {Frame} frame
 */
function restingPiles(scene, { place }) {
  const piles = scene.game.at(scene.round);
  const [paint] = paintsOf(scene);
  return placesBySize(piles, -1).map((pile, index) => cards(place(pile, 0, piles[index]), paint));
}

/**
 * Where a card is during the first beat. All move one place along, which takes the bottom cards
 * over the V's right arm. Those then go one after another down its outside, round the tip and up
 * the left arm, and each enters at its own level.
 * @param {Scene} scene
 * @param {number} pile
 * @param {number} height
 * @returns {[number, number]}
 */
function alongLevel({ game, round, t }, pile, height) {
  const shifted = phase(t, 0.02, SHIFTED);
  if (height || t < SHIFTED) return [pile + shifted, height - shifted];
  const longestWay = 2 * game.at(round).length + 2;
  const gone = longestWay * phase(t, SHIFTED, BETWEEN_BEATS);
  const down = pile + 2;
  const up = pile + 1;
  const turnedIn = clamp(gone - down - up, 0, 1);
  return [pile + 1 - Math.min(gone, down) + turnedIn, clamp(gone - down, 0, up) - 1];
}

/**
 * @param {Scene} scene
 * @param {Frame} frame
 */
function firstBeat(scene, { place }) {
  const piles = tallestFirst(scene.game.at(scene.round));
  const [resting, watched] = paintsOf(scene);
  // Where the cards are too small to tell apart, one is drawn for each few.
  const group = Math.ceil(piles.length / MAX_STACKS);
  const stacks = (/** @type {number} */ height, /** @type {Paint} */ paint) =>
    times(Math.ceil(piles.length / group), (index) => {
      const pile = index * group;
      const stack = place(...alongLevel(scene, pile, height), height ? piles[pile] - 1 : 1);
      return cards(stack, paint);
    });
  return [...stacks(1, resting), ...stacks(0, watched)];
}

/**
 * Whatever stands higher than the new pile slides down one level.
 * @param {Scene} scene
 * @param {Frame} frame
 */
function secondBeat(scene, { place }) {
  const after = scene.game.at(scene.round + 1);
  const newPile = after[after.length - 1];
  const old = tallestFirst(after.slice(0, -1));
  const slid = slidBy(scene.t);
  const [resting, watched] = paintsOf(scene);
  const lower = [newPile, ...old].map((size, pile) =>
    cards(place(pile, 0, Math.min(size, newPile)), resting),
  );
  const upper = old
    .filter((size) => size > newPile)
    .map((size, pile) => cards(place(pile + 1 - slid, newPile, size - newPile), resting));
  // Move the highlight from the new pile to the cards that slide, if any do.
  const highlightMoved = upper.length ? phase(scene.t, BETWEEN_BEATS, SLIDING) : 0;
  const highlight = 1 - phase(scene.t, 0.9, 1);
  return [
    ...thinned([...lower, ...upper]),
    tint(lower[0], watched, (1 - highlightMoved) * highlight),
    ...upper.map((stack) => tint(stack, watched, highlightMoved * highlight)),
  ];
}

/**
 * A round that is too fast for two beats: each pile goes straight to its next place. The bottom
 * cards fade out, and the new pile fades in.
 * @param {Scene} scene
 * @param {Frame} frame
 */
function glide(scene, { place }) {
  const { game, round, t } = scene;
  const piles = tallestFirst(game.at(round));
  const [resting] = paintsOf(scene);
  const taller = piles.filter((size) => size - 1 > piles.length).length;
  const kept = piles.map((size, pile) =>
    cards(place(pile + (pile < taller ? 0 : t), 1 - t, size - 1), resting),
  );
  const taken = piles.map((_, pile) => cards(place(pile + t, -t), resting));
  return [
    ...faded(thinned(taken), 1 - t),
    cards(place(taller + t - 1, 1 - t, piles.length), { ...resting, alpha: t }),
    ...thinned(kept),
  ];
}

/**
 * The followed card, on its way along its level and then down.
 * @param {Scene} scene
 * @param {Frame} frame
 */
function followedCard(scene, { place }) {
  const { followed, round, t } = scene;
  if (!followed) return [];
  const from = followed(round);
  const to = t ? followed(round + 1) : from;
  const [pile, height] = alongLevel(scene, from.pile, from.height);
  const card = scene.glides
    ? place(mix(from.pile, to.pile, t), mix(from.height, to.height, t))
    : place(mix(pile, to.pile, slidBy(t)), height);
  return [cards(card, { fill: "accent", stroke: "ink" })];
}

/**
 * What is happening, in a few words.
 * @param {Scene} scene
 * @param {Frame} frame
 */
function commentary(scene, frame) {
  const { game, round, t, followed, say } = scene;
  const energy = game.energy(round);
  if (t > BETWEEN_BEATS) return say(game.energy(round + 1) < energy ? "secondBeat" : "noSlide");
  if (t) return say("firstBeat");
  if (scene.bare) return say("energy", { energy });
  if (followed) return say("yourCard", followed(round));
  if (omits(scene, "gaps")) return "";
  if (game.isOver(round)) return say("noGap");
  return showsGaps(scene, frame) ? say("gaps") : "";
}

/** @type {View} */
export const diagramView = {
  piles: (scene) => restingPiles(scene, frameOf(scene)),
  blank: (scene) => grid(scene, frameOf(scene)),
  roomForCounts: ({ game, round }) => roomForSizes(game.at(round)),
  shapes(scene) {
    const frame = frameOf(scene);
    const beat = scene.glides ? glide : scene.t < BETWEEN_BEATS ? firstBeat : secondBeat;
    const words = scene.glides ? "" : commentary(scene, frame);
    const size = Math.min(13, (2.2 * frame.middle) / widthOfWords(words));
    const top = frame.floor - frame.levels * frame.unit;
    return [
      ...(scene.isExercise ? grid : guides)(scene, frame),
      ...pileSizes(scene, frame),
      ...(scene.t ? beat(scene, frame) : thinned(restingPiles(scene, frame))),
      ...followedCard(scene, frame),
      text(frame.middle, top - 6, words, { size, fill: scene.t ? "ink" : "faint" }),
      ...(frame.plot ? energyPlot(scene, frame.plot) : []),
    ];
  },
  describe(scene) {
    const { game, round, say } = scene;
    const cardsInV = say("diagramAlt", { piles: tallestFirst(game.at(round)) });
    if (omits(scene, "energy")) return cardsInV;
    const energy = say("energyAlt", {
      energy: game.energy(round),
      least: game.energy(game.rounds),
    });
    return `${cardsInV} ${energy}`;
  },
};
