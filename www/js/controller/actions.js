/**
 * What the reader can do. Unlike a program's commands, these stop at `until`, and where Predict
 * asks.
 */
import { Game } from "../wasm/game.js";
import { moveCard } from "../wasm/piles.js";
import { staircaseOf } from "../wasm/puzzle.js";
import { dealOfLength } from "../wasm/surveys.js";
import { inColumns } from "./order.js";
import { restarts, showsPlay } from "./play.js";
import { takesTry } from "./puzzle.js";
import { quizActions } from "./quiz.js";
import {
  goesByBeats,
  isAtUntil,
  isDealt,
  lastListedRoundOf,
  lastRoundOf,
  mayMoveCards,
} from "./state.js";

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

  /**
   * While a try plays, these actions only skip to its result.
   * @template {unknown[]} Arguments
   * @param {(...given: Arguments) => void} action
   * @returns {(...given: Arguments) => void}
   */
  const unlessSkipping =
    (action) =>
    (...given) =>
      controller.state.isTryPlaying ? controller.showResult() : action(...given);

  return {
    ...quiz,

    deal: () => controller.deal(),

    skipTry: () => controller.showResult(),

    step: unlessSkipping(() => {
      const { settings, question, round, halfway } = controller.state;
      if (isAtUntil(controller.state)) return;
      if (settings.predict) return question.text?.trim() ? quiz.check() : quiz.askAgain();
      if (goesByBeats(controller.state) && !halfway) controller.goTo(round, { halfway: true });
      else controller.goTo(round + 1);
    }),

    back: unlessSkipping(() => {
      const { round, halfway } = controller.state;
      if (halfway) controller.goTo(round);
      else controller.goTo(round - 1, { halfway: round > 0 && goesByBeats(controller.state) });
    }),

    /** Goes to a round; `Infinity` is the end. @param {number} round */
    goTo(round) {
      const wanted = round === Infinity ? lastListedRoundOf(controller.state) : round;
      controller.goTo(Math.min(wanted, lastRoundOf(controller.state)));
    },

    /** `isBoardBehind` tells whether the board is still on its way to this round. */
    togglePlay: unlessSkipping((/** @type {boolean} */ isBoardBehind = false) => {
      const { state } = controller;
      if (showsPlay(state, isBoardBehind)) return controller.pause();
      // The game does not begin again before its end has been seen.
      if (isBoardBehind && restarts(state, "button")) return controller.change({ endsPlay: true });
      if (!controller.play("button")) quiz.askAgain();
    }),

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
      const { hand, settings, game, round, puzzle } = state;
      if (hand?.from === undefined || to === undefined || hand.from === to)
        return controller.change({ hand: undefined });
      const columns = inColumns({ game, round, sorted: settings.sorted });
      const { start, movedTo } = moveCard(columns, hand.from, to);
      const moved = new Game(start, movedTo);
      if (takesTry(state)) return controller.startTry(moved);
      // A game that comes back is not dealt again.
      const origin = isDealt(state) ? "setting" : state.origin;
      controller.start(moved, "hand", {
        undoable: [...state.undoable, { game, round, origin, puzzle }],
      });
    },

    anotherPuzzle: () =>
      controller.start(new Game(staircaseOf(controller.state.game.cards)), "goal"),

    /** Takes back the last card that was moved by hand. */
    undo() {
      const { undoable } = controller.state;
      const last = undoable.at(-1);
      if (!last || !mayMoveCards(controller.state)) return;
      const { game, round, origin, puzzle } = last;
      controller.start(game, origin, { round, puzzle, undoable: undoable.slice(0, -1) });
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
