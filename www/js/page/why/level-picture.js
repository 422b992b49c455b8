/** The V that the rings are made from: its two levels, with the same gap, card and meeting place. */
import { times } from "../../shapes/motion.js";
import { CARD_RATIO, cards, GAP, line, PLAIN, STRAY, text } from "../../shapes/shapes.js";
import { svgElement as svg } from "../../web/dom.js";

/** @import { Internals } from "../../element/internals.js" */
/** @import { Ring } from "./ring-picture.js" */
/** @import { Paint } from "../../shapes/shapes.js" */

/** The height of a level, and half the width of a place on it. */
const UNIT = 16;

/** The share of its square place that a card is high. */
const CARD_SHARE = 0.92;

/**
 * The middle of a place on a level, counted from the left. The V's tip is at the origin.
 * @param {number} level
 * @param {number} place
 */
const middleOf = (level, place) => [(2 * place + 1 - level) * UNIT, -level * UNIT];

/**
 * A card that leans on the V's left arm, around a point.
 * @param {number[]} middle
 * @param {Paint} paint
 */
function leaningCard([x, y], paint) {
  const width = (CARD_SHARE * Math.SQRT2 * UNIT) / CARD_RATIO;
  const toFoot = (CARD_SHARE * UNIT) / 2;
  return cards({ x: x + toFoot, y: y + toFoot, width, pitch: width, count: 1, angle: -45 }, paint);
}

/**
 * The outline of the places from which a card on one level slides to the left end of a lower one.
 * @param {number} low
 * @param {number} high
 */
function meetingOutline(low, high) {
  const [x, y] = middleOf(low, 0);
  const [endX, endY] = middleOf(high, high - low);
  return [x, y + UNIT, x - UNIT, y, endX, endY - UNIT, endX + UNIT, endY, x, y + UNIT];
}

/**
 * @param {{ gap: Ring, card: Ring }} rings each has as many places as its level's number
 * @param {Internals} internals
 */
export function createLevelPicture({ gap, card }, { painted }) {
  const [low, high] = [gap.places, card.places];
  const level = (/** @type {number} */ number, /** @type {Paint} */ paint) =>
    times(number, (place) => leaningCard(middleOf(number, place), paint));
  const reach = high * UNIT;
  const [labelX, labelY] = middleOf(high, high - low);
  const numbers = [low, high].map((number) =>
    text(-number * UNIT - 2, (1 - number) * UNIT, number, { size: 9 }),
  );
  const fixed = painted([
    line([-reach, -reach, 0, 0, reach, -reach], { stroke: "rim" }),
    ...times(low - 1, (index) => level(index + 1, PLAIN)).flat(),
    ...times(high - low, (index) => level(low + index + 1, { stroke: "rule" })).flat(),
    line(meetingOutline(low, high), { stroke: "accent", weight: 1.5 }),
    text(labelX, labelY - UNIT - 5, "meeting place", { fill: "accent", size: 9 }),
    ...numbers,
  ]);
  // A place moves along its level, and the card in it slides down. With both transitions on one
  // node, Chromium paints that node in the wrong place.
  const moving = (/** @type {Paint} */ paint, name = "") =>
    svg("g", { class: "place" }, painted([leaningCard([0, 0], paint)], { class: name }));
  const onLowLevel = times(low, (place) => moving(place ? PLAIN : GAP));
  const gold = moving(STRAY, "stray");
  /** @type {(node: SVGElement, middle: number[]) => void} */
  const moveTo = (node, [x, y]) => node.style.setProperty("transform", `translate(${x}px, ${y}px)`);
  const viewBox = `${-reach - UNIT} ${-reach - 2 * UNIT} ${2 * (reach + UNIT)} ${reach + 2.25 * UNIT}`;
  const node = svg(
    "svg",
    { viewBox, class: "levels", "aria-hidden": "true" },
    fixed,
    ...onLowLevel,
    gold,
  );
  node.style.setProperty("--slide", `translate(${-UNIT}px, ${UNIT}px)`);
  return {
    node,
    /**
     * @param {number} round
     * @param {boolean} haveMet
     */
    show(round, haveMet) {
      for (const [place, each] of onLowLevel.entries()) {
        moveTo(each, middleOf(low, (gap.start + round + place) % low));
      }
      moveTo(gold, middleOf(high, (card.start + round + high - low) % high));
      node.classList.toggle("met", haveMet);
    },
  };
}
