/**
 * All the state of one game, with no DOM. Its methods are for programs, and can go to any round.
 * `actions.js` has what the reader can do.
 */
import { attempt, Problem } from "../language/problem.js";
import { clamp } from "../shapes/motion.js";
import { Game } from "../wasm/game.js";
import { STANDARD_CARDS } from "../wasm/limits.js";
import { cardsIn, dealPiles, parsePiles } from "../wasm/piles.js";
import { showing } from "./camera.js";
import { speedOf } from "./pace.js";
import { RoundTimer } from "./round-timer.js";
import { DEFAULT_SETTINGS, READERS, SETTING_NAMES } from "./settings.js";
import { pilesNow } from "./state.js";
import { createSurveyTracker } from "./survey.js";

/** @import { Piles } from "../wasm/piles.js" */
/** @import { SettingName } from "./settings.js" */
/** @import { State } from "./state.js" */

/** @typedef {{ [Name in SettingName]?: string | null }} Texts Settings as they are written. */
/** @typedef {Pick<State, "settings" | "problems">} Reading */

/** The state that is reset whenever the round or the view changes. */
const TRANSIENT_STATE = { halfway: false, hand: undefined, pointed: undefined };

/**
 * Applies some texts to the settings. Bad text leaves its setting as it was.
 * @param {Reading} before
 * @param {Texts} texts
 * @returns {Reading}
 */
function read(before, texts) {
  const [settings, problems] = [{ ...before.settings }, { ...before.problems }];
  for (const name of SETTING_NAMES) {
    const text = texts[name];
    if (text === undefined) continue;
    const value = attempt(() => READERS[name](text));
    problems[name] = value instanceof Problem ? value : undefined;
    if (!problems[name]) Object.assign(settings, { [name]: value });
  }
  return { settings, problems };
}

/**
 * The start that `piles` and `cards` describe. If there is none, the reason is added to the
 * problems.
 * @param {Reading} reading
 */
function startOf({ settings: { piles, cards }, problems }) {
  const start = attempt(() => {
    if (piles === null) return dealPiles(cards ?? STANDARD_CARDS);
    const given = parsePiles(piles);
    if (cards === null || cards === cardsIn(given)) return given;
    throw new Problem("wrongTotal", { total: cardsIn(given), cards });
  });
  problems.piles = start instanceof Problem ? start : undefined;
  return start instanceof Problem ? undefined : start;
}

/**
 * The state that each game begins with.
 * @param {Piles} piles
 * @param {State["origin"]} origin
 * @param {number} round
 */
function newGame(piles, origin, round) {
  const quiz = { question: {}, firstTries: new Map() };
  const choices = { ...TRANSIENT_STATE, followed: undefined, stopped: false };
  return {
    game: new Game(piles),
    origin,
    round,
    reached: round,
    playing: false,
    playedFrom: undefined,
    undoable: [],
    ...quiz,
    ...choices,
  };
}

export class Controller {
  /** @type {State} */
  state;
  /** Asked before each round of Play. */
  mayPlayOn = () => true;
  /** @type {(() => void)[]} */
  #listeners = [];
  #timer = new RoundTimer();
  #surveyFor = createSurveyTracker((survey) => this.change({ survey }));

  /** @param {Texts} texts */
  constructor(texts) {
    const reading = read({ settings: DEFAULT_SETTINGS, problems: {} }, texts);
    const { cards, round } = reading.settings;
    const start = startOf(reading) ?? dealPiles(cards ?? STANDARD_CARDS);
    this.state = { ...reading, ...newGame(start, "setting", round), survey: {} };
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
    if (!state.playing) this.#timer.stop();
    this.state = state;
    for (const listener of this.#listeners) listener();
  }

  /**
   * Takes settings from a tag or a link. Where one is bad, the game in progress is kept.
   * @param {Texts} texts
   */
  set(texts) {
    const { state } = this;
    const reading = read(state, texts);
    const { settings, problems } = reading;
    const isGiven = (/** @type {SettingName} */ name) => name in texts && !problems[name];
    /** @type {Partial<State>} */
    const changes = reading;
    if (settings.view !== state.settings.view) {
      Object.assign(changes, TRANSIENT_STATE, { stopped: false });
      if (!state.question.text) Object.assign(changes, { question: {} });
    }
    if (settings.predict !== state.settings.predict) {
      const fresh = { reached: state.round, playing: false, question: {}, firstTries: new Map() };
      Object.assign(changes, TRANSIENT_STATE, fresh);
    }
    if (texts.piles || ("piles" in texts ? !problems.cards : isGiven("cards"))) {
      const start = startOf(reading);
      if (start) Object.assign(changes, newGame(start, "setting", settings.round));
    } else if (isGiven("round") && !("cards" in texts)) {
      Object.assign(changes, this.#arrivalAt(settings.round));
    }
    this.#timer.retime(speedOf({ ...state, settings }, state.round));
    this.change(changes);
  }

  /**
   * Starts a game.
   * @param {Piles} piles
   * @param {State["origin"]} origin
   * @param {Partial<State>} [more] changes that go with it
   */
  start(piles, origin, more) {
    const problems = {
      ...this.state.problems,
      piles: undefined,
      cards: undefined,
      round: undefined,
    };
    this.change({ ...newGame(piles, origin, more?.round ?? 0), problems, ...more });
  }

  /**
   * Starts a game from text or a list, or says why not.
   * @param {unknown} given
   */
  setPiles(given) {
    const piles = attempt(() => parsePiles(given));
    if (piles instanceof Problem) this.change({ problems: { ...this.state.problems, piles } });
    else this.start(piles, "choice");
  }

  /** @param {string} text */
  setRound(text) {
    const { settings, problems } = read(this.state, { round: text });
    this.change({ problems, ...(!problems.round && this.#arrivalAt(settings.round)) });
  }

  deal(cards = this.state.game.cards) {
    this.start(dealPiles(cards), "deal");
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
   * @param {boolean} [variesSpeed] whether it speeds up and slows down, where no speed is given
   */
  play(lastVisibleRound = Infinity, variesSpeed = false) {
    const { game, round, playing } = this.state;
    if (playing) return true;
    const restarts = game.isOver(round) && game.endsOnStaircase && game.rounds > 0;
    const end = game.isOver(round) && !restarts ? round + game.period : game.rounds;
    const [first, last] = [restarts ? 0 : round + 1, Math.min(end, lastVisibleRound)];
    const playedFrom = variesSpeed ? Math.max(0, first - 1) : undefined;
    const advanceTo = (/** @type {number} */ next) => {
      if (!this.mayPlayOn()) return this.pause();
      const speed = speedOf({ ...this.state, playedFrom }, next);
      this.#timer.schedule(() => advanceTo(next + 1), speed);
      this.goTo(next, { playing: next < last, playedFrom });
    };
    if (first <= last) advanceTo(first);
    return first <= last;
  }

  pause() {
    if (this.state.playing) this.change({ playing: false });
  }

  /**
   * Records whether the element is on a page. While it is not, all work stops.
   * @param {boolean} isConnected
   */
  setConnected(isConnected) {
    this.change({ isConnected, playing: isConnected && this.state.playing });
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
