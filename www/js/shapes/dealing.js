/** A deal: the cards leave one deck in turn, and go round the piles until each is complete. */
import { mix, phase } from "./motion.js";
import { cardAt, cardHeight, thinned } from "./shapes.js";

/** @import { Cards } from "./shapes.js" */

/** The shares of the time in which the cards leave the deck, and that one card is in the air. */
const LEAVING = 0.76;
const FLIGHT = 0.2;

/** A card turns by this many degrees on its way. */
const SPIN = 25;

/** The deck is drawn as at most so many cards, so far apart. */
const DECK_CARDS = 6;
const DECK_PITCH = 2;

/**
 * The cards `t` of the way through a deal. Bars only rise from the floor.
 * @param {Cards[]} piles as they will rest
 * @param {number} boardWidth
 * @param {number} t
 */
export function dealing(piles, boardWidth, t) {
  if (piles[0].isBar) {
    return thinned(piles.map((pile) => ({ ...pile, count: pile.count * phase(t, 0, 1) })));
  }
  const turns = piles
    .flatMap(({ count }, pile) => Array.from({ length: count }, (_, height) => ({ pile, height })))
    .sort((a, b) => a.height - b.height || piles[a.pile].x - piles[b.pile].x);
  const top = { x: boardWidth / 2, y: cardHeight(piles[0]) + DECK_PITCH };
  const landed = piles.map((pile) => ({ ...pile, count: 0 }));
  /** @type {Cards[]} */
  const flying = [];
  let left = 0;
  turns.forEach(({ pile, height }, turn) => {
    const leaves = (LEAVING * turn) / turns.length;
    const flown = phase(t, leaves, leaves + FLIGHT);
    const end = cardAt(piles[pile], height);
    const spin = SPIN * Math.sin(Math.PI * flown) * Math.sign(top.x - end.x);
    const x = mix(top.x, end.x, flown);
    const y = mix(top.y, end.y, flown);
    if (flown === 1) landed[pile].count++;
    else if (flown) flying.push({ ...end, x, y, angle: flown * end.angle + spin });
    else left++;
  });
  const count = Math.ceil((DECK_CARDS * left) / turns.length);
  const y = top.y + (count - 1) * DECK_PITCH;
  const deck = { ...piles[0], x: top.x, y, pitch: DECK_PITCH, count, angle: 0 };
  return [...landed, deck, ...flying];
}
