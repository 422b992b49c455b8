/**
 * What the reader can do. Unlike a program's commands, these stop at `until`, and where Predict
 * asks.
 */
import { moveCard } from "../wasm/piles.js";
import { dealOfLength } from "../wasm/surveys.js";
import { inColumns } from "./order.js";
import { quizActions } from "./quiz.js";
import { isAtUntil, lastRoundOf } from "./state.js";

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
      const wanted = round === Infinity ? controller.state.game.rounds : round;
      controller.goTo(Math.min(wanted, lastRoundOf(controller.state)));
    },

    togglePlay() {
      if (controller.state.playing) return controller.pause();
      if (isAtUntil(controller.state)) controller.goTo(0);
      if (!controller.play(lastRoundOf(controller.state), true)) quiz.askAgain();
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
    startFrom: (piles) => controller.start(piles, "choice"),

    /** @param {number} cards */
    dealDeck: (cards) => controller.deal(cards),

    /**
     * Puts the card in the hand on a column, which starts a game unless it is back where it was.
     */
    dropCard(to = controller.state.hand?.to) {
      const { hand, settings, game, origin, round, undoable } = controller.state;
      if (hand?.from === undefined || to === undefined || hand.from === to)
        return controller.change({ hand: undefined });
      const piles = moveCard(inColumns({ game, round, sorted: settings.sorted }), hand.from, to);
      const before = { start: game.start, round, wasByHand: origin === "hand" };
      controller.start(piles, "hand", { undoable: [...undoable, before] });
    },

    /** Takes back the last card that was moved by hand. */
    undo() {
      const { undoable } = controller.state;
      const last = undoable.at(-1);
      if (!last) return;
      const more = { round: last.round, undoable: undoable.slice(0, -1) };
      controller.start(last.start, last.wasByHand ? "hand" : "setting", more);
    },

    /** @param {number} rounds */
    async dealLength(rounds) {
      const [{ game }, search] = [controller.state, ++searches];
      const isWanted = () => search === searches && game === controller.state.game;
      const piles = await dealOfLength(game.cards, rounds, isWanted);
      if (piles && isWanted()) controller.start([...piles], "deal");
    },
  };
}

/** @typedef {ReturnType<typeof readerActions>} Actions */
