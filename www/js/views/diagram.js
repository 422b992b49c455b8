/**
 * The proof, moving: the sorted piles lean in a V, so that each card rests on a level. In a round
 * every card first moves one place along its level, and then some slide down.
 */
import { mix, phase, times } from "../shapes/motion.js";
import { cards, faded, MARKED, MAX_STACKS, PLAIN, SOLID, thinned } from "../shapes/shapes.js";
import { grouped, pilesInWords } from "../words.js";
import { boardHeight, placesBySize, tallestFirst } from "./board.js";
import { caption, frameOf, guides } from "./diagram-frame.js";
import { energyPlot } from "./diagram-plot.js";

/** @import { Paint } from "../shapes/shapes.js" */
/** @import { Frame } from "./diagram-frame.js" */
/** @import { Scene, View } from "./index.js" */

/** When the first beat ends and the second begins, from 0 to 1. */
const MOVED = 0.52;
const SLIDING = 0.62;

/** How far each beat has gone. The followed card must keep step with the stack that it is in. */
const movedBy = (/** @type {number} */ t) => phase(t, 0.05, MOVED);
const slidBy = (/** @type {number} */ t) => phase(t, SLIDING, 0.95);

/**
 * The paint of cards that rest, and of those to watch. A followed card keeps the accent to itself.
 * @param {Scene} scene
 * @returns {Paint[]}
 */
function paintsOf({ game, round, followed }) {
  if (followed) return [PLAIN, MARKED];
  return [game.isOver(round) ? MARKED : PLAIN, SOLID];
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
 * The first beat. Each bottom card is the last on its level, so it wraps round to the front.
 * @param {Scene} scene
 * @param {Frame} frame
 */
function alongLevels(scene, { place }) {
  const piles = tallestFirst(scene.game.at(scene.round));
  const moved = movedBy(scene.t);
  const [resting, watched] = paintsOf(scene);
  const rest = piles.map((size, pile) => cards(place(pile + moved, 1 - moved, size - 1), resting));
  // Where the cards are too small to tell apart, a few travel as one.
  const group = Math.ceil(piles.length / MAX_STACKS);
  const bottoms = times(Math.ceil(piles.length / group), (index) => {
    const pile = index * group;
    const count = Math.min(group, piles.length - pile);
    return cards(place(mix(pile, 0, moved), mix(0, pile, moved), count), watched);
  });
  return [...thinned(rest), ...bottoms];
}

/**
 * The second beat. Whatever stands higher than the new pile slides down one level.
 * @param {Scene} scene
 * @param {Frame} frame
 */
function downLevels(scene, { place }) {
  const after = scene.game.at(scene.round + 1);
  const [newPile, old] = [after[after.length - 1], tallestFirst(after.slice(0, -1))];
  const slid = slidBy(scene.t);
  const [resting, watched] = paintsOf(scene);
  const lower = [newPile, ...old].map((size, pile) =>
    cards(place(pile, 0, Math.min(size, newPile)), resting),
  );
  const upper = old
    .filter((size) => size > newPile)
    .map((size, pile) => cards(place(pile + 1 - slid, newPile, size - newPile), resting));
  // The eye is handed from the new pile to the cards that slide, if any do.
  const handOver = upper.length ? phase(scene.t, MOVED, SLIDING) : 0;
  const glow = 1 - phase(scene.t, 0.9, 1);
  return [
    ...thinned([...lower, ...upper]),
    ...faded([cards(lower[0], watched)], (1 - handOver) * glow),
    ...faded(
      upper.map((stack) => cards(stack, watched)),
      handOver * glow,
    ),
  ];
}

/**
 * The followed card, on its way along its level and then down.
 * @param {Scene} scene
 * @param {Frame} frame
 */
function followedCard({ followed, round, t }, { place }) {
  if (!followed) return [];
  const [from, to] = [followed(round), followed(t ? round + 1 : round)];
  // A card keeps its height as it slides, so this is its place between the beats.
  const between = from.level - 1 - to.height;
  const [moved, slid] = [movedBy(t), slidBy(t)];
  const pile = mix(mix(from.pile, between, moved), to.pile, slid);
  return [cards(place(pile, mix(from.height, to.height, moved), 1), { ...SOLID, stroke: "ink" })];
}

/**
 * What is happening, in a few words.
 * @param {Scene} scene
 */
function commentary({ game, round, t, followed }) {
  if (t > MOVED) {
    const slides = game.energy(round + 1) < game.energy(round);
    return slides ? "2. Cards slide down into the gaps" : "2. No card can slide down";
  }
  if (t) return "1. Each card moves along its level";
  if (followed) return `Your card is on level ${grouped(followed(round).level)}`;
  return game.isOver(round) ? "No gap is left below a card" : "Dashed: gaps still to fill";
}

/** @type {View} */
export const diagramView = {
  height: boardHeight,
  piles: (scene) => restingPiles(scene, frameOf(scene)),
  shapes(scene) {
    const frame = frameOf(scene);
    const beat = scene.t < MOVED ? alongLevels : downLevels;
    return [
      ...guides(scene, frame),
      ...(scene.t ? beat(scene, frame) : thinned(restingPiles(scene, frame))),
      ...followedCard(scene, frame),
      ...caption(scene, frame, commentary(scene)),
      ...(frame.plot ? energyPlot(scene, frame.plot) : []),
    ];
  },
  describe({ game, round }) {
    const piles = pilesInWords(tallestFirst(game.at(round)));
    const [now, least] = [round, game.rounds].map((at) => grouped(game.energy(at)));
    return `Cards resting in a V: ${piles}. The energy is ${now}, and its least is ${least}.`;
  },
};
