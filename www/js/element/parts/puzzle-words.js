/** The puzzle's words: its question, the last move, and why a try lasts as long as it does. */
import {
  countMisses,
  earlierLengths,
  isCracked,
  isDrawnAsCards,
  isInPuzzle,
  isWin,
  takesTry,
  triesToSolve,
} from "../../controller/puzzle.js";
import { isLongestGame } from "../../controller/state.js";

/** @import { State } from "../../controller/state.js" */
/** @import { Key, Say } from "../../language/translator.js" */

/**
 * The words on the board.
 * @typedef {object} PuzzleWords
 * @property {string} [move]
 * @property {string} headline
 * @property {boolean} [isCount] whether the headline counts the rounds of a try
 * @property {string[]} lines the question, or after a win the last two positions
 */

/** A screen reader hears this many of the earlier tries. */
const SPOKEN_TRIES = 10;

/**
 * The sizes that a new pile can have in a try.
 * @param {State} state
 */
const sizesOf = ({ game: { steps } }) => ({ short: steps - 1, usual: steps, tall: steps + 1 });

/**
 * @param {State} state
 * @param {Say} say
 */
function winWords({ game, puzzle }, say) {
  const count = triesToSolve(puzzle);
  const solved = count ? say("solvedIn", { count }) : say("solved");
  const lastRounds = game.move && isDrawnAsCards(game) ? [game.rounds - 1, game.rounds] : [];
  return {
    headline: isCracked(puzzle) ? say("cracked") : solved,
    lines: lastRounds.map((round) =>
      say("roundAndPiles", { round, list: game.at(round).join(" ") }),
    ),
  };
}

/**
 * The question, which is asked only where a move is a try.
 * @param {State} state
 * @param {Say} say
 */
function questionOf(state, say) {
  const {
    game: { longest },
    puzzle: { goal, tries },
    isTryPlaying,
  } = state;
  if (!takesTry(state)) return [];
  if (goal < longest) return [say("goal", { goal })];
  const seen = isTryPlaying ? tries.slice(0, -1) : tries;
  const best = Math.max(0, ...seen.map(({ rounds }) => rounds));
  return [
    say("longestGoal"),
    ...(best && isInPuzzle(state) ? [say("best", { best, longest })] : []),
  ];
}

/**
 * @param {State} state
 * @param {Say} say
 * @param {number} [shownRound] the one that the board is at
 * @returns {PuzzleWords}
 */
export function puzzleWords(state, say, shownRound = 0) {
  const { game, isTryPlaying } = state;
  const tried = isInPuzzle(state) ? game.move : undefined;
  const move = tried && say(tried.to ? "move" : "moveToFloor", tried);
  if (isInPuzzle(state) && isWin(state)) return { move, ...winWords(state, say) };
  const lines = questionOf(state, say);
  if (!tried) return { headline: say("moveOneCard"), lines };
  const rounds = isTryPlaying ? shownRound : game.rounds;
  return { move, headline: say("countOfRounds", { rounds }), isCount: true, lines };
}

/**
 * One sentence of the explanation, about the try on the board. Each miss brings the next.
 * @param {State} state
 * @param {Say} say
 */
export function explainMiss(state, say) {
  const { game, puzzle } = state;
  if (!game.move) return say("howToMove");
  const { from, to } = game.move;
  const whyTall = to === game.steps ? "whyTallAtStart" : to ? "whyTall" : "whyTallOnFloor";
  /** @type {Key[]} */
  const reasons = ["whyShort", whyTall, "whyRepeat", "whyEnd"];
  if (isDrawnAsCards(game)) reasons.unshift("whatSquares");
  const key = reasons[(countMisses(puzzle) - 1) % reasons.length];
  return say(key, { ...sizesOf(state), from, to, round: to + 1 });
}

/**
 * @param {State} state
 * @param {Say} say
 */
export function explainWin(state, say) {
  const { game, puzzle } = state;
  const remarks = [
    ...(isLongestGame(state) ? [say("isLongest", { cards: game.cards })] : []),
    ...(isCracked(puzzle) ? [say("foundProof")] : []),
  ];
  return remarks.length ? remarks : [say("whyEnd", sizesOf(state))];
}

/**
 * The picture's facts, up to the round that the game is at, for a screen reader.
 * @param {State} state
 * @param {Say} say
 */
export function describeRounds(state, say) {
  const { game, round } = state;
  if (!isInPuzzle(state) || !isDrawnAsCards(game)) return [];
  const { short, tall } = sizesOf(state);
  const marks = [short, tall].flatMap((cards) => {
    const rounds = game.roundsWithNewPile(cards).filter((each) => each <= round);
    return rounds.length ? say("newPileAlt", { cards, rounds }) : [];
  });
  const rounds = earlierLengths(state).slice(-SPOKEN_TRIES);
  return rounds.length ? [...marks, say("earlierAlt", { rounds })] : marks;
}
