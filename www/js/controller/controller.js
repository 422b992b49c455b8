/**
 * All the state of one game, with no DOM. Its methods are for programs, and can go to any round.
 * `actions.js` has what the reader can do.
 */
import { attempt, Problem } from "../language/problem.js";
import { clamp } from "../shapes/motion.js";
import { Game } from "../wasm/game.js";
import { dealPiles, parsePiles } from "../wasm/piles.js";
import { showing } from "./camera.js";
import { speedOf } from "./pace.js";
import { endOfPlay, firstRoundOfPlay, lastRoundOfPlay } from "./play.js";
import { afterTry, openedPuzzle, puzzleOf, takesTry, withOpenGoal } from "./puzzle.js";
import {
  asksForGame,
  asksForRound,
  asksForStart,
  gameOf,
  goalOf,
  read,
  roundOf,
  startWithoutPiles,
} from "./reading.js";
import { RoundTimer } from "./round-timer.js";
import { DEFAULT_SETTINGS } from "./settings.js";
import { pilesNow } from "./state.js";
import { createSurveyTracker } from "./survey.js";
import { durationOfTry } from "./try-pace.js";

/** @import { Player } from "./play.js" */
/** @import { Reading, Texts } from "./reading.js" */
/** @import { Puzzle, State } from "./state.js" */

/** The state that is reset whenever the round or the view changes. */
const TRANSIENT_STATE = {
  halfway: false,
  endsPlay: false,
  isTryPlaying: false,
  hand: undefined,
  pointed: undefined,
};

/** The messages about a game that was asked for end when another game starts. */
const NO_PROBLEMS_WITH_GAME = {
  piles: undefined,
  cards: undefined,
  round: undefined,
  goal: undefined,
};

/**
 * The state that each view begins with. An answer that is being typed is kept.
 * @param {State} state
 */
const newView = ({ question }) => ({
  ...TRANSIENT_STATE,
  stopped: false,
  question: question.text ? question : {},
});

/**
 * The state that Predict begins with, at some round.
 * @param {number} round
 */
const newQuiz = (round) => ({
  ...TRANSIENT_STATE,
  reached: round,
  playing: false,
  question: {},
  firstTries: new Map(),
});

/**
 * The state that each game begins with.
 * @param {Game} game
 * @param {State["origin"]} origin
 * @param {number} round
 */
const newGame = (game, origin, round) => ({
  ...newQuiz(round),
  game,
  origin,
  round,
  playedFrom: undefined,
  undoable: [],
  followed: undefined,
  stopped: false,
});

/**
 * The state that a tag or a link opens on.
 * @param {Reading} reading
 * @param {Game} game
 * @param {Puzzle} [puzzle] the one that the reader has been trying
 */
function openedGame(reading, game, puzzle) {
  const { goal, problem } = goalOf(reading.settings, game);
  return {
    ...newGame(game, "setting", roundOf(reading, game)),
    ...openedPuzzle(game, goal, puzzle),
    example: reading.settings.piles === null ? undefined : game,
    problems: { ...reading.problems, piles: undefined, goal: problem },
  };
}

export class Controller {
  /** @type {State} */
  state;
  /** Asked before each round of Play. */
  mayPlayOn = () => true;
  /** Asked before each try. Without motion, its result is shown at once. */
  hasMotion = () => false;
  /** @type {(() => void)[]} */
  #listeners = [];
  #timer = new RoundTimer();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #tryTimer;
  /** @type {(state: State) => number} The round at which the latest Play stops. */
  #lastOfPlay = () => 0;
  #surveyFor = createSurveyTracker((survey) => this.change({ survey }));

  /** @param {Texts} texts */
  constructor(texts) {
    const reading = read({ settings: DEFAULT_SETTINGS, problems: {} }, texts);
    const asked = gameOf(reading.settings);
    const game = asked instanceof Problem ? new Game(startWithoutPiles(reading.settings)) : asked;
    const opened = openedGame(reading, game);
    const problems = { ...opened.problems, piles: asked instanceof Problem ? asked : undefined };
    this.state = { ...reading, ...opened, problems, survey: {} };
  }

  /** @param {() => void} listener called after every change of state */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /**
   * The one way in which the state changes. Only this folder calls it.
   * @param {Partial<State>} changes
   */
  change(changes) {
    const before = this.state;
    const state = { ...before, ...changes };
    state.survey = this.#surveyFor(state);
    const { map } = state.survey;
    if (map !== before.survey.map) state.camera = undefined;
    else if (map && pilesNow(state) !== pilesNow(before)) {
      state.camera = showing(map, state.camera, map.placeOf(pilesNow(state)));
    }
    if (state.playing && state.round >= this.#lastOfPlay(state)) {
      state.playing = false;
      state.endsPlay = true;
    }
    if (!state.playing) this.#timer.stop();
    if (state.hand || !state.isConnected || !takesTry(state)) state.isTryPlaying = false;
    if (!state.isTryPlaying) clearTimeout(this.#tryTimer);
    this.state = state;
    for (const listener of this.#listeners) listener();
  }

  /**
   * Takes settings from a tag or a link. Where one is bad, the game in progress is kept.
   * @param {Texts} texts
   * @param {Puzzle} [puzzle] the one to go on with, if the game is of its deck. By default, only the
   *   tries are kept.
   */
  set(texts, puzzle = puzzleOf(this.state.game, undefined, this.state.puzzle.tries)) {
    const { state } = this;
    const reading = read(state, texts);
    const { settings } = reading;
    const changesView = settings.view !== state.settings.view;
    const togglesPredict = settings.predict !== state.settings.predict;
    const changes = {
      ...(changesView && newView(state)),
      ...(togglesPredict && newQuiz(state.round)),
      // A new `until` is meant for the game on the board, whoever started it.
      ...("until" in texts && state.example && { example: state.game }),
      ...this.#moveAskedBy(texts, reading, puzzle),
    };
    this.#timer.retime(speedOf({ ...state, settings }, state.round));
    this.change({ ...reading, ...changes });
  }

  /**
   * Starts a game.
   * @param {Game} game
   * @param {State["origin"]} origin
   * @param {Partial<State>} [more] changes that go with it
   */
  start(game, origin, more) {
    const { settings, problems, puzzle } = this.state;
    // Another deck gets the goal of the settings if that is possible, and no message if it is not.
    const { goal } = goalOf(settings, game);
    this.change({
      ...newGame(game, origin, more?.round ?? 0),
      puzzle: game.cards === puzzle.cards ? withOpenGoal(puzzle, game) : puzzleOf(game, goal),
      problems: { ...problems, ...NO_PROBLEMS_WITH_GAME },
      ...more,
    });
  }

  /**
   * Starts a try at its end. The board then plays its rounds, and the result waits for that.
   * @param {Game} game
   */
  startTry(game) {
    const isTryPlaying = game.rounds > 0 && this.hasMotion();
    clearTimeout(this.#tryTimer);
    if (isTryPlaying)
      this.#tryTimer = setTimeout(() => this.showResult(), durationOfTry(game.rounds));
    this.start(game, "try", {
      round: game.rounds,
      puzzle: afterTry(this.state.puzzle, game),
      isTryPlaying,
    });
  }

  /** Ends the try that is playing, if one is. */
  showResult() {
    if (this.state.isTryPlaying) this.change({ isTryPlaying: false });
  }

  /**
   * Starts a program's example from text or a list, or says why not.
   * @param {unknown} given
   */
  setPiles(given) {
    const piles = attempt(() => parsePiles(given));
    if (piles instanceof Problem)
      return this.change({ problems: { ...this.state.problems, piles } });
    const example = new Game(piles);
    this.start(example, "choice", { example });
  }

  /** @param {string} text */
  setRound(text) {
    const reading = read(this.state, { round: text });
    this.change({ problems: reading.problems, ...this.#moveAskedBy({ round: text }, reading) });
  }

  deal(cards = this.state.game.cards) {
    this.start(new Game(dealPiles(cards)), "deal");
  }

  /**
   * @param {number} round
   * @param {Partial<State>} [more] changes that go with it
   */
  goTo(round, more) {
    this.change({ ...this.#arrivalAt(round), ...more });
  }

  /**
   * Plays to the end: a staircase's game again from its start, or a cycle once round. Tells
   * whether there was anything to play.
   * @param {Player} player
   */
  play(player = "program") {
    if (this.state.playing) return true;
    const first = firstRoundOfPlay(this.state, player);
    const end = endOfPlay(this.state, first);
    const playedFrom = player === "button" ? Math.max(0, first - 1) : undefined;
    this.#lastOfPlay = (state) => lastRoundOfPlay(state, player, end);
    const advanceTo = (/** @type {number} */ next) => {
      if (!this.mayPlayOn()) return this.pause();
      const speed = speedOf({ ...this.state, playedFrom }, next);
      this.#timer.schedule(() => advanceTo(next + 1), speed);
      this.goTo(next, { playing: true, playedFrom });
    };
    const hasRounds = first <= this.#lastOfPlay(this.state);
    if (hasRounds) advanceTo(first);
    return hasRounds;
  }

  pause() {
    const { playing, endsPlay } = this.state;
    if (playing || endsPlay) this.change({ playing: false, endsPlay: false });
  }

  /**
   * Records whether the element is on a page. While it is not, all work stops.
   * @param {boolean} isConnected
   */
  setConnected(isConnected) {
    this.change({ isConnected, playing: isConnected && this.state.playing });
  }

  /**
   * The new game, or the other round, that some settings ask for.
   * @param {Texts} texts
   * @param {Reading} reading
   * @param {Puzzle} [puzzle]
   */
  #moveAskedBy(texts, reading, puzzle) {
    if (asksForGame(texts, reading)) {
      const game = gameOf(reading.settings);
      if (game instanceof Problem) return { problems: { ...reading.problems, piles: game } };
      const opened = openedGame(reading, game, puzzle);
      return opened.problems.goal && !asksForStart(texts) ? { problems: opened.problems } : opened;
    }
    if (asksForRound(texts, reading)) return this.#arrivalAt(roundOf(reading, this.state.game));
  }

  /** @param {number} wanted */
  #arrivalAt(wanted) {
    const round = clamp(wanted, 0, Number.MAX_SAFE_INTEGER);
    const reached = Math.max(round, this.state.reached);
    return {
      ...TRANSIENT_STATE,
      round,
      reached,
      playing: false,
      playedFrom: undefined,
      question: {},
    };
  }
}
