/**
 * What the reader can do. Unlike a program's commands, these stop at `until`, and where Predict
 * asks.
 */
import { Game } from "../wasm/game.js";
import { moveCard } from "../wasm/piles.js";
import { staircaseOf } from "../wasm/puzzle.js";
import { dealOfLength } from "../wasm/surveys.js";
import { nextGoal } from "./next-goal.js";
import { inColumns } from "./order.js";
import { restarts, showsPlay } from "./play.js";
import { puzzleAfterMove } from "./puzzle.js";
import { quizActions } from "./quiz.js";
import { isAtUntil, lastListedRoundOf, lastRoundOf, mayMoveCards } from "./state.js";

/** @import { Piles } from "../wasm/piles.js" */
/** @import { Controller } from "./controller.js" */
/** @import { SettingName } from "./settings.js" */
/** @import { Choices, State } from "./state.js" */

/**
 * @param {Controller} controller
 * @param {(name: SettingName, text: string | null) => void} changeSetting writes a setting where
 *   the controller gets it from, such as a tag's attribute
 */
export function readerActions(controller, changeSetting) {
  const quiz = quizActions(controller);
  /** Only the latest search for a game of some length may deal. */
  let searches = 0;

  function goesByBeats() {
    const { beats, settings } = controller.state;
    return beats && settings.view === "diagram" && !settings.predict;
  }

  /**
   * Sets out the staircase for a goal.
   * @param {number} goal
   * @param {State["origin"]} origin
   */
  function openPuzzle(goal, origin) {
    const { game, puzzle } = controller.state;
    const staircase = new Game(staircaseOf(game.cards));
    controller.start(staircase, origin, { isPuzzleGame: true, puzzle: { ...puzzle, goal } });
  }

  return {
    ...quiz,

    deal: () => controller.deal(),

    step() {
      const { settings, question, round, halfway } = controller.state;
      if (isAtUntil(controller.state)) return;
      if (settings.predict) return question.text?.trim() ? quiz.check() : quiz.askAgain();
      if (goesByBeats() && !halfway) controller.goTo(round, { halfway: true });
      else controller.goTo(round + 1);
    },

    back() {
      const { round, halfway } = controller.state;
      if (halfway) controller.goTo(round);
      else controller.goTo(round - 1, { halfway: round > 0 && goesByBeats() });
    },

    /** Goes to a round; `Infinity` is the end. @param {number} round */
    goTo(round) {
      const wanted = round === Infinity ? lastListedRoundOf(controller.state) : round;
      controller.goTo(Math.min(wanted, lastRoundOf(controller.state)));
    },

    /** @param {boolean} [isBoardBehind] whether the board is still on its way to this round */
    togglePlay(isBoardBehind = false) {
      const { state } = controller;
      if (showsPlay(state, isBoardBehind)) return controller.pause();
      // The game does not begin again before its end has been seen.
      if (isBoardBehind && restarts(state, "button")) return controller.change({ endsPlay: true });
      if (!controller.play("button")) quiz.askAgain();
    },

    pause: () => controller.pause(),

    changeSetting,

    /** @param {State["input"]} input */
    noteInput(input) {
      if (input !== controller.state.input) controller.change({ input });
    },

    /** @param {Choices} choices */
    choose(choices) {
      controller.change(choices.hand ? { ...choices, playing: false } : choices);
    },

    /** Drops whatever is held or pointed at. */
    letGo() {
      const { hand, pointed } = controller.state;
      if (hand || pointed !== undefined) controller.change({ hand: undefined, pointed: undefined });
    },

    /** @param {Piles} piles */
    startFrom: (piles) => controller.start(new Game(piles), "choice"),

    /** @param {number} cards */
    dealDeck: (cards) => controller.deal(cards),

    /**
     * Puts the card in the hand on a column, which starts a game unless it is back where it was.
     */
    dropCard(to = controller.state.hand?.to) {
      const { state } = controller;
      const { hand, settings, game, round } = state;
      if (hand?.from === undefined || to === undefined || hand.from === to)
        return controller.change({ hand: undefined });
      const columns = inColumns({ game, round, sorted: settings.sorted });
      const { start, movedTo } = moveCard(columns, hand.from, to);
      const moved = new Game(start, movedTo);
      const { origin, isPuzzleGame } = state;
      const before = { game, round, wasByHand: origin === "hand", isPuzzleGame };
      const undoable = [...state.undoable, before];
      controller.start(moved, "hand", { undoable, ...puzzleAfterMove(state, moved) });
    },

    tryAgain: () => openPuzzle(controller.state.puzzle.goal, "hand"),

    anotherPuzzle: () => openPuzzle(nextGoal(controller.state), "choice"),

    /** Takes back the last card that was moved by hand. */
    undo() {
      const { undoable } = controller.state;
      const last = undoable.at(-1);
      if (!last || !mayMoveCards(controller.state)) return;
      const { game, round, wasByHand, isPuzzleGame } = last;
      const more = { round, isPuzzleGame, undoable: undoable.slice(0, -1) };
      controller.start(game, wasByHand ? "hand" : "setting", more);
    },

    /** @param {number} rounds */
    async dealLength(rounds) {
      const { game } = controller.state;
      const search = ++searches;
      const isWanted = () => search === searches && game === controller.state.game;
      const piles = await dealOfLength(game.cards, rounds, isWanted);
      if (piles && isWanted()) controller.start(new Game([...piles]), "deal");
    },
  };
}

/** @typedef {ReturnType<typeof readerActions>} Actions */
