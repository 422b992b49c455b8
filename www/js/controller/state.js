/** The state of a game on a page. Each change makes a new state object. */
import { clamp } from "../shapes/motion.js";

/** @import { Problem } from "../language/problem.js" */
/** @import { Card, Game } from "../wasm/game.js" */
/** @import { Piles } from "../wasm/piles.js" */
/** @import { Move } from "../wasm/puzzle.js" */
/** @import { Survey } from "../wasm/surveys.js" */
/** @import { Camera } from "./camera.js" */
/** @import { SettingName, Settings } from "./settings.js" */

/**
 * A card that is being moved, by columns from the left. Just outside them is the empty floor.
 * @typedef {object} Hand
 * @property {"drag" | "taps" | "keys"} by
 * @property {number} to the column that the hand is over
 * @property {number} [from] the column that the card came from, once it is lifted
 * @property {number[]} [point] where a pointer holds it
 */

/**
 * What the reader has selected in a view.
 * @typedef {object} Choices
 * @property {Hand} [hand]
 * @property {boolean} [beats] whether Step and Back go by half a round in the diagram
 * @property {(round: number) => Card} [followed] a card to mark in the diagram
 * @property {Camera} [camera] the part of the map to show, if not all
 * @property {number} [pointed] a place on the map, or a bar of the lengths
 * @property {boolean} [stopped] whether the reader has stopped the counting
 * @property {Topic[]} [omitted] what a figure of the proof leaves out
 */

/** @typedef {"energy" | "gaps" | "longest"} Topic */

/**
 * Predict's question about the next round.
 * @typedef {object} Question
 * @property {number} [asks] how often Step has asked it
 * @property {string} [text] what is typed
 * @property {Problem} [hint]
 * @property {Piles} [guess] a wrong answer, to draw
 * @property {"right" | "shown"} [follows] how the question before it ended, a moment ago
 * @property {boolean} [hadEmptyPile] whether the right answer to that question had a 0 in it
 */

/**
 * What came before a card was moved by hand.
 * @typedef {Pick<Core, "game" | "round" | "origin" | "puzzle">} Undoable
 */

/**
 * A move in the puzzle, with the rounds that its game takes and the goal that the reader had.
 * @typedef {Move & { rounds: number, goal: number, isFromLink: boolean }} Try
 */

/**
 * The puzzle of the deck that is on the board. Its tries are kept from one goal to the next.
 * @typedef {{ cards: number, goal: number, tries: Try[] }} Puzzle
 */

/**
 * @typedef {object} Core
 * @property {Settings} settings
 * @property {{ [Name in SettingName]?: Problem }} problems of the settings that were not used
 * @property {Game} game
 * @property {Game} [example] the game whose piles a tag, a link or a program gave, if any did
 * @property {"setting" | "deal" | "choice" | "hand" | "goal" | "try"} origin how the game was
 *   started. The last two are the puzzle: a goal has opened it, or a card was moved at the staircase.
 * @property {number} round
 * @property {boolean} [halfway] whether the next round's first beat is shown
 * @property {number} reached the furthest round so far
 * @property {boolean} [playing]
 * @property {boolean} [isTryPlaying] whether the board is still playing a try. `round` is its end
 *   already, but the reader must not be told the result.
 * @property {boolean} [endsPlay] whether this is the last round of Play, which the board may still be showing
 * @property {boolean} [isConnected] whether the element is on a page
 * @property {boolean} [isOnPaper] whether this is a copy of the state for printing
 * @property {number} [playedFrom] the round at which the Play button was pressed, if it led to this one
 * @property {Undoable[]} undoable one for each card moved by hand
 * @property {Puzzle} puzzle
 * @property {"mouse" | "touch" | "keys"} [input] what the reader last used
 * @property {Question} question
 * @property {Map<number, boolean>} firstTries by round, whether it was predicted at once
 * @property {{ round: number, right: boolean }} [answer] the latest that was judged
 * @property {Survey} survey about the deck, for the view that needs them
 */

/** @typedef {Readonly<Core & Choices>} State */

/**
 * @param {Choices} choices
 * @param {Topic} topic
 */
export const omits = ({ omitted }, topic) => Boolean(omitted?.includes(topic));

/** @param {State} state */
export const pilesNow = ({ game, round }) => game.at(round);

/**
 * The last round that anything may show. With Predict on, that is the furthest round reached.
 * @param {State} state
 */
export const lastVisibleRoundOf = ({ settings, reached }) =>
  settings.predict ? reached : Infinity;

/**
 * The round at which the game on the board stops. `until` belongs to the example, and not to a game
 * that the reader starts. With no example, it belongs to every game.
 * @param {State} state
 */
export const untilOf = ({ settings, game, example = game }) =>
  game === example ? settings.until : Infinity;

/**
 * The last round that the reader's controls can reach.
 * @param {State} state
 */
export const lastRoundOf = (state) => Math.min(lastVisibleRoundOf(state), untilOf(state));

/** An example of a cycle has at most this many rounds after the game is over. */
const MOST_ROUNDS_OF_A_CYCLE = 1000;

/**
 * The last round of the slider and of a transcript: the end of the game, or for an example of a
 * cycle its `until`, if that comes later.
 * @param {State} state
 */
export function lastListedRoundOf(state) {
  const { game } = state;
  const until = untilOf(state);
  if (game.endsOnStaircase || until === Infinity) return game.rounds;
  return clamp(until, game.rounds, game.rounds + MOST_ROUNDS_OF_A_CYCLE);
}

/**
 * Whether the example or the exercise has reached the round given by `until`.
 * @param {State} state
 */
export const isAtUntil = (state) => state.round >= untilOf(state);

/**
 * Whether a view may start another game. Without a Deal button, the teacher's example must stay.
 * @param {State} state
 */
export const mayRestart = ({ settings }) => ["full", "basic"].includes(settings.controls);

/**
 * Whether the reader may move cards by hand. A wrong answer takes the room for that.
 * @param {State} state
 */
export const mayMoveCards = ({ settings, question }) =>
  settings.controls === "full" && !question.guess;

/**
 * Whether the game appears on the board as a deal.
 * @param {State} state
 */
export const isDealt = ({ origin }) => origin === "deal" || origin === "choice";

/** @param {State} state */
export const isAtStaircase = ({ game, round }) => game.endsOnStaircase && game.isOver(round);

/**
 * Whether the game is at rest at its start or at its end, where a reader expects to move a card.
 * @param {State} state
 */
export const isAtStartOrEnd = ({ game, round, playing }) =>
  !playing && (round === 0 || game.isOver(round));

/**
 * Whether no game of this deck is longer. With Predict on, that is not revealed.
 * @param {State} state
 */
export function isLongestGame(state) {
  const { game, settings } = state;
  const isRevealed = !settings.predict && !omits(state, "longest");
  return isRevealed && game.longest > 0 && game.rounds === game.longest;
}

/**
 * Whether the cards that are out of place are marked, with their gaps.
 * @param {State} state
 */
export const marksMisplaced = (state) => !state.settings.predict && !omits(state, "gaps");

/**
 * Whether Step and Back go by half a round.
 * @param {State} state
 */
export const goesByBeats = ({ beats, settings }) =>
  Boolean(beats) && settings.view === "diagram" && !settings.predict;

/** @param {State} state */
export const asksQuestions = (state) =>
  state.settings.predict && state.settings.controls !== "none" && !isAtUntil(state);

/**
 * Whether the reader has started to answer the question.
 * @param {State} state
 */
export const isAnswering = (state) =>
  asksQuestions(state) && Boolean(state.question.asks || state.question.text);

/**
 * The view on the board. An answer needs the piles to be visible, and a wrong one stands beside
 * them.
 * @param {State} state
 */
export function shownView(state) {
  const { view } = state.settings;
  return isAnswering(state) && (view !== "diagram" || state.question.guess) ? "piles" : view;
}
