/**
 * What the reader can do. Unlike a program's commands, these take up what has been typed, and keep
 * within Predict's horizon.
 */
import { attempt, Problem } from "../language/problem.js";
import { moveCard, parsePiles } from "../rules/piles.js";
import { dealOfLength } from "../rules/surveys.js";
import { inColumns } from "../views/scales.js";
import { quizActions } from "./quiz.js";
import { READERS } from "./settings.js";
import { horizonOf, pilesNow } from "./state.js";

/** @import { Piles } from "../rules/piles.js" */
/** @import { Controller } from "./controller.js" */
/** @import { Choices } from "./state.js" */

/** @param {Controller} controller */
export function readerActions(controller) {
  const quiz = quizActions(controller);
  /** Only the latest search for a game of some length may deal. */
  let searches = 0;

  /**
   * Reads a field's draft and uses it, or refuses it. Tells whether all is well.
   * @template Value
   * @param {"piles" | "cards"} field
   * @param {(text: string) => Value} reader
   * @param {(value: Value) => void} use
   */
  function takeDraft(field, reader, use) {
    const problem = attempt(() => use(reader(controller.state.drafts[field] ?? "")));
    if (problem instanceof Problem)
      controller.change({ refusal: { field, problem }, playing: false });
    return !problem;
  }

  const setPiles = () =>
    takeDraft("piles", parsePiles, (piles) => controller.start(piles, "choice"));

  /**
   * A move in the game that the Piles field shows.
   * @template {unknown[]} Parts
   * @param {(...parts: Parts) => void} move
   * @returns {(...parts: Parts) => void}
   */
  const inTypedGame =
    (move) =>
    (...parts) => {
      const { drafts } = controller.state;
      if (drafts.piles?.trim() === "") type("piles", undefined);
      if (!drafts.piles?.trim() || setPiles()) move(...parts);
    };

  /**
   * @param {"piles" | "cards"} field
   * @param {string | undefined} text nothing puts the field back as it was
   */
  function type(field, text) {
    const { drafts } = controller.state;
    controller.change({ drafts: { ...drafts, [field]: text }, refusal: undefined });
  }

  function goesByBeats() {
    const { beats, settings } = controller.state;
    return beats && settings.view === "diagram" && !settings.predict;
  }

  return {
    ...quiz,
    type,

    setPiles() {
      if (controller.state.drafts.piles === undefined) controller.goTo(0);
      else setPiles();
    },

    /** Deals the number in Cards. */
    deal() {
      if (!controller.state.drafts.cards?.trim()) controller.deal();
      else takeDraft("cards", READERS.cards, (cards) => controller.deal(cards ?? undefined));
    },

    step: inTypedGame(() => {
      const { settings, question, round, halfway } = controller.state;
      if (settings.predict) return question.text?.trim() ? quiz.check() : quiz.ask();
      if (goesByBeats() && !halfway) controller.goTo(round, { halfway: true });
      else controller.goTo(round + 1);
    }),

    back: inTypedGame(() => {
      const { round, halfway } = controller.state;
      if (halfway) controller.goTo(round);
      else controller.goTo(round - 1, { halfway: round > 0 && goesByBeats() });
    }),

    /** Goes to a round; `Infinity` is the end. */
    goTo: inTypedGame((/** @type {number} */ round) => {
      const wanted = round === Infinity ? controller.state.game.rounds : round;
      controller.goTo(Math.min(wanted, horizonOf(controller.state)));
    }),

    togglePlay() {
      if (controller.state.playing) return controller.pause();
      inTypedGame(() => controller.play(horizonOf(controller.state)) || quiz.ask())();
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

    /** Puts the card in the hand down, which starts a game unless it is back where it was. */
    dropCard() {
      const { hand, settings } = controller.state;
      if (hand?.from === undefined || hand.from === hand.to)
        return controller.change({ hand: undefined });
      const piles = inColumns(pilesNow(controller.state), settings.sorted);
      controller.start(moveCard(piles, hand.from, hand.to), "hand");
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
