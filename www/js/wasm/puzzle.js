/** The facts of the puzzle, for a deck that makes a staircase. */
import { answer, innerGoals, staircase } from "#glue";
import { fieldsOf } from "./structs.js";

/**
 * A move of one card on the staircase, by the sizes of its two piles. The floor has size 0.
 * @typedef {{ from: number, to: number }} Move
 */

/** @param {number} cards */
export const staircaseOf = (cards) => [...staircase(cards)];

/**
 * The one move that makes the game last some rounds.
 * @param {number} cards
 * @param {number} rounds
 * @returns {Move}
 */
export const answerTo = (cards, rounds) => fieldsOf(answer(cards, rounds));

/**
 * The goals whose answers use neither the floor nor a pile at either end.
 * @param {number} cards
 */
export const innerGoalsOf = (cards) => [...innerGoals(cards)];
